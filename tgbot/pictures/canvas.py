"""The surface that every picture is painted on."""

from collections.abc import Sequence
from io import BytesIO
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageColor

from tgbot.pictures.stencils import Point, Stencil, disc

# A chat bubble is about 300 points wide, on a screen with up to three pixels to the point.
WIDTH = 900

# One colour, or several that blend from top to bottom.
Paint = str | tuple[str, ...]


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, by: int) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


class Canvas:
    def __init__(self, height: int, colours: Sequence[str]) -> None:
        self.box = Box(0, 0, WIDTH, height)
        self._image = _blend(colours, (WIDTH, height))

    def stamp(self, stencil: Stencil, centre: Point, paint: Paint, opacity: float = 1) -> None:
        corner = (round(centre[0] - stencil.width / 2), round(centre[1] - stencil.height / 2))
        if opacity < 1:
            stencil = _faded(stencil, opacity)
        source = paint if isinstance(paint, str) else _blend(paint, stencil.size)
        self._image.paste(source, corner, stencil)

    def stamp_from(self, stencil: Stencil, left: Point, paint: Paint) -> None:
        self.stamp(stencil, (left[0] + stencil.width / 2, left[1]), paint)

    def stamp_up_to(self, stencil: Stencil, right: Point, paint: Paint) -> None:
        self.stamp(stencil, (right[0] - stencil.width / 2, right[1]), paint)

    def fill(self, box: Box, radius: int, colour: str) -> None:
        """A rounded rectangle. Only the corners need a stencil, which keeps large ones cheap."""
        inner = box.inset(radius)
        for corner in product((inner.left, inner.right), (inner.top, inner.bottom)):
            self.stamp(disc(2 * radius), corner, colour)
        self._image.paste(colour, (box.left, inner.top, box.right, inner.bottom))
        self._image.paste(colour, (inner.left, box.top, inner.right, box.bottom))

    def tile(self, stencil: Stencil, paint: str, ground: str) -> None:
        """Cover everything. Copying one painted tile is far cheaper than stamping each."""
        tile = Image.new("RGB", stencil.size, ground)
        tile.paste(paint, (0, 0), stencil)
        for y in range(0, self.box.height, tile.height):
            for x in range(0, self.box.width, tile.width):
                self._image.paste(tile, (x, y))

    def take(self, other: "Canvas", box: Box) -> None:
        """That part of another picture, in the same place."""
        self._image.paste(other._image.crop((box.left, box.top, box.right, box.bottom)), box[:2])

    def jpeg(self) -> bytes:
        file = BytesIO()
        # JPEG halves the colour's resolution by default, which smears red symbols.
        self._image.save(file, "JPEG", quality=86, subsampling="4:4:4")
        return file.getvalue()


def _faded(stencil: Stencil, opacity: float) -> Stencil:
    return Image.blend(Image.new("L", stencil.size), stencil, opacity)


def _blend(colours: Sequence[str], size: tuple[int, int]) -> Image.Image:
    stops = Image.new("RGB", (1, len(colours)))
    for row, colour in enumerate(colours):
        stops.putpixel((0, row), ImageColor.getrgb(colour))
    first_to_last = (0, 0.5, 1, len(colours) - 0.5)
    column = stops.resize((1, size[1]), Image.Resampling.BILINEAR, first_to_last)
    return column.resize(size, Image.Resampling.NEAREST)
