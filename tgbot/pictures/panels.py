"""Calm surfaces, so that what matters stands clear of the backdrop."""

from collections.abc import Sequence

from tgbot.pictures.canvas import WIDTH, Box, Canvas
from tgbot.pictures.stencils import Knife, Point, disc, rounded
from tgbot.pictures.themes import Theme

MARGIN = 36
PANEL_WIDTH = WIDTH - 2 * MARGIN
_RADIUS = 28
_RIM = 3


def paint_panel(canvas: Canvas, box: Box, theme: Theme) -> None:
    canvas.fill(box, _RADIUS, theme.rim)
    canvas.fill(box.inset(_RIM), _RADIUS - _RIM, theme.panel)


def paint_roundel(canvas: Canvas, centre: Point, size: int, theme: Theme) -> None:
    canvas.stamp(disc(size), centre, theme.panel)
    canvas.stamp(disc(size, _RIM), centre, theme.rim)


def paint_divider(canvas: Canvas, left: int, right: int, y: float, theme: Theme) -> None:
    canvas.stamp(rounded(right - left, 2, 1), ((left + right) / 2, y), theme.text, 0.22)


def paint_line(canvas: Canvas, path: Sequence[Point], box: Box, colour: str, width: int) -> None:
    """The path is in pixels from the box's corner."""
    knife, unit = Knife(box.width, box.height), box.width / 2
    knife.line([(x / unit - 1, (y - box.height / 2) / unit) for x, y in path], width / unit)
    canvas.stamp(knife.lift(), box.centre, colour)


def paint_pill(canvas: Canvas, box: Box, colour: str, opacity: float = 1) -> None:
    canvas.stamp(rounded(box.width, box.height, box.height // 2), box.centre, colour, opacity)
