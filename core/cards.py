"""The 108 cards, what they are worth, and what fits on what."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum


class Colour(IntEnum):
    RED = 0
    BLUE = 1
    GREEN = 2
    YELLOW = 3

    @property
    def code(self) -> str:
        return self.name[0]


COLOURS = tuple(Colour)

# A card's rank is its number, 0 to 9, or one of these.
SKIP, REVERSE, PLUS_TWO, ANY_COLOUR, PLUS_FOUR = range(10, 15)

_RANK_CODES = (*"0123456789", "S", "R", "+2", "", "4")
_POINTS = (*range(10), 20, 20, 20, 50, 50)


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One of the 54 faces. Each exists once, so cards compare by identity."""

    colour: Colour | None
    rank: int

    @property
    def code(self) -> str:
        """The short notation: R7, BS, GR, Y+2, W, W4."""
        return _CODE[self]

    @property
    def points(self) -> int:
        return _POINTS[self.rank]

    @property
    def is_number(self) -> bool:
        return self.rank < SKIP

    @property
    def is_wild(self) -> bool:
        return self.colour is None

    def fits(self, top: "Card", colour_in_force: Colour) -> bool:
        return self.colour is None or self.colour is colour_in_force or self.rank == top.rank

    def __repr__(self) -> str:
        return self.code

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return card, (self.code,)


Cards = tuple[Card, ...]

WILD = Card(None, ANY_COLOUR)
WILD_FOUR = Card(None, PLUS_FOUR)
FACES = (*(Card(colour, rank) for colour in COLOURS for rank in range(ANY_COLOUR)), WILD, WILD_FOUR)
DECK = tuple(
    face for face in FACES for _ in range(4 if face.is_wild else 1 if face.rank == 0 else 2)
)

_CODE = {
    face: ("W" if face.colour is None else face.colour.code) + _RANK_CODES[face.rank]
    for face in FACES
}
_BY_CODE = {face.code: face for face in FACES}
_ORDER = {face: place for place, face in enumerate(FACES)}
_COLOUR_BY_CODE = {colour.code: colour for colour in COLOURS}


def card(code: str) -> Card:
    if code not in _BY_CODE:
        raise ValueError(f"not a card: {code!r}")
    return _BY_CODE[code]


def colour(code: str) -> Colour:
    if code not in _COLOUR_BY_CODE:
        raise ValueError(f"not a colour: {code!r}")
    return _COLOUR_BY_CODE[code]


def cards(codes: str) -> Cards:
    return tuple(card(code) for code in codes.split())


def codes(some: Iterable[Card]) -> str:
    return " ".join(_CODE[one] for one in some)


def in_order(some: Iterable[Card]) -> Cards:
    """By colour, then by rank, with the Wilds last."""
    return tuple(sorted(some, key=_ORDER.__getitem__))


def points(some: Iterable[Card]) -> int:
    return sum(one.points for one in some)
