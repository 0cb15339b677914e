"""People's names, made fit to show: plain, short, never blank, and told apart."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tgbot.screens.screen import length

# In UTF-16 units, so that ten names fit in a caption.
MAX_LENGTH = 14
COMPUTER = "🤖"
COMPUTER_NAMES = ("Bip", "Tico", "Zuca", "Volt", "Pixel", "Lata", "Mola", "Chip", "Roda", "Nano")

# Letters and symbols that draw nothing, and the mark that only computers wear.
_DROPPED = frozenset("\u115f\u1160\u3164\uffa0\u2800" + COMPUTER)
# Invisible, but emoji and some scripts need them between two characters.
_JOINERS = "\u200c\u200d"
_STRAY_JOINER = re.compile(rf"(?<![^\x00-\x7f])[{_JOINERS}]+|[{_JOINERS}]+(?![^\x00-\x7f])")
# Telegram would turn these into a command to tap, or a mention.
_LINK_START = re.compile(r"(?<![\w<])[/@](?=\w)")
_LOOKALIKES = {"/": "∕", "@": "＠"}
_LEFT_TO_RIGHT = "\u200e"
_MARKS_PER_LETTER = 2


@lru_cache(maxsize=4096)
def clean(name: str, limit: int = MAX_LENGTH) -> str:
    """Empty if nothing in it can be seen."""
    visible = "".join(_visible(unicodedata.normalize("NFC", name)))
    text = " ".join(_STRAY_JOINER.sub("", visible).split())
    text = _LINK_START.sub(lambda found: _LOOKALIKES[found[0]], text)
    if not any(unicodedata.category(char)[0] not in "MZ" and char not in _JOINERS for char in text):
        return ""
    if length(text) > limit:
        kept = text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore")
        text = kept.rstrip(" " + _JOINERS) + "…"
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        # Or the rest of the line would be read from the right too.
        return _LEFT_TO_RIGHT + text + _LEFT_TO_RIGHT
    return text


def told_apart(names: Iterable[str]) -> list[str]:
    """The second Ana is "Ana (2)"."""
    unique: dict[str, str] = {}
    for name in names:
        shown, number = name, 1
        while shown.casefold() in unique:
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
