"""Cards as text and as pictures. Each colour has a shape of its own, for colour-blind players."""

from collections.abc import Iterable, Mapping
from functools import partial

from core.cards import Card, Colour, codes
from core.events import RoundWon
from core.view import View
from tgbot.chat.screen import Picture
from tgbot.pictures.chances import ChanceChart, draw_chances
from tgbot.pictures.deck import draw_deck
from tgbot.pictures.round import draw_round
from tgbot.pictures.samples import draw_samples
from tgbot.pictures.stats import StatsCard, draw_stats
from tgbot.pictures.table import draw_table
from tgbot.pictures.themes import ART_VERSION

SHAPES = {Colour.RED: "🔴", Colour.BLUE: "🔷", Colour.GREEN: "💚", Colour.YELLOW: "⭐"}
WILD = "🌈"

_RANKS = (*"0123456789", "⊘", "⇄", "+2", "", "+4")


def face(card: Card, named: Colour | None = None) -> str:
    if card.colour is not None:
        return SHAPES[card.colour] + _RANKS[card.rank]
    return WILD + _RANKS[card.rank] + ("" if named is None else SHAPES[named])


def faces(cards: Iterable[Card]) -> str:
    return " ".join(face(card) for card in cards)


def table_picture(view: View, theme: str) -> Picture:
    key = f"{ART_VERSION}:{theme}:table:{view.top.code}:{view.colour.code}:{view.direction}"
    draw = partial(draw_table, view.top, view.colour, view.direction, theme)
    return Picture(key, draw, recurs=True)


def deck_picture(theme: str) -> Picture:
    return Picture(f"{ART_VERSION}:{theme}:deck", partial(draw_deck, theme), recurs=True)


def samples_picture(labels: Mapping[str, str]) -> Picture:
    key = f"{ART_VERSION}:samples:{list(labels.items())}"
    return Picture(key, partial(draw_samples, labels), recurs=True)


def round_picture(result: RoundWon, theme: str) -> Picture:
    hands = [hand for _, hand in result.counted]
    key = f"{theme}:{'/'.join(map(codes, hands))}:{result.held}"
    return Picture(key, partial(draw_round, hands, theme, result.held))


def stats_picture(card: StatsCard, theme: str) -> Picture:
    return Picture(f"{theme}:{card}", partial(draw_stats, card, theme))


def chances_picture(chart: ChanceChart, theme: str) -> Picture:
    return Picture(f"{theme}:{chart}", partial(draw_chances, chart, theme))
