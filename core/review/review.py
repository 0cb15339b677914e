"""A record, played again a stretch at a time, so that whoever asks can pause in between."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from core.cards import Cards, in_order
from core.deal import dealt
from core.engine import apply
from core.events import Event, RoundWon
from core.game import Game
from core.record import Move, Record, steps
from core.review.verdicts import Verdict, can_judge
from core.view import View, view

# Moves. Weighing so many takes a few milliseconds.
STRETCH = 32
# A replay is handed out so many moves at a time.
PAGE = 3 * STRETCH


class RoundEnd(NamedTuple):
    # The number of the move that ended it.
    number: int
    result: RoundWon
    scores: tuple[int, ...]


class OpenPosition(NamedTuple):
    """The table after a move, with every hand face up. The first deal comes after move 0."""

    number: int
    move: Move | None
    events: Sequence[Event]
    view: View
    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class Review:
    rounds: Sequence[RoundEnd]
    # The last position, as an onlooker sees it.
    end: View
    # By seat. None at a table that the master cannot judge.
    verdicts: tuple[Verdict, ...] | None
    _moves: Sequence[Move]
    # The position at which each page starts.
    _bookmarks: Sequence[Game]

    @property
    def length(self) -> int:
        return len(self._moves)

    def page(self, number: int) -> Iterator[OpenPosition]:
        """The positions around that move's."""
        page = max(0, min(number, self.length) - 1) // PAGE
        game, first = self._bookmarks[page], page * PAGE
        if not first:
            yield _opened(0, None, [dealt(game)], game)
        for place, move in enumerate(self._moves[first : first + PAGE], first + 1):
            game, events = apply(game, move.seat, move.action)
            yield _opened(place, move, events, game)


def reviewing(record: Record) -> Iterator[Review | None]:
    """None after each stretch, and then the review. Raises Refused at an illegal move."""
    game, judge, number = record.opening(), None, 0
    if can_judge(record.teams, record.rules):
        from core.review.judge import Judge  # It brings numpy.

        judge = Judge(game)
    rounds: list[RoundEnd] = []
    bookmarks, ahead = [game], steps(record)
    while stretch := list(islice(ahead, STRETCH)):
        for _, _, events, game in stretch:
            number += 1
            results = (event for event in events if isinstance(event, RoundWon))
            rounds += (RoundEnd(number, result, game.scores) for result in results)
        if number % PAGE == 0:
            bookmarks.append(game)
        if judge:
            judge.follow(stretch)
        yield None
    verdicts = judge.verdicts(game) if judge else None
    yield Review(rounds, view(game, None), verdicts, record.moves, bookmarks)


def review(record: Record) -> Review:
    return next(filter(None, reviewing(record)))


def _opened(number: int, move: Move | None, events: Sequence[Event], game: Game) -> OpenPosition:
    return OpenPosition(number, move, events, view(game, None), tuple(map(in_order, game.hands)))
