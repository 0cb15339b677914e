"""The Swiss system: from the top down, each pair meets the nearest one that it has not met."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from core.tournament.pairs import Pair
from core.tournament.rounds import Meeting, Round
from core.tournament.standings import Line, standings


class _Plan(NamedTuple):
    rematches: int
    meetings: tuple[Meeting, ...] = ()
    bye: int | None = None


def next_round(pairs: Sequence[Pair], rounds: Sequence[Round]) -> Round:
    """Where no pair can fairly have the bye, one that is out makes up the numbers, and forfeits."""
    lines = standings(pairs, rounds)
    still_in = [line for line in lines if pairs[line.pair].is_in]
    ranked = tuple(line.pair for line in still_in)
    unbeaten = {line.pair for line in still_in if line.wins == len(rounds)}
    met = Counter(frozenset(one.pairs) for past in rounds for one in past.meetings)
    plan_for = _planner(met, unbeaten)
    if len(ranked) % 2 == 0:
        plan = plan_for(ranked)
    elif byes := _may_have_the_bye(still_in, rounds, unbeaten):
        plan = _best(plan_for(_but(ranked, bye))._replace(bye=bye) for bye in byes)
    else:
        out = (line.pair for line in reversed(lines) if line.pair not in ranked)
        plan = _best(plan_for((*ranked, pair)) for pair in out)
    return Round(plan.meetings, plan.bye)


def _may_have_the_bye(
    lines: Sequence[Line], rounds: Sequence[Round], unbeaten: Collection[int]
) -> list[int]:
    """The lowest first. A bye is a win, so staying away must not be the way to one."""
    barred = {past.bye for past in rounds}.union(() if len(unbeaten) % 2 else unbeaten)
    lowest_first = [line for line in reversed(lines) if line.pair not in barred and len(lines) > 1]
    return [line.pair for line in sorted(lowest_first, key=lambda line: line.absences)]


def _planner(
    met: Counter[frozenset[int]], unbeaten: Collection[int]
) -> Callable[[tuple[int, ...]], _Plan]:
    # After r rounds, any 2r + 2 pairs or more can be matched with no rematch (Dirac's theorem). So
    # the search only ever turns back among the last 2r, however large the tournament.
    @cache
    def plan_for(ranked: tuple[int, ...]) -> _Plan:
        if not ranked:
            return _Plan(0)
        top, rest = ranked[0], ranked[1:]
        # The unbeaten, who rank first, always meet each other: each round halves their number.
        rivals = [other for other in rest if other in unbeaten] or rest
        strangers_first = sorted(rivals, key=lambda other: met[frozenset((top, other))])
        return _best(meeting(top, other, _but(rest, other)) for other in strangers_first)

    def meeting(top: int, other: int, rest: tuple[int, ...]) -> _Plan:
        below = plan_for(rest)
        rematches = below.rematches + met[frozenset((top, other))]
        return _Plan(rematches, (Meeting((top, other)), *below.meetings))

    return plan_for


def _best(plans: Iterable[_Plan]) -> _Plan:
    """The first of those with the fewest rematches."""
    flawed = []
    for plan in plans:
        if not plan.rematches:
            return plan
        flawed.append(plan)
    return min(flawed, key=lambda plan: plan.rematches)


def _but(ranked: tuple[int, ...], pair: int) -> tuple[int, ...]:
    return tuple(other for other in ranked if other != pair)
