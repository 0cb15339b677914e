"""Bar charts, one under another, over the same periods."""

from collections.abc import Sequence
from typing import NamedTuple

from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.lettering import Room, fitted
from tgbot.pictures.panels import MARGIN, PANEL_WIDTH, paint_divider, paint_panel
from tgbot.pictures.themes import Theme, theme_named

_PANEL_HEIGHT = 300
_GAP = 16
_PADDING = 28
_RADIUS = 4

SERIES_TITLE = Room(36, PANEL_WIDTH - 2 * _PADDING)


class Series(NamedTuple):
    title: str
    values: tuple[int, ...]
    # The values as the reader writes them.
    figures: tuple[str, ...]


def draw_activity(periods: Sequence[str], charts: Sequence[Series], theme: str) -> bytes:
    """The last period is the present one, and stands out."""
    look = theme_named(theme)
    canvas = look.backdrop(2 * MARGIN + len(charts) * (_PANEL_HEIGHT + _GAP) - _GAP)
    for n, series in enumerate(charts):
        panel = Box(MARGIN, MARGIN + n * (_PANEL_HEIGHT + _GAP), PANEL_WIDTH, _PANEL_HEIGHT)
        paint_panel(canvas, panel, look)
        _paint_bars(canvas, periods, series, panel.inset(_PADDING), look)
    return canvas.jpeg()


def _paint_bars(
    canvas: Canvas, periods: Sequence[str], series: Series, box: Box, theme: Theme
) -> None:
    canvas.stamp_from(fitted(series.title, SERIES_TITLE), (box.left, box.top + 12), theme.text)
    slot, floor = box.width // len(periods), box.bottom - 32
    tallest, most = floor - box.top - 84, max(*series.values, 1)
    paint_divider(canvas, box.left, box.right, floor, theme)
    bars = zip(periods, series.values, series.figures, strict=True)
    for n, (period, value, figure) in enumerate(bars):
        middle, is_present = box.left + n * slot + slot // 2, n == len(periods) - 1
        height = value and max(2 * _RADIUS, round(tallest * value / most))
        if height:
            bar = Box(middle - slot // 3, floor - height, 2 * (slot // 3), height)
            canvas.fill(bar, _RADIUS, theme.accent if is_present else theme.quiet_text)
        canvas.stamp(fitted(figure, Room(28, slot - 6)), (middle, floor - height - 22), theme.text)
        canvas.stamp(fitted(period, Room(26, slot - 6)), (middle, floor + 26), theme.quiet_text)
