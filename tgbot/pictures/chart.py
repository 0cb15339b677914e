"""A line chart of a rating over time."""

from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw

from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.panels import paint_divider
from tgbot.pictures.stencils import Knife, Point, Stencil, disc
from tgbot.pictures.themes import Theme

_INSET = 14
_STROKE = 7


def paint_chart(canvas: Canvas, values: Sequence[float], box: Box, theme: Theme) -> None:
    for y in (box.top + _INSET, box.bottom - _INSET):
        paint_divider(canvas, box.left, box.right, y, theme)
    path = _path(values, box)
    canvas.stamp(_wash(path, box), box.centre, theme.accent)
    knife = Knife(box.width, box.height)
    unit = box.width / 2
    knife.line([(x / unit - 1, (y - box.height / 2) / unit) for x, y in path], _STROKE / unit)
    canvas.stamp(knife.lift(), box.centre, theme.accent)
    latest = (box.left + path[-1][0], box.top + path[-1][1])
    canvas.stamp(disc(26), latest, theme.accent)
    canvas.stamp(disc(12), latest, theme.on_accent)


def _path(values: Sequence[float], box: Box) -> list[Point]:
    """In pixels from the box's corner. One value, or many equal ones, make a level line."""
    series = [*values, *values] if len(values) == 1 else values
    low, high = min(series), max(series)
    area = Box(0, 0, box.width, box.height).inset(_INSET)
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
