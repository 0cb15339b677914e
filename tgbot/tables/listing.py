"""Finds the open tables that are in memory, by their group and by their people."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tgbot.tables.running import RunningTable
from tgbot.tables.table import Table
from tgbot.tables.view import Clock, Group

TABLES_IN_ONE_PLACE = 4
_WAITS = (Clock.LOBBY, Clock.KEPT_SEATS, Clock.UNATTENDED)
# A person, and whether the table is slow. Each may hold one slow seat and one other.
Claim = tuple[int, bool]


class _Entry(NamedTuple):
    claims: set[Claim]
    concerns: frozenset[int]


class Listing:
    def __init__(self) -> None:
        self._listed: dict[RunningTable, _Entry] = {}
        self._by_seat: dict[Claim, RunningTable] = {}
        # By the id of a person, which is positive, or of a group, which is negative.
        self._concerning: defaultdict[int, list[RunningTable]] = defaultdict(list)

    def __iter__(self) -> Iterator[RunningTable]:
        """The open tables."""
        return iter(list(self._listed))

    def count(self) -> int:
        return len(self._listed)

    def is_any_in_play(self) -> bool:
        """Whether any match is running. Lobbies, pauses, and slow or untimed turns only wait."""
        paced = (table.state for table in self if not table.state.is_slow)
        return any(timer.clock not in _WAITS for table in paced for timer in table.deadlines)

    def free_number(self, group: Group) -> int | None:
        taken = {table.state.number for table in self.at(group)}
        return min(set(range(1, TABLES_IN_ONE_PLACE + 1)) - taken, default=None)

    def seat_of(self, person: int, *, slow: bool = False) -> RunningTable | None:
        return self._by_seat.get((person, slow))

    def seats_of(self, person: int) -> list[RunningTable]:
        """The tables at which they sit, the slow one last."""
        return [table for slow in (False, True) if (table := self.seat_of(person, slow=slow))]

    def in_group(self, group_id: int) -> list[RunningTable]:
        """The group's tables, in all of its topics."""
        return list(self._concerning.get(group_id, ())) if group_id < 0 else []

    def at(self, group: Group | None) -> list[RunningTable]:
        """The tables that are shown in exactly that group or topic, in order of number."""
        near = self.in_group(group.id) if group else ()
        here = (
            one for one in near if one.state.group == group and one.state.traits.is_shown_in_group
        )
        return sorted(here, key=lambda table: table.state.number)

    def involving(self, person: int) -> list[RunningTable]:
        """The tables at which they sit, have sat, or are awaited."""
        return list(self._concerning.get(person, ()))

    def kept_for(self, person: int) -> list[RunningTable]:
        """The lobbies that keep a seat for them."""
        lobbies = (table for table in self.involving(person) if table.state.is_lobby)
        return [table for table in lobbies if person in table.state.lobby.awaited]

    def rematch_of(self, match_id: str, players: Iterable[int | None]) -> RunningTable | None:
        """The table that one of those players has opened as that match's rematch."""
        theirs = (table for person in players if person for table in self.involving(person))
        return next((table for table in theirs if table.state.rematch_of == match_id), None)

    def _index(self, table: RunningTable) -> None:
        """Bring its entries up to date. Nobody counts as seated at a table until it is stored."""
        state = table.state
        entry = _Entry(claims(state) if state.version else set(), state.concerns)
        if state.ending or entry != self._listed.get(table):
            self._remove_from_index(table)
            if not state.ending:
                self._listed[table] = entry
                self._by_seat |= dict.fromkeys(entry.claims, table)
                for key in entry.concerns:
                    self._concerning[key].append(table)

    def _remove_from_index(self, table: RunningTable) -> None:
        if entry := self._listed.pop(table, None):
            for claim in entry.claims:
                if self._by_seat.get(claim) is table:
                    del self._by_seat[claim]
            for key in entry.concerns:
                self._concerning[key].remove(table)
                if not self._concerning[key]:
                    del self._concerning[key]


def claims(table: Table) -> set[Claim]:
    return {(person, table.is_slow) for person in table.seated}
