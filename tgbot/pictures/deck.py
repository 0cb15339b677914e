"""The whole deck: every face, how many of each there are, and what each is worth."""

from collections.abc import Sequence
from itertools import groupby

from core.cards import ANY_COLOUR, COLOURS, DECK, FACES, SKIP, Card, Cards
from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.faces import card_height, paint_small_card
from tgbot.pictures.lettering import lettering
from tgbot.pictures.panels import MARGIN, PANEL_WIDTH, paint_divider, paint_panel, paint_pill
from tgbot.pictures.themes import Theme, theme_named

_GAP = 16
_HEADING, _FOOTING = 72, 84


def draw_deck(theme: str) -> bytes:
    """Above the cards stands how many there are of each; below them, their points."""
    look = theme_named(theme)
    numbers = Box(MARGIN, MARGIN, PANEL_WIDTH, _HEADING + 4 * _step(70)[1] + _FOOTING)
    actions = Box(MARGIN, numbers.bottom + _GAP, 500, _HEADING + 2 * _step(70)[1] + _FOOTING)
    wilds = actions._replace(left=actions.right + _GAP, width=PANEL_WIDTH - actions.width - _GAP)
    canvas = look.backdrop(actions.bottom + MARGIN)

    by_colour = [tuple(face for face in FACES if face.colour is colour) for colour in COLOURS]
    red, blue, green, yellow = (faces[SKIP:ANY_COLOUR] for faces in by_colour)
    _paint_group(canvas, [faces[:SKIP] for faces in by_colour], numbers, 70, look)
    _paint_group(canvas, [red + blue, green + yellow], actions, 70, look)
    _paint_group(canvas, [tuple(face for face in FACES if face.is_wild)], wilds, 128, look)
    return canvas.jpeg()


def _step(card_width: int) -> tuple[int, int]:
    return card_width + 8, card_height(card_width) + 8


def _paint_group(canvas: Canvas, rows: Sequence[Cards], box: Box, width: int, theme: Theme) -> None:
    paint_panel(canvas, box, theme)
    across, down = _step(width)
    xs = _spread(box.centre[0], across, len(rows[0]))
    ys = _spread(box.centre[1] + (_HEADING - _FOOTING) / 2, down, len(rows))
    for row, y in zip(rows, ys, strict=True):
        for card, x in zip(row, xs, strict=True):
            paint_small_card(canvas, card, (x, y), width, theme)
    columns = list(zip(rows[0], xs, strict=True))
    for copies, run in groupby(columns, key=lambda column: DECK.count(column[0])):
        _paint_copies(canvas, copies, [x for _, x in run], width, box.top + 42, theme)
    _paint_points(canvas, rows[0], (box.centre[0], box.bottom - 46), theme)


def _spread(middle: float, step: int, count: int) -> list[float]:
    return [middle + step * (n - (count - 1) / 2) for n in range(count)]


def _paint_copies(
    canvas: Canvas, copies: int, xs: Sequence[float], width: int, y: int, theme: Theme
) -> None:
    """The count, on a line that spans the columns it speaks for."""
    label = lettering(f"×{copies}", 46)
    middle = (xs[0] + xs[-1]) / 2
    canvas.stamp(label, (middle, y), theme.text)
    if len(xs) > 1:
        reach = (xs[-1] - xs[0] + width) / 2
        paint_divider(canvas, round(middle - reach), round(middle - 36), y, theme)
        paint_divider(canvas, round(middle + 36), round(middle + reach), y, theme)


def _paint_points(
    canvas: Canvas, cards: Sequence[Card], centre: tuple[float, int], theme: Theme
) -> None:
    least, most = min(card.points for card in cards), max(card.points for card in cards)
    label = lettering(f"= {most}" if least == most else f"= {least} … {most}", 44)
    width = label.width + 48
    pill = Box(round(centre[0] - width / 2), centre[1] - 27, width, 54)
    paint_pill(canvas, pill, theme.accent)
    canvas.stamp(label, pill.centre, theme.on_accent)
