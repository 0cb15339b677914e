"""The Swiss system: from the top down, each pair meets the nearest one that it has not met."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from core.tournament.pairs import Pair
from core.tournament.rounds import Meeting, Round
from core.tournament.standings import standings


class _Plan(NamedTuple):
    rematches: int
    meetings: tuple[Meeting, ...] = ()
    bye: int | None = None


def next_round(pairs: Sequence[Pair], rounds: Sequence[Round]) -> Round | None:
    """None when too few are left, or someone would need a second bye."""
    ranked = tuple(line.pair for line in standings(pairs, rounds) if pairs[line.pair].is_in)
    if len(ranked) < 2:
        return None
    plan_for = _planner(Counter(frozenset(one.pairs) for past in rounds for one in past.meetings))
    if len(ranked) % 2 == 0:
        return Round(plan_for(ranked).meetings)
    had_one = {past.bye for past in rounds}
    lowest_first = [pair for pair in reversed(ranked) if pair not in had_one]
    if not lowest_first:
        return None
    plan = _best(plan_for(_but(ranked, bye))._replace(bye=bye) for bye in lowest_first)
    return Round(plan.meetings, plan.bye)


def _planner(met: Counter[frozenset[int]]) -> Callable[[tuple[int, ...]], _Plan]:
    # After r rounds, any 2r + 2 pairs or more can be matched with no rematch (Dirac's theorem). So
    # the search only ever turns back among the last 2r, however large the tournament.
    @cache
    def plan_for(ranked: tuple[int, ...]) -> _Plan:
        if not ranked:
            return _Plan(0)
        top, rest = ranked[0], ranked[1:]
        strangers_first = sorted(rest, key=lambda other: met[frozenset((top, other))])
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
