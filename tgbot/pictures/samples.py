"""The themes side by side, as the shop shows them."""

from collections.abc import Mapping
from itertools import cycle

from core.cards import COLOURS, card
from tgbot.pictures.canvas import WIDTH, Box, Canvas
from tgbot.pictures.faces import paint_large_card
from tgbot.pictures.lettering import Room, fitted
from tgbot.pictures.panels import paint_pill
from tgbot.pictures.themes import THEMES, theme_named

THEME_NAME = Room(30, WIDTH // len(THEMES) - 36, lines=2)

_HEIGHT = 290


def draw_samples(labels: Mapping[str, str]) -> bytes:
    """`labels` has what to call each theme that is shown."""
    samples, width = Canvas(_HEIGHT, ("black",)), WIDTH // len(labels)
    for place, (theme, colour) in enumerate(zip(labels, cycle(COLOURS))):
        look, strip = theme_named(theme), Box(place * width, 0, width, _HEIGHT)
        canvas, middle = look.backdrop(_HEIGHT), strip.centre[0]
        paint_large_card(canvas, card(f"{colour.code}7"), colour, (middle, 116), 124, look)
        pill = Box(strip.left + 8, 222, width - 16, 56)
        paint_pill(canvas, pill, look.accent)
        canvas.stamp(fitted(labels[theme], THEME_NAME), pill.centre, look.on_accent)
        samples.take(canvas, strip)
    return samples.jpeg()
