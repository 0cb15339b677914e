"""Remembering who has abandoned a quick match, so that a habit of it costs a longer wait."""

from collections.abc import Callable
from functools import partial

from core import matchmaking
from storage import quick
from storage.database import Database
from tgbot.tables.people import Person
from tgbot.tables.retries import RetryQueue
from tgbot.tables.running import Change, RunningTable
from tgbot.tables.table import Table


class Leavers:
    def __init__(
        self, database: Database, retries: RetryQueue, calendar: Callable[[], float]
    ) -> None:
        self._database = database
        self._retries = retries
        self._calendar = calendar

    def follow(self, table: RunningTable, change: Change) -> None:
        before, after = change.before, change.after
        if after.traits.is_for_strangers:
            # A table that is restored may have been stopped before its leavers were recorded.
            known = _leavers(before) if before.version != after.version else set()
            for person_id in _leavers(after) - known:
                self._retries.add(partial(self._record, table.people[person_id], after.id))

    async def delay_in_waits(self, person_id: int) -> int:
        await self._retries.caught_up()
        async with self._database.read() as connection:
            abandoned = await quick.abandoned_lately(connection, person_id, self._calendar())
        return matchmaking.delay_in_waits(abandoned)

    async def _record(self, person: Person, match_id: str) -> None:
        async with self._database.write() as connection:
            if person.is_stored:
                await quick.add_leaver(connection, person.id, match_id, self._calendar())


def _leavers(table: Table) -> set[int]:
    return {one.id for one in table.match.players if matchmaking.has_abandoned(table.match, one)}
