"""The end of a round: the cards left in each hand, what each hand is worth, and the sum."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from core.cards import Cards, in_order, points
from tgbot.pictures.canvas import Box, Canvas
from tgbot.pictures.faces import card_height, paint_small_card
from tgbot.pictures.lettering import lettering
from tgbot.pictures.panels import MARGIN, PANEL_WIDTH, paint_panel, paint_pill
from tgbot.pictures.themes import Theme, theme_named

MAX_HANDS = 9
MAX_CARDS = 108

_CARD_WIDTHS = (104, 96, 82, 72, 64, 57, 48, 40, 32, 24)
_ROWS_HEIGHT = 940  # A much taller picture would be shown narrower.
_LOWEST_ROW = 68
_PADDING = 22
_POINTS_WIDTH = 170
_CARDS_WIDTH = PANEL_WIDTH - _PADDING - _POINTS_WIDTH
_SUM_HEIGHT = 104


@dataclass(frozen=True, slots=True)
class _Layout:
    """Cards never overlap: a long hand wraps, and they all shrink until the picture fits."""

    card_width: int

    @property
    def gap(self) -> int:
        return self.card_width // 10

    @property
    def per_line(self) -> int:
        return (_CARDS_WIDTH + self.gap) // (self.card_width + self.gap)

    @property
    def line_height(self) -> int:
        return card_height(self.card_width) + self.gap

    def cards_height(self, hand: Cards) -> int:
        return ceil(len(hand) / self.per_line) * self.line_height - self.gap

    def row_height(self, hand: Cards) -> int:
        return max(_LOWEST_ROW, self.cards_height(hand) + 2 * self.gap + 14)

    def height(self, hands: Sequence[Cards]) -> int:
        return sum(self.row_height(hand) + self.gap + 4 for hand in hands)


def draw_round(hands: Sequence[Cards], theme: str, held: Sequence[int] = ()) -> bytes:
    """A row for each hand, in the order given.

    `held` is each side's points in a blocked round, which has no hands to show if it is a tie.
    """
    if not (hands or held) or len(hands) > MAX_HANDS or any(len(one) > MAX_CARDS for one in hands):
        raise ValueError(f"a round shows 1 to {MAX_HANDS} hands of at most {MAX_CARDS} cards")
    look = theme_named(theme)
    layout = _layout_for(hands)
    canvas = look.backdrop(layout.height(hands) + _SUM_HEIGHT + 2 * MARGIN + 4)
    for n, hand in enumerate(hands):
        top = MARGIN + layout.height(hands[:n])
        _paint_row(
            canvas, hand, Box(MARGIN, top, PANEL_WIDTH, layout.row_height(hand)), layout, look
        )
    _paint_sum(canvas, sum(map(points, hands)), MARGIN + layout.height(hands), look)
    if held:
        _paint_lowest_two(canvas, held, MARGIN + layout.height(hands), look)
    return canvas.jpeg()


def _layout_for(hands: Sequence[Cards]) -> _Layout:
    layouts = [_Layout(width) for width in _CARD_WIDTHS]
    fitting = [layout for layout in layouts if layout.height(hands) <= _ROWS_HEIGHT]
    longest = max(map(len, hands), default=0)
    # A hand reads best on one line, as long as its cards stay large.
    unwrapped = [one for one in fitting if one.per_line >= longest and one.card_width >= 64]
    moderate = [one for one in fitting if one.card_width <= 72]
    return (unwrapped or moderate or layouts[-1:])[0]


def _paint_row(canvas: Canvas, hand: Cards, box: Box, layout: _Layout, theme: Theme) -> None:
    paint_panel(canvas, box, theme)
    width = layout.card_width
    first_x = box.left + _PADDING + width // 2
    first_y = box.top + (box.height - layout.cards_height(hand) + card_height(width)) // 2
    for n, card in enumerate(in_order(hand)):
        line, place = divmod(n, layout.per_line)
        centre = (first_x + place * (width + layout.gap), first_y + line * layout.line_height)
        paint_small_card(canvas, card, centre, width, theme)
    worth = lettering(str(points(hand)), min(76, box.height - 20), _POINTS_WIDTH - 44)
    canvas.stamp_up_to(worth, (box.right - 32, box.centre[1]), theme.text)


def _paint_lowest_two(canvas: Canvas, held: Sequence[int], top: int, theme: Theme) -> None:
    least, runner_up, *_ = sorted(held)
    figures = lettering(f"{least} {'<' if least < runner_up else '='} {runner_up}", 64)
    box = Box(MARGIN, top + 8, figures.width + 72, _SUM_HEIGHT)
    paint_panel(canvas, box, theme)
    canvas.stamp(figures, box.centre, theme.text)


def _paint_sum(canvas: Canvas, total: int, top: int, theme: Theme) -> None:
    figure = lettering(f"= {total}", 92)
    width = figure.width + 72
    box = Box(MARGIN + PANEL_WIDTH - width, top + 8, width, _SUM_HEIGHT)
    paint_pill(canvas, box.inset(-5), theme.on_accent)
    paint_pill(canvas, box, theme.accent)
    canvas.stamp(figure, box.centre, theme.on_accent)
