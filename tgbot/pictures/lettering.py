"""Words and numbers as stencils. A text is drawn whole, or not at all."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from tgbot.pictures.stencils import Stencil, disc

# What stands in a picture for words that its caption has. Phones show the M as a metro sign.
MARKS = tuple("ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿⓀⓁⓃⓄⓅⓆⓇⓈⓉ")


class Room(NamedTuple):
    """A picture's place for a text, which shrinks from `size` until it fits."""

    size: int
    width: int
    lines: int = 1


class _Face(NamedTuple):
    file: str
    capital_height: float  # Of the font's size.


_ART = _Face("LeagueSpartan-Bold.otf", 0.66)
_WORDS = _Face("NotoSans-Bold.ttf", 0.714)
_CHINESE = _WORDS._replace(file="NotoSansSC-Bold.otf")
_SMALLEST = 20
_LINE_HEIGHT = 1.15
# Noto Sans has no mathematical signs, but it has their twins.
_TWINS = str.maketrans("−∕", "–/")
_NO_CHARACTER = "\uffff"
_BESIDE_A_WORD = re.compile(r"(?<![\w\uffff])\uffff+|\uffff+(?![\w\uffff])")


def lettering(text: str, size: int, width: int | None = None) -> Stencil:
    """A big figure in the cards' own style, shrunk if it must stay within a width."""
    while width and size > 1 and _font(_ART, size).getlength(text) > width:
        size -= 1
    return _inked([[(_ART, text)]], size)


def fits(text: str, room: Room) -> bool:
    """Whether every letter of it can be drawn there, and large enough to read."""
    lines = _lines(text, room)
    return bool(lines) and _is_covered(lines) and _width(lines, _SMALLEST) <= room.width


def fitted(text: str, room: Room) -> Stencil:
    """All of the text, however small that makes it; or one of the `MARKS`."""
    if text in MARKS:
        return _mark(unicodedata.normalize("NFKC", text), min(max(room.size, 32), 56))
    lines = _lines(text, room)
    if not _is_covered(lines):
        raise ValueError("a text that the fonts lack belongs in the caption")
    size = room.size if len(lines) == 1 else _SMALLEST
    while size > 1 and (width := _width(lines, size)) > room.width:
        size = max(1, min(size - 1, round(size * room.width / width) + 1))
    return _inked([_runs(line) for line in lines], size)


def _lines(text: str, room: Room) -> list[str]:
    """Broken where the text itself is, or else in two if one line would be too small to read."""
    kept = _without_ornaments(unicodedata.normalize("NFC", text)).translate(_TWINS)
    given = [" ".join(line.split()) for line in kept.splitlines() if line.strip()]
    words = kept.split()
    halves = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    halves.sort(key=lambda way: max(map(len, way)))
    ways = [way for way in (given, [" ".join(words)], *halves) if len(way) <= room.lines]
    return next((way for way in ways if _width(way, _SMALLEST) <= room.width), ways[0])


def _without_ornaments(text: str) -> str:
    """A symbol stays, as one that no font has, if it is inside a word or there is no word."""
    seen = (char for char in text if not _is_invisible(char))
    marked = "".join(_NO_CHARACTER if _is_symbol(char) else char for char in seen)
    return _BESIDE_A_WORD.sub("", marked) if any(map(str.isalpha, marked)) else marked


def _is_invisible(char: str) -> bool:
    is_a_selector = unicodedata.name(char, "").startswith("VARIATION SELECTOR")
    return is_a_selector or unicodedata.category(char) in ("Cf", "Me")


def _is_symbol(char: str) -> bool:
    """An emoji or the like, which the fonts lack. A letter in a fancy frame is a letter."""
    if unicodedata.category(char) not in ("So", "Sk") or _has(_WORDS, char):
        return False
    simplest = unicodedata.normalize("NFKC", char)
    return "LATIN" not in unicodedata.name(char, "") and not any(map(str.isalnum, simplest))


def _is_covered(lines: list[str]) -> bool:
    """The fonts are cut to hold nothing that needs shaping, or runs from right to left."""
    return all(_has(_face_of(char), char) for line in lines for char in line)


def _face_of(char: str) -> _Face:
    # Only a character of full width opens the large font.
    return _CHINESE if unicodedata.east_asian_width(char) in ("W", "F") else _WORDS


@lru_cache(maxsize=4096)
def _has(face: _Face, char: str) -> bool:
    """Pillow does not tell what a font covers, but it draws one box for all that it lacks."""
    font = _font(face, _SMALLEST)
    return bytes(font.getmask(char)) != bytes(font.getmask(_NO_CHARACTER))


@lru_cache(maxsize=16)
def _font(face: _Face, size: int) -> ImageFont.FreeTypeFont:
    # Not every host has libraqm, and a picture must be the same on all of them.
    file = Path(__file__).parent / "font" / face.file
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


def _runs(line: str) -> list[tuple[_Face, str]]:
    return [(face, "".join(chars)) for face, chars in groupby(line, _face_of)]


def _length(runs: list[tuple[_Face, str]], size: int) -> float:
    return sum(_font(face, size).getlength(run) for face, run in runs)


def _width(lines: list[str], size: int) -> float:
    return max((_length(_runs(line), size) for line in lines), default=0)


def _inked(lines: list[list[tuple[_Face, str]]], size: int) -> Stencil:
    """As wide as its ink, with capitals and digits centred in its height."""
    width = round(max((_length(runs, size) for runs in lines), default=0)) + 2 * size
    # The spare height is for Vietnamese, which stacks two accents on a capital.
    stencil = Image.new("L", (width, round(size * (len(lines) * _LINE_HEIGHT + 0.6))))
    for n, runs in enumerate(lines):
        x = (width - _length(runs, size)) // 2
        y = stencil.height / 2 + (n - (len(lines) - 1) / 2) * size * _LINE_HEIGHT
        for face, run in runs:
            font, baseline = _font(face, size), round(y + size * face.capital_height / 2)
            ImageDraw.Draw(stencil).text((x, baseline), run, 255, font, anchor="ls")
            x += font.getlength(run)
    left, _, right, _ = stencil.getbbox() or (0, 0, 1, 0)
    return stencil.crop((left, 0, right, stencil.height))


def _mark(letter: str, size: int) -> Stencil:
    ring, ink = disc(size, 3).copy(), _inked([_runs(letter)], size * 9 // 16)
    ring.paste(255, ((size - ink.width + 1) // 2, (size - ink.height) // 2), ink)
    return ring
