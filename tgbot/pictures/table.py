"""The table: the top card with the direction of play around it, and the colour in force."""

from core.cards import Card, Colour
from tgbot.pictures.canvas import Canvas
from tgbot.pictures.faces import paint_large_card
from tgbot.pictures.panels import paint_roundel
from tgbot.pictures.stencils import disc
from tgbot.pictures.symbols import orbit, shape
from tgbot.pictures.themes import Theme, theme_named

_HEIGHT = 450
_PILE = (276, 225)
_TOKEN = (690, 225)


def draw_table(top: Card, colour: Colour, direction: int, theme: str) -> bytes:
    """`direction` is 1 for clockwise and -1 for anticlockwise."""
    if direction not in (1, -1):
        raise ValueError(f"not a direction: {direction!r}")
    look = theme_named(theme)
    canvas = look.backdrop(_HEIGHT)
    paint_roundel(canvas, _PILE, 420, look)
    canvas.stamp(orbit(direction, 396), _PILE, look.text)
    paint_large_card(canvas, top, colour, _PILE, 216, look)
    _paint_token(canvas, colour, look)
    return canvas.jpeg()


def _paint_token(canvas: Canvas, colour: Colour, theme: Theme) -> None:
    tone = theme.suits[colour].tone
    canvas.stamp(disc(280), _TOKEN, theme.panel, max(0.9, theme.panel_opacity))
    canvas.stamp(disc(280, 12), _TOKEN, tone)
    canvas.stamp(shape(colour, 192), _TOKEN, tone)
