"""Words and numbers as stencils, in the one font that ships with the package."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tgbot.pictures.stencils import Stencil

_FONT = Path(__file__).parent / "font" / "LeagueSpartan-Bold.otf"
_NOT_IN_FONT = re.compile(r"[^\s!-~¡-¬®-ıĴ-ňŊ-ž–—‘’“”…−]")
_LONGEST = 120
_SMALLEST = 24
_DIGIT_HEIGHT = 0.66  # Of the font's size.


@lru_cache(maxsize=16)
def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size)


def lettering(text: str, size: int) -> Stencil:
    """One line, as wide as its ink, with capitals and digits centred in its height."""
    font = _font(size)
    ink_left, _, ink_right, _ = font.getbbox(text, anchor="ls")
    stencil = Image.new("L", (max(1, round(ink_right - ink_left)), round(size * 1.3)))
    baseline = round((stencil.height + size * _DIGIT_HEIGHT) / 2)
    ImageDraw.Draw(stencil).text((-ink_left, baseline), text, 255, font, anchor="ls")
    return stencil.crop(_inked_columns(stencil))


def fitted(text: str, size: int, width: int) -> Stencil:
    """Any text within `width`: shrunk while it stays readable, and only then cut short."""
    text = drawable(text)
    while size > _SMALLEST and _font(size).getlength(text) > width:
        size = max(_SMALLEST, min(size - 1, int(size * width / _font(size).getlength(text))))
    while len(text) > 1 and _font(size).getlength(text) > width:
        text = text[:-2].rstrip() + "…"
    return lettering(text, size)


def drawable(text: str) -> str:
    # An emoji would be drawn as an empty box.
    composed = unicodedata.normalize("NFC", text[:_LONGEST])
    return " ".join(_NOT_IN_FONT.sub("", composed).split())


def _inked_columns(stencil: Stencil) -> tuple[int, int, int, int]:
    left, _, right, _ = stencil.getbbox() or (0, 0, 1, 0)
    return left, 0, right, stencil.height
