"""Who leads: by wins, then by the opponents' wins, then by the difference in points.

Places follow from results alone, so nobody's changes when someone withdraws or is removed.
"""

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
    # The rounds that it forfeited, or missed by being out.
    absences: int
    never_came: bool
    opponents_wins: int
    points_for: int
    points_against: int

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against


class _Result(NamedTuple):
    """One pair's side of a meeting."""

    opponent: int
    side: int
    outcome: Outcome


def standings(pairs: Sequence[Pair], rounds: Sequence[Round]) -> list[Line]:
    """Best first. The draw settles a full tie."""
    results = [list(_results_of(pair, rounds)) for pair in range(len(pairs))]
    byes = Counter(one.bye for one in rounds)
    wins = [byes[n] + sum(r.outcome.winner == r.side for r in own) for n, own in enumerate(results)]
    missed = [len(rounds) - byes[n] - len(own) for n, own in enumerate(results)]
    # A pair that is out is taken to win every other round, or its going would cost those it met.
    strength = [won + (unplayed + 1) // 2 for won, unplayed in zip(wins, missed, strict=True)]

    def line(pair: int) -> Line:
        own = results[pair]
        absences = missed[pair] + sum(one.outcome.is_forfeited_by(one.side) for one in own)
        has_come = pairs[pair].began_as_computers or any(
            one.outcome.has_seen(one.side) for one in own
        )
        return Line(
            pair,
            wins=wins[pair],
            losses=sum(one.outcome.is_lost_by(one.side) for one in own),
            absences=absences,
            never_came=bool(absences) and not has_come,
            opponents_wins=sum(strength[one.opponent] for one in own),
            points_for=sum(one.outcome.points[one.side] for one in own),
            points_against=sum(one.outcome.points[1 - one.side] for one in own),
        )

    return sorted(map(line, range(len(pairs))), key=_rank)


def _rank(line: Line) -> tuple[int, ...]:
    # Absences come before the tie-breaks, which a forfeit could flatter: it concedes few points.
    return line.never_came, -line.wins, line.absences, -line.opponents_wins, -line.difference


def _results_of(pair: int, rounds: Sequence[Round]) -> Iterator[_Result]:
    for one in rounds:
        if (meeting := one.meeting_of(pair)) and meeting.outcome:
            side = meeting.pairs.index(pair)
            yield _Result(meeting.pairs[1 - side], side, meeting.outcome)
