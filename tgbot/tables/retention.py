"""Deleting finished matches and tournaments once they are older than the host wants to keep."""

import asyncio
from collections.abc import Callable
from math import inf

from core.progress.periods import DAY, HOUR
from storage import matches, tournaments
from storage.database import Database
from tgbot.tables.retries import keep_trying
from tgbot.tables.running import Change, RunningTable
from tgbot.tables.seasons import SeasonBacklog

DELETED_AT_ONCE = 100
# Moves share the one connection that writes.
PAUSE_SECONDS = 0.2


class Retention:
    """It has no timer, which would wake a sleeping database. It goes with a start, or a closing."""

    def __init__(
        self,
        days: float | None,
        database: Database,
        backlog: SeasonBacklog,
        calendar: Callable[[], float],
    ) -> None:
        self._days = days
        self._database = database
        self._backlog = backlog
        self._calendar = calendar
        self._swept_at = -inf
        self._sweeping: asyncio.Task[None] | None = None

    def follow(self, _: RunningTable, change: Change) -> None:
        if change.after.ending:
            self.sweep_soon()

    def sweep_soon(self) -> None:
        now, is_busy = self._calendar(), self._sweeping and not self._sweeping.done()
        if self._days is None or is_busy or abs(now - self._swept_at) < HOUR:
            return
        self._swept_at, before = now, now - self._days * DAY
        sweep = keep_trying("Deleting old matches", lambda: self._sweep(before))
        self._sweeping = asyncio.create_task(sweep)

    async def close(self, seconds: float) -> None:
        if self._sweeping:
            await asyncio.wait([self._sweeping], timeout=seconds)
            self._sweeping.cancel()

    async def _sweep(self, before: float) -> None:
        # The seasons need the old records first.
        await self._backlog.counted.wait()
        for delete_older in (matches.delete_older, tournaments.delete_older):
            while True:
                async with self._database.write() as connection:
                    deleted = await delete_older(connection, before, DELETED_AT_ONCE)
                if deleted < DELETED_AT_ONCE:
                    break
                await asyncio.sleep(PAUSE_SECONDS)
