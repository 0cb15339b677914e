"""A player's progress: level, the way to the next, recent results and rating over time."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import isfinite

from PIL import Image, ImageChops, ImageDraw

from core.cards import COLOURS
from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.lettering import Room, fitted, lettering
from tgbot.pictures.panels import (
    MARGIN,
    PANEL_WIDTH,
    paint_divider,
    paint_line,
    paint_panel,
    paint_pill,
)
from tgbot.pictures.stencils import Knife, Point, Stencil, disc, kept, polar
from tgbot.pictures.symbols import cross, shape, tick
from tgbot.pictures.themes import Theme, theme_named

RESULTS_SHOWN = 10
RATINGS_SHOWN = 50

TITLE = Room(58, 560)
LEVEL_LABEL = Room(33, 200)
HEADING = Room(33, 540)
EMPTY_LABEL = Room(38, 764)

_LEVEL = Box(MARGIN, MARGIN, PANEL_WIDTH, 228)
_RESULTS = Box(MARGIN, _LEVEL.bottom + 16, PANEL_WIDTH, 172)
_RATING = Box(MARGIN, _RESULTS.bottom + 16, PANEL_WIDTH, 260)
_PADDING = 32
_FIGURE = Room(38, 200)
_CHART_INSET = 14
_CHART_STROKE = 7


@dataclass(frozen=True, slots=True)
class StatsCard:
    """Results (True is a win) and ratings run oldest first. Words and figures come as text.

    `level_label` is the bare word: the picture adds the number.
    """

    level: int
    title: str
    xp_into_level: int
    xp_for_level: int
    results: tuple[bool, ...]
    ratings: tuple[float, ...]
    xp_figure: str
    rating_figure: str
    level_label: str
    results_label: str
    rating_label: str
    empty_label: str


def draw_stats(card: StatsCard, theme: str) -> bytes:
    """Of longer histories, the newest `RESULTS_SHOWN` and `RATINGS_SHOWN` are drawn."""
    if not all(map(isfinite, card.ratings[-RATINGS_SHOWN:])):
        raise ValueError("a rating must be a finite number")
    look = theme_named(theme)
    canvas = look.backdrop(_RATING.bottom + MARGIN)
    for box in (_LEVEL, _RESULTS, _RATING):
        paint_panel(canvas, box, look)
    _paint_level(canvas, card, _LEVEL.inset(_PADDING), look)
    _paint_results(canvas, card, _RESULTS.inset(_PADDING), look)
    _paint_rating(canvas, card, _RATING.inset(_PADDING), look)
    return canvas.jpeg()


def _paint_level(canvas: Canvas, card: StatsCard, box: Box, theme: Theme) -> None:
    badge = (box.left + 84, box.centre[1])
    canvas.stamp(_rosette(180), badge, theme.accent)
    canvas.stamp(disc(140, 3), badge, theme.on_accent, 0.4)
    canvas.stamp(lettering(str(card.level), 104, 104), badge, theme.on_accent)

    left = box.left + 204
    width = box.right - left
    y, label = box.top + 96, fitted(card.level_label, LEVEL_LABEL)
    number = fitted(str(card.level), LEVEL_LABEL._replace(width=64))
    xp = fitted(card.xp_figure, LEVEL_LABEL._replace(width=width // 2 - 16))
    canvas.stamp_from(fitted(card.title, TITLE), (left, box.top + 30), theme.text)
    canvas.stamp_from(label, (left, y), theme.quiet_text)
    canvas.stamp_from(number, (left + label.width + 12, y), theme.quiet_text)
    canvas.stamp_up_to(xp, (box.right, y), theme.text)

    bar = Box(left, box.bottom - 34, width, 28)
    paint_pill(canvas, bar, theme.text, 0.16)
    if share := _progress(card):
        filled = bar.height + round((bar.width - bar.height) * share)
        paint_pill(canvas, bar._replace(width=filled), theme.accent)


def _progress(card: StatsCard) -> float:
    if card.xp_into_level >= card.xp_for_level:
        return 1
    return card.xp_into_level / card.xp_for_level if card.xp_into_level > 0 else 0


def _paint_results(canvas: Canvas, card: StatsCard, box: Box, theme: Theme) -> None:
    results = card.results[-RESULTS_SHOWN:]
    tally = f"{sum(results)} / {len(results)}" if results else ""
    _paint_heading(canvas, card.results_label, tally, box, theme)
    size = 64
    for n in range(RESULTS_SHOWN):
        at = (box.left + size / 2 + n * (box.width - size) / (RESULTS_SHOWN - 1), box.bottom - 24)
        if n >= len(results):
            canvas.stamp(disc(size, 3), at, theme.text, 0.2)
        elif results[n]:
            canvas.stamp(disc(size), at, theme.accent)
            canvas.stamp(tick(38), at, theme.on_accent)
        else:
            canvas.stamp(disc(size), at, theme.text, 0.14)
            canvas.stamp(cross(28), at, theme.quiet_text)


def _paint_rating(canvas: Canvas, card: StatsCard, box: Box, theme: Theme) -> None:
    ratings = card.ratings[-RATINGS_SHOWN:]
    _paint_heading(canvas, card.rating_label, card.rating_figure, box, theme)
    plot = Box(box.left, box.top + 42, box.width, box.height - 32)
    if ratings:
        _paint_chart(canvas, ratings, plot, theme)
    else:
        _paint_invitation(canvas, card.empty_label, plot, theme)


def _paint_invitation(canvas: Canvas, label: str, box: Box, theme: Theme) -> None:
    x, y = box.centre
    for n, colour in enumerate(COLOURS):
        canvas.stamp(shape(colour, 56), (x + 76 * (n - 1.5), y - 36), theme.suits[colour].tone)
    canvas.stamp(fitted(label, EMPTY_LABEL), (x, y + 38), theme.text)


def _paint_heading(canvas: Canvas, label: str, figure: str, box: Box, theme: Theme) -> None:
    y = box.top + 10
    canvas.stamp_up_to(fitted(figure, _FIGURE), (box.right, y), theme.text)
    canvas.stamp_from(fitted(label, HEADING), (box.left, y), theme.quiet_text)


@kept
def _rosette(size: int) -> Stencil:
    knife = Knife(size)
    knife.disc((0, 0), 0.88)
    for degrees in range(0, 360, 20):
        knife.disc(polar(0.82, degrees), 0.17)
    return knife.lift()


def _paint_chart(canvas: Canvas, values: Sequence[float], box: Box, theme: Theme) -> None:
    for y in (box.top + _CHART_INSET, box.bottom - _CHART_INSET):
        paint_divider(canvas, box.left, box.right, y, theme)
    path = _path(values, box)
    canvas.stamp(_wash(path, box), box.centre, theme.accent)
    paint_line(canvas, path, box, theme.accent, _CHART_STROKE)
    latest = (box.left + path[-1][0], box.top + path[-1][1])
    canvas.stamp(disc(26), latest, theme.accent)
    canvas.stamp(disc(12), latest, theme.on_accent)


def _path(values: Sequence[float], box: Box) -> list[Point]:
    """In pixels from the box's corner. One value, or many equal ones, make a level line."""
    series = [*values, *values] if len(values) == 1 else values
    low, high = min(series), max(series)
    area = Box(0, 0, box.width, box.height).inset(_CHART_INSET)
    return [
        (
            area.left + area.width * n / (len(series) - 1),
            area.bottom - area.height * ((value - low) / (high - low) if high > low else 0.5),
        )
        for n, value in enumerate(series)
    ]


def _wash(path: Sequence[Point], box: Box) -> Stencil:
    """The area under the line, fading downwards. The line hides its jagged edge."""
    size = (box.width, box.height)
    under = Image.new("L", size)
    ImageDraw.Draw(under).polygon([*path, (path[-1][0], box.height), (path[0][0], box.height)], 100)
    fade = ImageChops.invert(Image.linear_gradient("L")).resize(size, Image.Resampling.NEAREST)
    return ImageChops.multiply(under, fade)
