"""Who plays with whom, among strangers who are waiting for a match."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations
from typing import NamedTuple

from core.lobby import Seats
from core.players import MatchView, Player, Presence
from core.progress.skill import UNKNOWN
from core.rules import PAIRS
from core.seats import Standing, standing

TABLE_SIZE = len(PAIRS)
FORGIVEN = 1
LONGEST_DELAY_IN_WAITS = 16
# A table is sought among so many of the next in line, which bounds the search in a long queue.
WITHIN_REACH = 24

# The three ways to part four into two pairs, each as an order of seats.
_SEATINGS = [one for one in permutations(range(TABLE_SIZE)) if one[0] == 0 and one[1] < one[3]]

Couples = Iterable[tuple[int, int]]


class Seeker(NamedTuple):
    id: int
    skill: float
    # From when they may be dealt in, and from when computers may fill their table.
    ready_at: float
    due_at: float


@dataclass(eq=False, slots=True)
class _Party:
    """One person, or two who are dealt in as partners or not at all."""

    people: tuple[Seeker, ...]
    skill: float
    ready_at: float
    due_at: float
    # The ids of those whom it must not meet.
    shunned: frozenset[int]


_Table = list[_Party]


def pair(
    seekers: Iterable[Seeker], now: float, *, together: Couples = (), apart: Couples = ()
) -> list[Seats]:
    """The tables to deal now. Should there be no room for all, the first have waited longest.

    Each two ids in `together` are partners, and each two in `apart` never share a table.
    """
    ready = [one for one in _parties(seekers, together, apart) if one.ready_at <= now]
    tables, waiting = _full_tables(sorted(ready, key=lambda party: party.ready_at))
    # Waiting decides who plays, and skill only who meets whom.
    playing = (party for table in tables for party in table)
    alike, left_out = _full_tables(sorted(playing, key=lambda party: party.skill))
    tables = sorted(tables if left_out else alike, key=lambda it: min(one.ready_at for one in it))
    return [_balanced(table) for table in (*tables, *_short_tables(waiting, now))]


def delay_in_waits(abandoned: int) -> int:
    """How many ordinary waits someone sits out first, for the matches abandoned lately."""
    return min(1 << abandoned - FORGIVEN, LONGEST_DELAY_IN_WAITS) if abandoned > FORGIVEN else 0


def has_abandoned(match: MatchView, player: Player) -> bool:
    """Whether it is their loss, or they saw their cards and at once walked out on people.

    Someone whose turn has been played for them was not there for the deal, and may go freely.
    """
    if standing(match, player) is Standing.LEFT:
        return True
    has_walked_out = player.presence is Presence.LEFT and len(match.players) > 1
    return has_walked_out and not any(
        move.auto and move.seat == player.seat for move in match.moves
    )


def _parties(seekers: Iterable[Seeker], together: Couples, apart: Couples) -> Iterator[_Party]:
    """Someone whose partner is not among the seekers is left out."""
    partners = {one: other for two in together for one, other in (two, two[::-1])}
    shunned: dict[int, set[int]] = {}
    for this, that in (way for two in apart for way in (two, two[::-1])):
        shunned.setdefault(this, set()).add(that)
    remaining = {one.id: one for one in seekers}
    for one in list(remaining.values()):
        shuns = frozenset(shunned.get(one.id, ()))
        if one.id not in partners:
            yield _Party((one,), one.skill, one.ready_at, one.due_at, shuns)
        elif remaining.pop(one.id, None) and (mate := remaining.pop(partners[one.id], None)):
            times = max(one.ready_at, mate.ready_at), max(one.due_at, mate.due_at)
            shuns = shuns.union(shunned.get(mate.id, ()))
            yield _Party((one, mate), (one.skill + mate.skill) / 2, *times, shuns)


def _full_tables(in_order: list[_Party]) -> tuple[list[_Table], list[_Party]]:
    """Each in turn gets the first in line who make four with them. The rest are returned."""
    tables, passed_over, line = [], [], deque(in_order)
    while line:
        first = line.popleft()
        if table := _filled([first], list(islice(line, WITHIN_REACH)), TABLE_SIZE):
            tables.append(table)
            for party in table[1:]:
                line.remove(party)
        else:
            passed_over.append(first)
    return tables, passed_over


def _short_tables(waiting: list[_Party], now: float) -> Iterator[_Table]:
    """Whoever's wait is up plays, with as many of the others as may join them."""
    while due := next((one for one in waiting if one.due_at <= now), None):
        others = [one for one in waiting if one is not due][:WITHIN_REACH]
        largest_first = (_filled([due], others, size) for size in range(TABLE_SIZE, 0, -1))
        yield (table := next(filter(None, largest_first)))
        waiting = [one for one in waiting if one not in table]


def _filled(table: _Table, others: Sequence[_Party], size: int) -> _Table | None:
    """The table with the earliest of the others who bring it to just that many people."""
    seated = [one.id for party in table for one in party.people]
    if len(seated) >= size:
        return table if len(seated) == size else None
    for place, party in enumerate(others, 1):
        may_join = party.shunned.isdisjoint(seated)
        if may_join and (found := _filled([*table, party], others[place:], size)):
            return found
    return None


def _balanced(table: _Table) -> Seats:
    """The most even sides that split no pair."""
    longest_first = sorted(table, key=lambda party: -len(party.people))
    people = [one for party in longest_first for one in party.people]
    padded = [*people, *[None] * (TABLE_SIZE - len(people))]
    has_a_pair = len(longest_first[0].people) > 1
    orders = [order for order in _SEATINGS if order[2] == 1 or not has_a_pair]
    seatings = ([padded[place] for place in order] for order in orders)
    return tuple(one and one.id for one in min(seatings, key=_imbalance))


def _imbalance(seats: Sequence[Seeker | None]) -> tuple[int, float]:
    """People count before skill: a match is rated only if both sides have one."""
    people, skill = 0, 0.0
    for team, one in zip(PAIRS, seats, strict=True):
        sign = 1 if team else -1
        people += sign * (one is not None)
        skill += sign * (one.skill if one else UNKNOWN.mu)
    return abs(people), abs(skill)
