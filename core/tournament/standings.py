"""Who leads: by wins, then by the opponents' wins, then by the difference in points."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.tournament.pairs import Pair
from core.tournament.rounds import Outcome, Round


class Line(NamedTuple):
    pair: int
    # A bye is a win.
    wins: int
    losses: int
    opponents_wins: int
    points_for: int
    points_against: int

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against


class _Result(NamedTuple):
    """One pair's side of a meeting."""

    pair: int
    opponent: int
    has_won: bool
    points_for: int
    points_against: int


def standings(pairs: Sequence[Pair], rounds: Sequence[Round]) -> list[Line]:
    """Best first. The draw settles a full tie, and pairs that are out come last."""
    results = [
        result
        for one in rounds
        for meeting in one.meetings
        if meeting.outcome
        for result in _both_sides(meeting.pairs, meeting.outcome)
    ]
    wins = Counter(result.pair for result in results if result.has_won)
    wins.update(one.bye for one in rounds if one.bye is not None)

    def line(pair: int) -> Line:
        own = [result for result in results if result.pair == pair]
        return Line(
            pair,
            wins=wins[pair],
            losses=sum(not result.has_won for result in own),
            opponents_wins=sum(wins[result.opponent] for result in own),
            points_for=sum(result.points_for for result in own),
            points_against=sum(result.points_against for result in own),
        )

    return sorted(
        map(line, range(len(pairs))),
        key=lambda one: (
            not pairs[one.pair].is_in,
            -one.wins,
            -one.opponents_wins,
            -one.difference,
        ),
    )


def _both_sides(pairs: tuple[int, int], outcome: Outcome) -> Iterator[_Result]:
    for side, other in ((0, 1), (1, 0)):
        points = outcome.points[side], outcome.points[other]
        yield _Result(pairs[side], pairs[other], outcome.winner == side, *points)
