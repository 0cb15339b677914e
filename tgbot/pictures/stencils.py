"""Stencils: smooth-edged masks to paint through.

Pillow draws jagged edges, so each is cut larger and reduced. That is the costly step, and a
stencil has no colour, so one small cache serves every theme.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import cos, radians, sin
from threading import Lock
from typing import ParamSpec

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL import Image, ImageDraw, ImageFilter

Stencil = Image.Image
Point = tuple[float, float]
P = ParamSpec("P")

CACHE_BYTES = 4_000_000
_BLUR_MARGIN = 3  # In blur radii: a blur has faded out by then.
_OVERHEAD_BYTES = 1000
_SUPERSAMPLE = 3

_cache: LRUCache[object, Stencil] = LRUCache(
    CACHE_BYTES, getsizeof=lambda stencil: stencil.width * stencil.height + _OVERHEAD_BYTES
)
_lock = Lock()


def kept(cut: Callable[P, Stencil]) -> Callable[P, Stencil]:
    """Cache what `cut` returns. Threads share the result, so nobody may draw on it."""
    remembering: Callable[..., Stencil] = cached(_cache, partial(hashkey, cut), _lock)(cut)
    return remembering


def polar(radius: float, degrees: float, around: Point = (0, 0)) -> Point:
    """Angles run clockwise from three o'clock."""
    return around[0] + radius * cos(radians(degrees)), around[1] + radius * sin(radians(degrees))


class Knife:
    """Cuts a stencil. Its width runs from -1 to 1, with (0, 0) in the middle and y downwards."""

    def __init__(self, width: int, height: int | None = None) -> None:
        self._sheet = Image.new("L", (width * _SUPERSAMPLE, (height or width) * _SUPERSAMPLE))
        self._draw = ImageDraw.Draw(self._sheet)
        self._unit = self._sheet.width / 2

    def polygon(self, corners: Sequence[Point], rounding: float = 0, fill: int = 255) -> None:
        self._draw.polygon([self._pixel(corner) for corner in corners], fill)
        if rounding:
            self.line([*corners, corners[0]], 2 * rounding, fill)

    def line(self, points: Iterable[Point], width: float, fill: int = 255) -> None:
        path = list(points)
        self._draw.line([self._pixel(point) for point in path], fill, round(width * self._unit))
        for point in path:
            self.disc(point, width / 2, fill)

    def disc(self, centre: Point, radius: float, fill: int = 255) -> None:
        self._draw.circle(self._pixel(centre), max(0, radius * self._unit - 0.5), fill)

    def ring(self, centre: Point, radius: float, width: float, fill: int = 255) -> None:
        """The width is taken inwards from the radius."""
        pixels = max(1, round(width * self._unit))
        self._draw.circle(self._pixel(centre), radius * self._unit - 0.5, None, fill, pixels)

    def lift(self) -> Stencil:
        return self._sheet.reduce(_SUPERSAMPLE)

    def _pixel(self, point: Point) -> Point:
        x, y = point
        across, down = self._unit * (1 + x), self._sheet.height / 2 + self._unit * y
        return round(across - 0.5), round(down - 0.5)


@kept
def disc(size: int, stroke: int = 0) -> Stencil:
    """A full disc, or with a stroke only its rim."""
    knife = Knife(size)
    knife.disc((0, 0), 1)
    if stroke:
        knife.disc((0, 0), 1 - 2 * stroke / size, fill=0)
    return knife.lift()


def rounded(width: int, height: int, radius: int) -> Stencil:
    """A rounded rectangle. Built from the quarters of a disc, so any size is cheap."""
    stencil = Image.new("L", (width, height), 255)
    corners = disc(2 * radius)
    for from_x, to_x in ((0, 0), (radius, width - radius)):
        for from_y, to_y in ((0, 0), (radius, height - radius)):
            quarter = corners.crop((from_x, from_y, from_x + radius, from_y + radius))
            stencil.paste(quarter, (to_x, to_y))
    return stencil


def blurred(stencil: Stencil, radius: int) -> Stencil:
    """For shadows and glows. It grows equally on every side."""
    margin = _BLUR_MARGIN * radius
    padded = Image.new("L", (stencil.width + 2 * margin, stencil.height + 2 * margin))
    padded.paste(stencil, (margin, margin))
    return padded.filter(ImageFilter.GaussianBlur(radius))
