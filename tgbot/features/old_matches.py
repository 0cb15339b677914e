"""Finished matches: counting an earlier release's for the seasons, and deleting the oldest."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from core.progress.periods import DAY, HOUR
from core.progress.season import FinalScore, replayed_score
from storage import matches, tournaments
from storage.database import Database
from storage.seasons import backlog
from tgbot.tables.audience import TableChanged
from tgbot.tables.runtime import Runtime

COUNTED_AT_ONCE = 50
DELETED_AT_ONCE = 100
# Moves share the processor, and the one connection that writes.
PAUSE_SECONDS = 0.1
PAUSE_AFTER_A_REPLAY_SECONDS = 0.01


@dataclass(eq=False)
class OldMatches:
    """It has no timer, which would wake a sleeping database. It goes with a start, or a closing."""

    _database: Database
    _runtime: Runtime
    # How long the host wants them kept; None for good.
    _days: float | None
    _tidied_at: float = -inf

    def follow(self, change: TableChanged) -> None:
        is_due = abs(self._runtime.calendar() - self._tidied_at) >= HOUR
        if change.after.ending and self._days and is_due:
            self.tidy_soon()

    def tidy_soon(self) -> None:
        self._tidied_at = self._runtime.calendar()
        self._runtime.background.add("Tidying old matches", self.tidy)

    async def tidy(self) -> None:
        """The seasons need the old records first. A restart goes on where this stopped."""
        await _in_batches(self._count_some, COUNTED_AT_ONCE)
        if self._days:
            before = self._runtime.calendar() - self._days * DAY
            await _in_batches(partial(self._delete_some, before), DELETED_AT_ONCE)

    async def _count_some(self, limit: int) -> int:
        """Their moves are played again outside any transaction."""
        async with self._database.read() as connection:
            records = await backlog.next_matches(connection, limit)
        finals: dict[str, FinalScore | None] = dict.fromkeys(records)
        for match_id, record in records.items():
            if record:
                finals[match_id] = replayed_score(record)
                await asyncio.sleep(PAUSE_AFTER_A_REPLAY_SECONDS)
        if finals:
            async with self._database.write() as connection:
                await backlog.count(connection, finals)
        return len(finals)

    async def _delete_some(self, before: float, limit: int) -> int:
        async with self._database.write() as connection:
            deleted = await matches.delete_older(connection, before, limit)
            return max(deleted, await tournaments.delete_older(connection, before, limit))


async def _in_batches(do_some: Callable[[int], Awaitable[int]], size: int) -> None:
    while await do_some(size) == size:  # noqa: ASYNC110
        await asyncio.sleep(PAUSE_SECONDS)
