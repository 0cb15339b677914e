"""The table: the top card with the direction of play around it, and the colour in force."""

from core.cards import Card, Colour
from tgbot.pictures.canvas import Canvas
from tgbot.pictures.faces import paint_large_card
from tgbot.pictures.panels import paint_roundel
from tgbot.pictures.stencils import disc, polar
from tgbot.pictures.symbols import orbit, shape
from tgbot.pictures.themes import Theme, theme_named

_HEIGHT = 450
_PILE = (262, 225)
_TOKEN = (690, 225)


def draw_table(top: Card, colour: Colour, direction: int, theme: str) -> bytes:
    """`direction` is 1 for clockwise and -1 for anticlockwise."""
    if direction not in (1, -1):
        raise ValueError(f"not a direction: {direction!r}")
    look = theme_named(theme)
    canvas = look.backdrop(_HEIGHT)
    paint_roundel(canvas, _PILE, 416, look)
    canvas.stamp(orbit(direction, 388), _PILE, look.text)
    paint_large_card(canvas, top, colour, _PILE, 216, look)
    _paint_token(canvas, colour, look)
    return canvas.jpeg()


def _paint_token(canvas: Canvas, colour: Colour, theme: Theme) -> None:
    tone = theme.suits[colour].tone
    paint_roundel(canvas, _TOKEN, 316, theme)
    canvas.stamp(disc(284, 24), _TOKEN, tone)
    for degrees in range(0, 360, 15):
        canvas.stamp(disc(8), polar(130, degrees, _TOKEN), theme.panel)
    canvas.stamp(shape(colour, 184), _TOKEN, tone)
