"""One side's chance of winning through a match."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageDraw

from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.lettering import Room, fitted
from tgbot.pictures.panels import MARGIN, PANEL_WIDTH, paint_divider, paint_line, paint_panel
from tgbot.pictures.stencils import Point, disc, rounded
from tgbot.pictures.symbols import cross, tick
from tgbot.pictures.themes import Theme, theme_named

CHART_TITLE = Room(38, PANEL_WIDTH - 64)

_PANEL = Box(MARGIN, MARGIN, PANEL_WIDTH, 520)
_PLOT = Box(_PANEL.left + 122, _PANEL.top + 112, _PANEL.width - 162, 326)
_LABEL_SIZE = 26
_MARK = 34


@dataclass(frozen=True, slots=True)
class ChanceChart:
    """Every place is a move's number. The title comes translated."""

    title: str
    chances: tuple[tuple[int, float], ...]
    # Where each round ends, with its score as the side would say it.
    rounds: tuple[tuple[int, str], ...]
    mistakes: tuple[int, ...]
    best: int | None

    @property
    def length(self) -> int:
        return max(1, self.chances[-1][0], *(number for number, _ in self.rounds))


@lru_cache(maxsize=32)
def draw_chances(chart: ChanceChart, theme: str) -> bytes:
    look = theme_named(theme)
    canvas = look.backdrop(_PANEL.bottom + MARGIN)
    paint_panel(canvas, _PANEL, look)
    title = fitted(chart.title, CHART_TITLE)
    canvas.stamp_from(title, (_PANEL.left + 32, _PANEL.top + 52), look.text)
    last = chart.length
    at = {
        number: (_PLOT.width * number / last, _PLOT.height * (1 - chance))
        for number, chance in chart.chances
    }
    _paint_grid(canvas, chart, look)
    _paint_leads(canvas, list(at.values()), look)
    margin = _PLOT.inset(-_MARK)
    paint_line(canvas, [(x + _MARK, y + _MARK) for x, y in at.values()], margin, look.text, 5)
    marks = [(number, cross(15), look.text, look.panel) for number in chart.mistakes]
    marks += [(chart.best, tick(20), look.accent, look.on_accent)] if chart.best else []
    for number, sign, ground, ink in marks:
        centre = (_PLOT.left + at[number][0], _PLOT.top + at[number][1])
        canvas.stamp(disc(_MARK + 8), centre, look.panel)
        canvas.stamp(disc(_MARK), centre, ground)
        canvas.stamp(sign, centre, ink)
    return canvas.jpeg()


def _paint_grid(canvas: Canvas, chart: ChanceChart, theme: Theme) -> None:
    for percent in (0, 50, 100):
        y = _PLOT.bottom - _PLOT.height * percent / 100
        paint_divider(canvas, _PLOT.left, _PLOT.right, y, theme)
        label = fitted(f"{percent}%", Room(_LABEL_SIZE, 90))
        canvas.stamp_up_to(label, (_PLOT.left - 20, y), theme.quiet_text)
    free_from = 0.0
    for number, score in chart.rounds:
        x = _PLOT.left + _PLOT.width * number / chart.length
        canvas.stamp(rounded(2, _PLOT.height, 1), (x, _PLOT.centre[1]), theme.text, 0.22)
        label = fitted(score, Room(_LABEL_SIZE, _PLOT.width))
        # A round too short to hold its score goes without.
        if x - label.width > free_from:
            canvas.stamp_up_to(label, (x, _PLOT.bottom + 44), theme.quiet_text)
            free_from = x + 16


def _paint_leads(canvas: Canvas, path: list[Point], theme: Theme) -> None:
    """Between the line and an even chance: bright where the side is ahead, and dim where behind."""
    even = _PLOT.height // 2
    area = Image.new("L", (_PLOT.width, _PLOT.height))
    ImageDraw.Draw(area).polygon([(0, even), *path, (path[-1][0], even)], 255)
    for top, paint, opacity in ((0, theme.accent, 0.6), (even, theme.text, 0.16)):
        half = area.crop((0, top, _PLOT.width, top + even))
        canvas.stamp(half, (_PLOT.centre[0], _PLOT.top + top + even / 2), paint, opacity)
