"""Remembers who abandons a quick match, since a habit of leaving costs a longer wait."""

from dataclasses import dataclass
from functools import partial

from core.matchmaking import has_abandoned
from storage import quick
from storage.database import Database
from tgbot.tables.audience import TableChanged
from tgbot.tables.people import Person
from tgbot.tables.runtime import Runtime
from tgbot.tables.view import TableView


@dataclass(eq=False)
class QuickLeavers:
    _database: Database
    _runtime: Runtime

    def follow(self, change: TableChanged) -> None:
        table, before, after = change
        if after.traits.is_for_strangers:
            # A table that is restored may have been stopped before its leavers were recorded.
            known = _leavers(before) if before.version != after.version else set()
            for person_id in _leavers(after) - known:
                record = partial(self._record, table.people[person_id], after.id)
                self._runtime.background.add("Recording a leaver", record, line=person_id)

    async def _record(self, person: Person, match_id: str) -> None:
        async with self._database.write() as connection:
            if person.is_stored:
                await quick.add_leaver(connection, person.id, match_id, self._runtime.calendar())


def _leavers(table: TableView) -> set[int]:
    return {one.id for one in table.match.players if has_abandoned(table.match, one)}
