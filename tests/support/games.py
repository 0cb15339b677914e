"""The tables and what stands on them, on a real database and with no Telegram."""

import asyncio
import time
from types import SimpleNamespace

from tests.support.bot import QUICK
from tgbot.features.quick import QuickQueue
from tgbot.features.rewards import Rewards
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import TournamentChanged
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableChanged
from tgbot.tables.capacity import Capacity
from tgbot.tables.people import People, PersonChanged
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime


class Games:
    def __init__(self, database, calls_a_second=30, calendar=time.time, **timing):
        self.database = database
        self._timers, self._jobs = [], set()
        timing = SimpleNamespace(**QUICK | {"quick_seconds": 60} | timing)
        self.runtime = runtime = Runtime(
            timing, time.time, calendar, self._schedule, self._updates_handled
        )
        self.people = People(database, runtime.events)
        self.tables = tables = Registry(database, self.people, runtime)
        self.capacity = Capacity(tables, Attention(), lambda: calls_a_second, time.time)
        self.tournaments = tournaments = Tournaments(
            database, tables, self.capacity, Preferences(database), None, runtime
        )
        self.rewards = Rewards(database, tables, runtime, tournaments.match_closed)
        self.queue = QuickQueue(database, tables, self.capacity, runtime)
        runtime.events.on(TableChanged, self.rewards.follow, tournaments.follow_table)
        runtime.events.on(TournamentChanged, tournaments.follow)
        runtime.events.on(PersonChanged, tournaments.follow_person)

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
