"""Finished matches: counting an earlier release's for the seasons, and deleting the oldest."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from math import inf

from core.progress.periods import DAY, HOUR
from storage import matches, tournaments
from storage.database import Database
from storage.outcomes import FinalScore, replayed_score
from storage.seasons import backlog
from tgbot.tables.audience import TableChanged
from tgbot.tables.runtime import Runtime

COUNTED_AT_ONCE = 50
DELETED_AT_ONCE = 100
# The work pauses, because moves need the same processor and the one connection that writes.
PAUSE_SECONDS = 0.1
PAUSE_AFTER_A_REPLAY_SECONDS = 0.01


@dataclass(eq=False)
class OldMatches:
    """Runs at a start and when a table closes. A timer would wake a sleeping database."""

    _database: Database
    _runtime: Runtime
    # How many days the host wants matches kept. None keeps them for good.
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
        """Count before deleting, since the seasons need the records. A restart carries on."""
        await _in_batches(self._count_some, COUNTED_AT_ONCE)
        if self._days:
            before = self._runtime.calendar() - self._days * DAY
            await _in_batches(partial(self._delete_some, before), DELETED_AT_ONCE)

    async def _count_some(self, limit: int) -> int:
        """Replays the matches outside any transaction, so that no move waits. Returns how many."""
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
