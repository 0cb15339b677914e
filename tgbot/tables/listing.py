"""Finds the open tables that are in memory, by their group and by their people."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from core.kinds import Holding
from tgbot.tables.running import RunningTable
from tgbot.tables.view import Clock, Group

TABLES_IN_ONE_PLACE = 4
_WAITS = (Clock.LOBBY, Clock.KEPT_SEATS, Clock.NOTICE, Clock.UNATTENDED)


class Listing:
    def __init__(self) -> None:
        # Each open table, and the ids that it is listed under.
        self._listed: dict[RunningTable, frozenset[int]] = {}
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

    def seat_of(self, person: int, holding: Holding = Holding.LIVE) -> RunningTable | None:
        return next((one for one in self.seats_of(person) if one.state.holding is holding), None)

    def seats_of(self, person: int) -> list[RunningTable]:
        """Where they sit, the most pressing first. A table has no seats until it is stored."""
        theirs = self._concerning.get(person, ())
        seats = (one for one in theirs if one.state.version and person in one.state.seated)
        return sorted(seats, key=lambda table: (table.state.holding.value, table.state.id))

    def tables_of(self, person: int) -> list[RunningTable]:
        """Their own tables: where they sit, and then where a seat is kept for them."""
        lobbies = (table for table in self.involving(person) if table.state.is_lobby)
        kept = (table for table in lobbies if person in table.state.lobby.awaited)
        return [*self.seats_of(person), *kept]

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

    def rematch_of(self, match_id: str, players: Iterable[int | None]) -> RunningTable | None:
        """The table that one of those players has opened as that match's rematch."""
        theirs = (table for person in players if person for table in self.involving(person))
        return next((table for table in theirs if table.state.rematch_of == match_id), None)

    def _index(self, table: RunningTable) -> None:
        concerns = None if table.state.ending else table.state.concerns
        if concerns != self._listed.get(table):
            self._remove_from_index(table)
            if concerns is not None:
                self._listed[table] = concerns
                for key in concerns:
                    self._concerning[key].append(table)

    def _remove_from_index(self, table: RunningTable) -> None:
        for key in self._listed.pop(table, ()):
            self._concerning[key].remove(table)
            if not self._concerning[key]:
                del self._concerning[key]
