"""People's names, made fit to show: plain, short, never blank, and told apart."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tgbot.screens.screen import length

# In UTF-16 units, so that ten names fit in a caption.
MAX_LENGTH = 14
COMPUTER = "🤖"
AWAY = "💤"
COMPUTER_NAMES = ("Bip", "Tico", "Zuca", "Volt", "Pixel", "Lata", "Mola", "Chip", "Roda", "Nano")

# Letters and symbols that draw nothing, and the marks that a table puts beside a name.
_DROPPED = frozenset("\u115f\u1160\u3164\uffa0\u2800" + COMPUTER + AWAY + "🤝❗▶")
# Invisible, but emoji and some scripts need them between two characters.
_JOINERS = "\u200c\u200d"
_STRAY_JOINER = re.compile(rf"(?<![^\x00-\x7f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\x00-\x7f])")
# Telegram would turn these into a command to tap, a mention or a web link.
_LINK_SIGN = re.compile(r"(?<![\w<])[/@](?=\w)|(?<=\w)\.(?=[^\W\d]{2})")
_LOOKALIKES = {"/": "∕", "@": "＠", ".": "․"}
# A search for these words must find the lines themselves, and never a name.
_FIXED_LINES = ("Your hand", "On the table")
_WORD_JOINER = "\u2060"
_LEFT_TO_RIGHT = "\u200e"
_MARKS_PER_LETTER = 2


@lru_cache(maxsize=4096)
def clean(name: str, limit: int = MAX_LENGTH) -> str:
    """Empty if nothing in it can be seen."""
    visible = "".join(_visible(unicodedata.normalize("NFC", name)))
    text = " ".join(_STRAY_JOINER.sub("", visible).split())
    text = _LINK_SIGN.sub(lambda found: _LOOKALIKES[found[0]], text)
    if not any(unicodedata.category(char)[0] not in "MZ" and char not in _JOINERS for char in text):
        return ""
    text = unlike(text, _FIXED_LINES)
    if length(text) > limit:
        kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore")
        text = kept.rstrip(" " + _JOINERS) + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        # Or the rest of the line would be read from the right too.
        return _LEFT_TO_RIGHT + text + _LEFT_TO_RIGHT
    return text


def unlike(name: str, words: Iterable[str]) -> str:
    """The name as it looks, but no longer containing any of the words."""
    starts = "|".join(f"{re.escape(word[0])}(?={re.escape(word[1:])})" for word in words)
    return re.sub(starts, rf"\g<0>{_WORD_JOINER}", name, flags=re.IGNORECASE)


def told_apart(names: Iterable[str], *, reader: str = "") -> list[str]:
    """The second Ana is "Ana (2)". `reader` is the screen's word for whoever reads it."""
    unique: dict[str, str] = {}
    for name in names:
        shown, number = name, 1
        while shown.casefold() in unique or shown.casefold() == reader.casefold():
            number += 1
            shown = f"{name} ({number})"
        unique[shown.casefold()] = shown
    return list(unique.values())


def _visible(text: str) -> Iterable[str]:
    marks = 0
    for char in text:
        category = unicodedata.category(char)
        if char.isspace():
            yield " "
        elif char in _JOINERS:
            yield char
        elif category not in ("Cc", "Cf", "Cs", "Co") and char not in _DROPPED:
            marks = marks + 1 if category[0] == "M" else 0
            if marks <= _MARKS_PER_LETTER:
                yield char
