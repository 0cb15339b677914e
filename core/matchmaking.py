"""Who plays with whom, among strangers who are waiting for a match."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from operator import attrgetter
from typing import NamedTuple

from core.lobby import Seats
from core.players import MatchView, Player, Presence
from core.progress.skill import UNKNOWN
from core.rules import PAIRS
from core.seats import Standing, standing

TABLE_SIZE = len(PAIRS)
FORGIVEN = 1
LONGEST_DELAY_IN_WAITS = 16

# The three ways to part four into two pairs, each as an order of seats.
_SEATINGS = [one for one in permutations(range(TABLE_SIZE)) if one[0] == 0 and one[1] < one[3]]


class Seeker(NamedTuple):
    id: int
    skill: float
    # From when they may be dealt in, and from when computers may fill their table.
    ready_at: float
    due_at: float


def pair(seekers: Iterable[Seeker], now: float) -> list[Seats]:
    """The tables to deal now. Should there be no room for all, the first have waited longest."""
    ready = sorted((one for one in seekers if one.ready_at <= now), key=attrgetter("ready_at"))
    in_fours = len(ready) - len(ready) % TABLE_SIZE
    by_skill, latest = sorted(ready[:in_fours], key=attrgetter("skill")), ready[in_fours:]
    tables = [by_skill[first : first + TABLE_SIZE] for first in range(0, in_fours, TABLE_SIZE)]
    tables.sort(key=lambda table: min(one.ready_at for one in table))
    if any(one.due_at <= now for one in latest):
        tables.append(latest)
    return list(map(_balanced, tables))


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


def _balanced(people: Sequence[Seeker]) -> Seats:
    padded = [*people, *[None] * (TABLE_SIZE - len(people))]
    seatings = ([padded[place] for place in order] for order in _SEATINGS)
    return tuple(one and one.id for one in min(seatings, key=_imbalance))


def _imbalance(seats: Sequence[Seeker | None]) -> tuple[int, float]:
    """People count before skill: a match is rated only if both sides have one."""
    people, skill = 0, 0.0
    for team, one in zip(PAIRS, seats, strict=True):
        sign = 1 if team else -1
        people += sign * (one is not None)
        skill += sign * (one.skill if one else UNKNOWN.mu)
    return abs(people), abs(skill)
