"""How many buttons can share a row. Telegram makes them equally wide, and cuts a longer label.

Widths are in pixels on a 360 px phone. They are estimates that err on the wide side, and
tests/playground/test_labels.py holds them to what a browser measures.
"""

import unicodedata
from functools import lru_cache

ROW_WIDTH = 316
# A button's padding, and the gap to the next.
_MARGIN = 12
_LETTER, _CAPITAL, _IDEOGRAPH, _EMOJI = 8.7, 10.5, 15.0, 19.0
_UNUSUAL = {
    **dict.fromkeys(" \u00a0.,:;!'‘’ʻ·ijlIıíìîïịỉłії", 4.2),
    **dict.fromkeys("frt()-/", 5.5),
    **dict.fromkeys("+−", _LETTER),
    **dict.fromkeys("mwжмфшщыю✓", 13.0),
    **dict.fromkeys("MWЖМФШЩЮ…—", 15.0),
}


@lru_cache(maxsize=1024)
def most_in_a_row(label: str) -> int:
    """How many buttons its row can have, counting its own. Zero if it is cut even alone."""
    return int(ROW_WIDTH / (sum(map(_width, label)) + _MARGIN))


def _width(char: str) -> float:
    if char in _UNUSUAL:
        return _UNUSUAL[char]
    match unicodedata.category(char):
        case "Mn" | "Me" | "Cf":
            return 0
        case "Mc":
            return _LETTER / 2
        case "So" | "Sm" | "Cn":
            return _EMOJI
        case "Lu":
            return _CAPITAL
        case _ if unicodedata.east_asian_width(char) in ("W", "F"):
            return _IDEOGRAPH
        case "Lo":
            return _CAPITAL
    return _LETTER
