"""A card's face: in full for the table, and pared down to stay legible in a row."""

from core.cards import WILD_FOUR, Card, Colour
from tgbot.pictures.canvas import Canvas, Paint
from tgbot.pictures.stencils import Point, Stencil, blurred, kept, rounded
from tgbot.pictures.symbols import RAINBOW, rainbow_band, rank_mark, shape
from tgbot.pictures.themes import Suit, Theme

# The share of a card's width that each shape has room for, and how far down that room is.
_ROOM = {
    Colour.RED: (0.42, 0.0),
    Colour.BLUE: (0.35, 0.0),
    Colour.GREEN: (0.33, -0.02),
    Colour.YELLOW: (0.31, 0.03),
}


def card_height(width: int) -> int:
    return 2 * round(width * 0.72)


def paint_large_card(
    canvas: Canvas, card: Card, in_force: Colour, centre: Point, width: int, theme: Theme
) -> None:
    """A Wild is edged in the colour that it named."""
    suit = theme.suits[card.colour]
    x, y = centre
    _paint_lift(canvas, centre, width, theme.suits[in_force], theme)
    if card.colour is None:
        _paint_blank(canvas, centre, width, theme.suits[in_force].tone, suit.body, theme)
        _paint_wild(canvas, card, centre, width, theme)
        return
    _paint_blank(canvas, centre, width, suit.edge, suit.body, theme)
    room, drop = _ROOM[card.colour]
    canvas.stamp(shape(card.colour, round(width * 0.84)), centre, suit.emblem)
    canvas.stamp(rank_mark(card.rank, round(width * room)), (x, y + width * drop), suit.numeral)
    for side in (-1, 1):
        row = y + side * width * 0.535
        index = rank_mark(card.rank, round(width * 0.125))
        canvas.stamp(index, (x + side * width * 0.305, row), suit.ink)
        canvas.stamp(shape(card.colour, width // 8), (x - side * width * 0.305, row), suit.pip)


def paint_small_card(canvas: Canvas, card: Card, centre: Point, width: int, theme: Theme) -> None:
    suit = theme.suits[card.colour]
    x, y = centre
    _paint_blank(canvas, centre, width, suit.edge, suit.body, theme)
    if card.colour is None:
        _paint_wild(canvas, card, centre, width, theme)
        return
    canvas.stamp(rank_mark(card.rank, round(width * 0.52)), (x, y - width * 0.23), suit.ink)
    canvas.stamp(shape(card.colour, round(width * 0.42)), (x, y + width * 0.37), suit.pip)


def _paint_wild(canvas: Canvas, card: Card, centre: Point, width: int, theme: Theme) -> None:
    x, y = centre
    for band, colour in enumerate(RAINBOW):
        arch = rainbow_band(band, 2 * round(width * 0.385))
        canvas.stamp(arch, (x, y - width * 0.29), theme.suits[colour].tone)
    if card is WILD_FOUR:
        mark = rank_mark(card.rank, round(width * 0.46))
        canvas.stamp(mark, (x, y + width * 0.27), theme.suits[None].ink)
        return
    for colour, (across, down) in zip(RAINBOW, ((-1, -1), (1, -1), (-1, 1), (1, 1)), strict=True):
        at = (x + across * width * 0.14, y + width * (0.26 + down * 0.135))
        canvas.stamp(shape(colour, round(width * 0.24)), at, theme.suits[colour].tone)


def _paint_blank(
    canvas: Canvas, centre: Point, width: int, edge: Paint, body: Paint, theme: Theme
) -> None:
    canvas.stamp(_outline(width, 0), centre, edge)
    canvas.stamp(_outline(width, max(1, round(width * theme.edge_share))), centre, body)


def _paint_lift(canvas: Canvas, centre: Point, width: int, suit: Suit, theme: Theme) -> None:
    if theme.glows:
        canvas.stamp(_halo(width), centre, suit.tone, 0.7)
    else:
        canvas.stamp(_halo(width), (centre[0], centre[1] + 8), "#050510", 0.4)


@kept
def _outline(width: int, inset: int) -> Stencil:
    radius = round(width * 0.125) - inset
    return rounded(width - 2 * inset, card_height(width) - 2 * inset, radius)


@kept
def _halo(width: int) -> Stencil:
    return blurred(_outline(width, 0), 11)
