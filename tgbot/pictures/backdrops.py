"""What lies behind the cards: a function for each theme, from a height to a painted canvas."""

from math import sin

from core.cards import COLOURS
from tgbot.pictures.canvas import WIDTH, Canvas
from tgbot.pictures.stencils import Knife, Point, Stencil, disc, kept, polar
from tgbot.pictures.symbols import shape

# Steps that scatter points evenly and never repeat (the plastic number's powers).
_SCATTER = (0.7548776662, 0.5698402910)


def baize(height: int) -> Canvas:
    canvas = Canvas(height, ("#17785c", "#0f5f4b", "#0a4339"))
    for row, y in enumerate(range(0, height + 45, 45)):
        for column, x in enumerate(range(45 * (row % 2), WIDTH + 45, 90)):
            canvas.stamp(shape(COLOURS[(row + column) % 4], 24), (x, y), "#bfffe0", 0.1)
    return canvas


def tiles(height: int) -> Canvas:
    canvas = Canvas(height, ("#f7f6ee", "#f7f6ee"))
    canvas.tile(_azulejo(150), "#1c47a3", ground="#f7f6ee")
    return canvas


def night_sky(height: int) -> Canvas:
    canvas = Canvas(height, ("#060719", "#111340", "#2a1d63"))
    for n in range(height // 3):
        at = ((n * _SCATTER[0] + sin(n) / 30) % 1 * WIDTH, n * _SCATTER[1] % 1 * height)
        star = _sparkle(14 + n % 3 * 5) if n % 11 == 0 else disc(2 + n % 3)
        canvas.stamp(star, at, "#dfe3ff", 0.35 + n % 5 * 0.13)
    canvas.stamp(_crescent(60), (516, 70), "#fff1c2")
    return canvas


def dusk(height: int) -> Canvas:
    canvas = Canvas(height, ("#4a2380", "#b8377f", "#fb6a5e", "#ffb35c", "#ffd98a"))
    canvas.stamp(disc(220), (512, height - 78), "#fff0b8", 0.3)
    canvas.stamp(disc(150), (512, height - 78), ("#fffbe0", "#ffd873"))
    for n, colour in enumerate(("#d9527a", "#93307a", "#4d1d63")):
        wave = _wave(100 - 28 * n, phase=2 * n)
        canvas.stamp(wave, (WIDTH / 2, height - wave.height / 2), colour)
    return canvas


@kept
def _azulejo(size: int) -> Stencil:
    """A flower in a lattice. The corners of four tiles meet in a second flower."""
    knife = Knife(size)
    for corner in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        knife.disc(corner, 0.74)
        knife.ring(corner, 0.66, 0.035, fill=0)
        knife.ring(corner, 0.86, 0.06, fill=120)
        for degrees in range(0, 360, 45):
            knife.polygon(_petal(corner, degrees, 0.14, 0.56, 0.1), fill=0)
        knife.disc(corner, 0.09, fill=0)
    for degrees in range(0, 360, 90):
        knife.polygon(_petal((0, 0), degrees, 0.12, 0.8, 0.17))
        knife.polygon(_petal((0, 0), degrees, 0.26, 0.62, 0.05), fill=60)
        knife.polygon(_petal((0, 0), degrees + 45, 0.16, 0.5, 0.075), fill=140)
        knife.disc(polar(1, degrees), 0.085)
    knife.disc((0, 0), 0.08)
    knife.line([(-1, 1), (-1, -1), (1, -1)], 0.03, fill=70)
    return knife.lift()


def _petal(flower: Point, degrees: float, start: float, end: float, girth: float) -> list[Point]:
    def edge(along: float, side: int) -> Point:
        spine = polar(start + (end - start) * along, degrees, flower)
        return polar(girth * 4 * along * (1 - along), degrees + 90 * side, spine)

    steps = [n / 12 for n in range(13)]
    return [*(edge(step, 1) for step in steps), *(edge(step, -1) for step in reversed(steps))]


@kept
def _sparkle(size: int) -> Stencil:
    knife = Knife(size)
    knife.polygon([polar(0.22 if n % 2 else 1, 45 * n) for n in range(8)])
    return knife.lift()


@kept
def _crescent(size: int) -> Stencil:
    knife = Knife(size)
    knife.disc((0, 0), 0.95)
    knife.disc((-0.42, -0.26), 0.82, fill=0)
    return knife.lift()


@kept
def _wave(height: int, phase: int) -> Stencil:
    knife = Knife(WIDTH, height)
    floor, swell = height / WIDTH, 0.018
    crest = [(n / 80, swell * (1 + sin(n / 9 + phase)) - floor) for n in range(-80, 81)]
    knife.polygon([*crest, (1, floor), (-1, floor)])
    return knife.lift()
