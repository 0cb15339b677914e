"""Counting an earlier release's matches for the seasons, while the bot plays."""

import asyncio

from core.progress.season import FinalScore, replayed_score
from storage.database import Database
from storage.seasons import backlog
from tgbot.tables.retries import keep_trying

COUNTED_AT_ONCE = 50
# Moves share the processor, and the one connection that writes.
PAUSE_SECONDS = 0.1
PAUSE_AFTER_A_REPLAY_SECONDS = 0.01


class SeasonBacklog:
    """What is left is stored, so a restart goes on where this stopped."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._counting: asyncio.Task[None] | None = None
        self._is_closing = False
        self.counted = asyncio.Event()

    async def resume(self) -> None:
        async with self._database.read() as connection:
            if await backlog.is_empty(connection):
                self.counted.set()
                return
        self._counting = asyncio.create_task(keep_trying("Counting old matches", self._count))

    async def close(self, seconds: float) -> None:
        self._is_closing = True
        if self._counting:
            await asyncio.wait([self._counting], timeout=seconds)
            self._counting.cancel()

    async def _count(self) -> None:
        while not self._is_closing:
            if await count_some(self._database, COUNTED_AT_ONCE) < COUNTED_AT_ONCE:
                self.counted.set()
                return
            await asyncio.sleep(PAUSE_SECONDS)


async def count_some(database: Database, limit: int) -> int:
    """Returns how many. Their moves are played again outside any transaction."""
    async with database.read() as connection:
        records = await backlog.next_matches(connection, limit)
    finals: dict[str, FinalScore | None] = dict.fromkeys(records)
    for match_id, record in records.items():
        if record:
            finals[match_id] = replayed_score(record)
            await asyncio.sleep(PAUSE_AFTER_A_REPLAY_SECONDS)
    async with database.write() as connection:
        await backlog.count(connection, finals)
    return len(finals)
