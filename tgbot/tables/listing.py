"""Finds the open tables that are in memory, by their group and by who sits at them."""

from collections import defaultdict
from collections.abc import Iterator

from tgbot.tables.running import RunningTable
from tgbot.tables.table import Table
from tgbot.tables.view import Clock, Group

TABLES_IN_ONE_PLACE = 4
_WAITS = (Clock.LOBBY, Clock.KEPT_SEATS, Clock.UNATTENDED)

# A person, and whether the table is slow: they hold one seat at a time, and one more at such.
Claim = tuple[int, bool]


class Listing:
    def __init__(self) -> None:
        # As each is listed below.
        self._listed: dict[RunningTable, Table] = {}
        self._by_group: defaultdict[int, list[RunningTable]] = defaultdict(list)
        self._by_seat: dict[Claim, RunningTable] = {}

    def __iter__(self) -> Iterator[RunningTable]:
        """The open tables."""
        return iter(list(self._listed))

    def count(self) -> int:
        return len(self._listed)

    def is_any_in_play(self) -> bool:
        """Lobbies, paused matches, and slow or untimed turns only wait."""
        live = (table.state for table in self if not table.state.is_slow)
        return any(timer.clock not in _WAITS for table in live for timer in table.deadlines)

    def in_group(self, group_id: int) -> list[RunningTable]:
        """In all of its topics."""
        return list(self._by_group.get(group_id, ()))

    def owned_by(self, owner: int) -> list[RunningTable]:
        """Those that take their options from that group, or that person."""
        seats = self.seats_of(owner)
        own = [one for one in seats if one.state.traits.is_alone or one.state.host == owner]
        return own or self.in_group(owner)

    def at(self, group: Group | None) -> list[RunningTable]:
        """Those that are shown in just that group or topic, by number."""
        near = self._by_group.get(group.id, ()) if group else ()
        here = (
            one for one in near if one.state.group == group and one.state.traits.is_shown_in_group
        )
        return sorted(here, key=lambda table: table.state.number)

    def free_number(self, group: Group) -> int | None:
        taken = {table.state.number for table in self.at(group)}
        return min(set(range(1, TABLES_IN_ONE_PLACE + 1)) - taken, default=None)

    def seat_of(self, person: int, *, slow: bool = False) -> RunningTable | None:
        return self._by_seat.get((person, slow))

    def seats_of(self, person: int) -> list[RunningTable]:
        """The live one first."""
        return [table for slow in (False, True) if (table := self.seat_of(person, slow=slow))]

    def kept_for(self, person: int) -> RunningTable | None:
        lobbies = (table for table in self if table.state.is_lobby)
        return next((table for table in lobbies if person in table.state.lobby.awaited), None)

    def naming(self, person: int) -> list[RunningTable]:
        """Where they sit, have sat, or are awaited."""
        return [table for table in self if person in table.state.remembered]

    def _enter(self, table: RunningTable, state: Table, *, has_seats: bool) -> None:
        former = self._listed.get(table)
        if not (former and former.version and _entry(former) == _entry(state)):
            self._strike_off(table)
            self._by_seat |= dict.fromkeys(claims(state) if has_seats else (), table)
            if state.group and not state.ending:
                self._by_group[state.group.id].append(table)
        if not state.ending:
            self._listed[table] = state

    def _strike_off(self, table: RunningTable) -> None:
        if former := self._listed.pop(table, None):
            for claim in claims(former):
                if self._by_seat.get(claim) is table:
                    del self._by_seat[claim]
            if former.group:
                self._by_group[former.group.id].remove(table)
                if not self._by_group[former.group.id]:
                    del self._by_group[former.group.id]


def claims(table: Table) -> set[Claim]:
    return {(person, table.is_slow) for person in table.seated}


def _entry(table: Table) -> object:
    return table.seated, table.is_slow, table.group, table.ending
