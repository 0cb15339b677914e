"""A tournament's standings after a round, and its podium."""

from collections.abc import Sequence
from typing import NamedTuple

from core.cards import COLOURS
from tgbot.pictures.canvas import WIDTH, Box, Canvas
from tgbot.pictures.lettering import Room, fitted, lettering
from tgbot.pictures.panels import MARGIN, PANEL_WIDTH, paint_divider, paint_panel
from tgbot.pictures.stencils import Point, Stencil, disc, rounded
from tgbot.pictures.symbols import shape
from tgbot.pictures.themes import Theme, theme_named

ROWS_SHOWN = 10

STANDINGS_HEADING = Room(44, 764)
COLUMN_TITLE = Room(20, 140, lines=2)
PODIUM_HEADING = Room(56, 764)
PODIUM_NAME = Room(46, 238)

# Gold, silver and bronze, each from its highlight to its shade.
_METALS = (("#ffe58a", "#e9a91d"), ("#f4f6f9", "#a9b2bf"), ("#f0b78a", "#b46a35"))
_ON_METAL = "#2b2110"
_PADDING = 32
_HEADING_HEIGHT = 170
_ROW_HEIGHT = 88
_PLACE_WIDTH, _NARROWEST_COLUMN, _GUTTER = 72, 88, 16
_PODIUM_HEIGHT = 860
_STEP_WIDTH = 250
# By place: its step's height, and how many steps it stands to the right of the middle.
_STEPS = ((250, 0), (190, -1), (150, 1))


class Entry(NamedTuple):
    names: tuple[str, ...]
    # What decides the order, the weightiest first.
    figures: tuple[str, ...]


def room_for_names(columns: Sequence[str]) -> Room:
    """In the standings, they have what the columns with these titles leave."""
    taken = sum(_column_width(fitted(title, COLUMN_TITLE)) + _GUTTER for title in columns)
    return Room(31, PANEL_WIDTH - 2 * _PADDING - _PLACE_WIDTH - taken)


def draw_standings(
    heading: str, columns: Sequence[str], entries: Sequence[Entry], theme: str
) -> bytes:
    """The first `ROWS_SHOWN`. Each figure's column has a title, of one line or two."""
    look, shown = theme_named(theme), entries[:ROWS_SHOWN]
    panel = Box(MARGIN, MARGIN, PANEL_WIDTH, _HEADING_HEIGHT + len(shown) * _ROW_HEIGHT + 16)
    canvas = look.backdrop(panel.bottom + MARGIN)
    paint_panel(canvas, panel, look)
    inner = panel.inset(_PADDING)
    canvas.stamp(fitted(heading, STANDINGS_HEADING), (WIDTH / 2, panel.top + 56), look.accent)
    cells = _paint_titles(canvas, inner._replace(height=_HEADING_HEIGHT - _PADDING), columns, look)
    room = room_for_names(columns)
    for index, entry in enumerate(shown):
        top = panel.top + _HEADING_HEIGHT + index * _ROW_HEIGHT
        row = inner._replace(top=top, height=_ROW_HEIGHT)
        _paint_row(canvas, row, cells, room, index, entry, look)
    return canvas.jpeg()


def draw_podium(heading: str, entries: Sequence[Entry], theme: str) -> bytes:
    look = theme_named(theme)
    canvas = look.backdrop(_PODIUM_HEIGHT)
    panel = canvas.box.inset(MARGIN)
    paint_panel(canvas, panel, look)
    inner = panel.inset(_PADDING)
    canvas.stamp(fitted(heading, PODIUM_HEADING), (WIDTH / 2, inner.top + 40), look.accent)
    for index, (entry, (height, offset)) in enumerate(zip(entries, _STEPS, strict=False)):
        left = (WIDTH - _STEP_WIDTH) // 2 + offset * (_STEP_WIDTH + 8)
        step = Box(left, inner.bottom - height, _STEP_WIDTH, height)
        _paint_step(canvas, step, index, entry, look)
    _paint_cup(canvas, (WIDTH / 2, inner.top + 200), look)
    return canvas.jpeg()


def _paint_titles(canvas: Canvas, box: Box, titles: Sequence[str], theme: Theme) -> list[Box]:
    """Returns their columns, which are narrow so as to leave room for the names."""
    columns, left = [], box.right + _GUTTER
    for title in reversed(titles):
        words = fitted(title, COLUMN_TITLE)
        width = _column_width(words)
        left -= width + _GUTTER
        columns.append(box._replace(left=left, width=width))
        canvas.stamp(words, (left + width / 2, box.bottom - 6 - words.height / 2), theme.quiet_text)
    return columns[::-1]


def _column_width(title: Stencil) -> int:
    return max(_NARROWEST_COLUMN, title.width)


def _paint_row(
    canvas: Canvas,
    box: Box,
    columns: Sequence[Box],
    room: Room,
    index: int,
    entry: Entry,
    theme: Theme,
) -> None:
    y, place = box.centre[1], lettering(str(index + 1), 36)
    paint_divider(canvas, box.left, box.right, box.top, theme)
    if index < len(_METALS):
        canvas.stamp(disc(54), (box.left + 28, y), _METALS[index])
    canvas.stamp(place, (box.left + 28, y), _ON_METAL if index < len(_METALS) else theme.quiet_text)
    for line, name in enumerate(entry.names):
        at = (box.left + _PLACE_WIDTH, y + 38 * line - 19 * (len(entry.names) - 1))
        canvas.stamp_from(fitted(name, room), at, theme.text)
    for column, figure in zip(columns, entry.figures, strict=True):
        colour = theme.accent if column is columns[0] else theme.text
        canvas.stamp(fitted(figure, Room(34, column.width)), (column.centre[0], y), colour)


def _paint_step(canvas: Canvas, box: Box, index: int, entry: Entry, theme: Theme) -> None:
    x, y = box.centre
    canvas.stamp(rounded(box.width, box.height, 18), box.centre, _METALS[index])
    canvas.stamp(lettering(str(index + 1), box.height // 2), (x, y - 18), _ON_METAL)
    canvas.stamp(lettering(entry.figures[0], 34), (x, box.bottom - 30), _ON_METAL, 0.75)
    room = PODIUM_NAME._replace(size=36) if index else PODIUM_NAME
    for line, name in enumerate(reversed(entry.names)):
        at = (x, box.top - room.size * (0.9 + 1.3 * line))
        canvas.stamp(fitted(name, room), at, theme.text)


def _paint_cup(canvas: Canvas, centre: Point, theme: Theme) -> None:
    (x, y), gold = centre, _METALS[0]
    for side in (-1, 1):
        canvas.stamp(disc(88, 13), (x + side * 72, y - 24), gold[1])
    canvas.stamp(rounded(28, 70, 8), (x, y + 74), gold[1])
    canvas.stamp(rounded(120, 28, 10), (x, y + 112), gold)
    canvas.stamp(_bowl(150, 136), (x, y - 12), gold)
    canvas.stamp(rounded(172, 18, 9), (x, y - 82), gold[0])
    confetti = ((-300, -40), (-200, 50), (200, 50), (300, -40))
    for colour, (dx, dy) in zip(COLOURS, confetti, strict=True):
        canvas.stamp(shape(colour, 60), (x + dx, y + dy), theme.suits[colour].tone)


def _bowl(width: int, height: int) -> Stencil:
    return rounded(width, 2 * height, width // 2).crop((0, height, width, 2 * height))
