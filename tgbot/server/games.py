"""Makes the parts that run the games, whoever is shown them."""

from collections.abc import Callable

from storage.database import Database
from tgbot.features.admin import Oversight
from tgbot.features.invitations import Invitations
from tgbot.features.old_matches import OldMatches
from tgbot.features.quick import QuickQueue
from tgbot.features.rewards import Rewards
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import TournamentChanged
from tgbot.server.settings import Settings
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableChanged
from tgbot.tables.capacity import Capacity
from tgbot.tables.opening import Opening
from tgbot.tables.people import People, PersonChanged
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime


class Games:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        runtime: Runtime,
        calls_a_second: Callable[[], float],
    ) -> None:
        self.runtime, events = runtime, runtime.events
        self.people = people = People(database, events)
        self.preferences = Preferences(database)
        self.tables = tables = Registry(database, people, runtime)
        self.attention = Attention()
        self.capacity = capacity = Capacity(tables, self.attention, calls_a_second, runtime.now)
        self.tournaments = cups = Tournaments(database, tables, capacity, runtime)
        self.rewards = Rewards(database, tables, runtime, cups.match_closed)
        self._old = OldMatches(database, runtime, settings.keep_matches_days)
        self.oversight = Oversight(settings.owners, database, people, tables, capacity, runtime)
        self.opening = Opening(tables, capacity, self.preferences, database, runtime.now)
        self.invitations = Invitations(tables, self.opening, self.preferences)
        self.quick = QuickQueue(database, tables, capacity, runtime)
        events.on(PersonChanged, self.quick.follow_person, cups.follow_person)
        events.on(TournamentChanged, cups.follow)
        events.on(TableChanged, self.quick.follow_table, cups.follow_table, self.rewards.follow)
        events.on(TableChanged, self.oversight.follow, self._old.follow)

    async def resume(self) -> None:
        """Take up what is stored. The audiences must have recalled their own part first."""
        await self.oversight.load()
        await self.tournaments.load()
        await self.tables.restore()
        self.tournaments.resume()
        await self.rewards.resume()
        await self.quick.resume()
        self._old.tidy_soon()

    async def close(self, seconds: float) -> None:
        await self.runtime.background.close(seconds)
