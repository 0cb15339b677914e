"""Makes the parts that run the games, whoever is shown them."""

import asyncio
from collections.abc import Callable

from storage.database import Database
from tgbot.server.settings import Settings
from tgbot.tables.alarms import Alarms, Schedule
from tgbot.tables.attention import Attention
from tgbot.tables.capacity import Capacity
from tgbot.tables.invitations import Invitations
from tgbot.tables.leavers import Leavers
from tgbot.tables.opening import Opening
from tgbot.tables.oversight import Oversight
from tgbot.tables.people import People
from tgbot.tables.preferences import Preferences
from tgbot.tables.quick import QuickQueue
from tgbot.tables.registry import Registry
from tgbot.tables.retention import Retention
from tgbot.tables.retries import RetryQueue
from tgbot.tables.rewards import Rewards
from tgbot.tables.seasons import SeasonBacklog
from tgbot.tables.store import Store
from tgbot.tables.timers import CatchUp
from tgbot.tables.tournaments.registry import Tournaments
from tgbot.tables.tournaments.store import TournamentStore


class Games:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        schedule: Schedule,
        catch_up: CatchUp,
        calls_a_second: Callable[[], float],
        calendar: Callable[[], float],
        steady: Callable[[], float],
    ) -> None:
        self.people = people = People(database)
        self.preferences, self.retries = Preferences(database), RetryQueue()
        store = Store(database, calendar)
        self.tables = tables = Registry(store, people, schedule, catch_up, settings, steady)
        self.attention = Attention()
        self.capacity = capacity = Capacity(tables, self.attention, calls_a_second, steady)
        self.rewards = Rewards(database, tables, calendar)
        self._backlog = SeasonBacklog(database)
        self._retention = Retention(settings.keep_matches_days, database, self._backlog, calendar)
        self.oversight = Oversight(
            settings.owners, database, people, tables, capacity, self.retries, calendar
        )

        self.opening = Opening(tables, capacity, self.preferences, database, steady)
        self.invitations = Invitations(tables, self.opening, self.preferences)
        leavers, wait = Leavers(database, self.retries, calendar), settings.quick_seconds
        self.quick = QuickQueue(
            database, people, tables, capacity, leavers, Alarms(schedule), catch_up, wait, steady
        )
        stored = TournamentStore(database, calendar)
        self.tournaments = Tournaments(
            stored, people, tables, capacity, schedule, catch_up, settings, steady
        )

        people.listeners += self.quick.reconsider, self.tournaments.reconsider
        self.rewards.followers.append(self.tournaments.match_closed)
        tables.listeners += self.quick.follow, leavers.follow, self.tournaments.follow
        tables.listeners += self.rewards.follow, self.oversight.follow, self._retention.follow

    async def resume(self) -> None:
        """Take up what is stored. The audiences must have recalled their own part first."""
        await self.oversight.load()
        await self.tournaments.load()
        await self.tables.restore()
        self.tournaments.resume()
        await self.rewards.resume()
        await self.quick.resume()
        await self._backlog.resume()
        self._retention.sweep_soon()

    async def close(self, seconds: float) -> None:
        """Each has that long to finish what it is writing."""
        running = self.tables, self.quick, self.tournaments
        following = self.rewards, self.retries, self._retention, self._backlog
        await asyncio.gather(*(part.close(seconds) for part in (*running, *following)))
