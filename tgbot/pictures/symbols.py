"""The game's signs: a shape for each colour, a mark for each rank, the rainbow, the arrows."""

from PIL import Image

from core.cards import PLUS_FOUR, PLUS_TWO, REVERSE, SKIP, Colour
from tgbot.pictures.lettering import lettering
from tgbot.pictures.stencils import Knife, Point, Stencil, kept, polar

RAINBOW = (Colour.RED, Colour.YELLOW, Colour.GREEN, Colour.BLUE)

_DIAMOND = ((0, -0.88), (0.84, 0), (0, 0.88), (-0.84, 0))
_STAR = tuple(polar(0.52 if n % 2 else 0.92, 36 * n - 90, (0, 0.05)) for n in range(10))
_HEART_LOBE = tuple(polar(0.43, degrees, (0.39, -0.26)) for degrees in range(-155, 46, 4))
_HEART = (*_HEART_LOBE, (0, 0.77), *((-x, y) for x, y in reversed(_HEART_LOBE)))
_OUTLINES = {Colour.BLUE: _DIAMOND, Colour.GREEN: _HEART, Colour.YELLOW: _STAR}
_ROUNDING = 0.1


@kept
def shape(colour: Colour, size: int) -> Stencil:
    knife = Knife(size)
    if colour is Colour.RED:
        knife.disc((0, 0), 0.9)
    else:
        knife.polygon(_OUTLINES[colour], _ROUNDING)
    return knife.lift()


@kept
def rank_mark(rank: int, size: int) -> Stencil:
    """About `size` high."""
    if rank == SKIP:
        return _skip(round(size * 1.14))
    if rank == REVERSE:
        return _reverse(round(size * 1.14))
    if rank == PLUS_TWO:
        return lettering("+2", round(size * 1.2))
    if rank == PLUS_FOUR:
        return lettering("+4", round(size * 1.3))
    return lettering(str(rank), round(size * 1.5))


@kept
def rainbow_band(band: int, width: int) -> Stencil:
    """One arch of the rainbow, counted from the outside."""
    knife = Knife(width)
    knife.ring((0, 0), 1 - 0.19 * band, 0.165)
    return knife.lift().crop((0, 0, width, width // 2))


@kept
def orbit(direction: int, size: int) -> Stencil:
    """Two arrows that chase each other round a card."""
    knife = Knife(size)
    radius, sweep, steps = 0.82, 58, 400
    for tail in (-38, 142):
        for step in range(steps):
            along = step / steps
            knife.disc(polar(radius, tail + sweep * along), 0.018 + 0.034 * along)
        neck = tail + sweep
        knife.polygon(_arrowhead(polar(radius, neck), neck + 95, 0.19, 0.115), 0.022)
    clockwise = knife.lift()
    return clockwise if direction == 1 else clockwise.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


@kept
def tick(size: int) -> Stencil:
    knife = Knife(size)
    knife.line([(-0.72, 0.06), (-0.22, 0.56), (0.72, -0.5)], 0.42)
    return knife.lift()


@kept
def cross(size: int) -> Stencil:
    knife = Knife(size)
    for side in (-0.7, 0.7):
        knife.line([(side, -0.7), (-side, 0.7)], 0.42)
    return knife.lift()


def _skip(size: int) -> Stencil:
    knife = Knife(size)
    knife.ring((0, 0), 0.98, 0.29)
    knife.line([polar(0.8, -45), polar(0.8, 135)], 0.28)
    return knife.lift()


def _reverse(size: int) -> Stencil:
    knife = Knife(size)
    for way in (1, -1):
        y = -0.46 * way
        knife.line([(-0.72 * way, y), (0.4 * way, y)], 0.3)
        knife.polygon(_arrowhead((0.36 * way, y), 90 - 90 * way, 0.54, 0.42), 0.06)
    return knife.lift()


def _arrowhead(base: Point, heading: float, length: float, spread: float) -> list[Point]:
    return [
        polar(spread, heading - 90, base),
        polar(length, heading, base),
        polar(spread, heading + 90, base),
    ]
