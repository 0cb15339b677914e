"""Cards as text. Every colour has a shape of its own, so that colour-blind players can read it."""

from collections.abc import Iterable

from core.cards import Card, Colour

SHAPES = {Colour.RED: "🔴", Colour.BLUE: "🔷", Colour.GREEN: "💚", Colour.YELLOW: "⭐"}
WILD = "🌈"

_RANKS = (*"0123456789", "⊘", "⇄", "+2", "", "+4")


def face(card: Card, named: Colour | None = None) -> str:
    if card.colour is not None:
        return SHAPES[card.colour] + _RANKS[card.rank]
    return WILD + _RANKS[card.rank] + ("" if named is None else SHAPES[named])


def faces(cards: Iterable[Card]) -> str:
    return " ".join(face(card) for card in cards)
