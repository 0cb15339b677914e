"""The bot's own wiring of tables and features, on a real database and with no Telegram."""

import asyncio
import time

from tests.support.bot import QUICK
from tgbot.server import wiring
from tgbot.server.settings import Settings
from tgbot.tables.runtime import Runtime


class Games(wiring.Games):
    def __init__(
        self, database, calls_a_second=30, calendar=time.time, members=None, now=None, **timing
    ):
        self.database = database
        self._timers, self._jobs = [], set()
        settings = Settings.model_construct(**QUICK | {"quick_seconds": 60} | timing)
        self.runtime = Runtime(
            settings, now or time.time, calendar, self._schedule, self._updates_handled
        )
        super().__init__(settings, database, self.runtime, members, lambda: calls_a_second)

    def stop_timers(self):
        for timer in self._timers:
            timer.cancel()

    async def close(self):
        await self.runtime.background.close(1)
        self.stop_timers()

    def _schedule(self, seconds, ring):
        loop = asyncio.get_running_loop()
        self._timers.append(
            loop.call_later(seconds, lambda: self._jobs.add(loop.create_task(ring())))
        )
        return self._timers[-1].cancel

    async def _updates_handled(self, _):
        return True
