"""Makes the parts that show the games in Telegram's chats, and hands each what it uses."""

from collections.abc import Callable
from typing import Any

from telegram import Update
from telegram.ext import BaseHandler, ExtBot

from storage.database import Database
from tgbot.chat.delivery.delivery import Delivery, MessageAppeared
from tgbot.chat.delivery.gallery import Gallery
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.sender import Sender
from tgbot.chat.handlers import routes
from tgbot.chat.handlers.admin import Profiles
from tgbot.chat.handlers.dispatcher import Dispatcher
from tgbot.chat.handlers.for_app import ChatsForApp
from tgbot.chat.handlers.forget import Eraser
from tgbot.chat.handlers.greeting import Greeter
from tgbot.chat.handlers.hosting import Gauges, Hosting
from tgbot.chat.handlers.invite import Inviter
from tgbot.chat.handlers.lanes import Lanes
from tgbot.chat.handlers.measures import Measures
from tgbot.chat.handlers.members import Members
from tgbot.chat.handlers.membership import Membership
from tgbot.chat.handlers.play import Starter
from tgbot.chat.handlers.report import Reports
from tgbot.chat.handlers.season import WinnerNews
from tgbot.chat.handlers.senders import Senders
from tgbot.chat.handlers.throttle import Throttle
from tgbot.chat.handlers.topics import Topics
from tgbot.chat.handlers.tournament import Entrance
from tgbot.chat.handlers.watchers import Watchers
from tgbot.chat.handlers.which_table import WhichTable
from tgbot.chat.hearing import Hearing
from tgbot.chat.live.chat_changes import ChatChanges
from tgbot.chat.live.displays import Displays
from tgbot.chat.live.reminders import ChatReminders
from tgbot.chat.live.tournament.display import TournamentDisplays
from tgbot.chat.live.waits import WaitDisplays
from tgbot.chat.screens.app_links import AppLinks
from tgbot.features.quick import QueueChanged, WaitChanged
from tgbot.features.reminders import Reminders
from tgbot.features.tournaments.running import TournamentChanged
from tgbot.server.games import Games
from tgbot.server.metrics import Metrics
from tgbot.server.settings import Settings
from tgbot.tables.audience import TableChanged, TableIdle
from tgbot.tables.people import PersonChanged
from tgbot.tables.runtime import Timing


class Chats:
    def __init__(
        self,
        bot: ExtBot[None],
        app_links: AppLinks,
        games: Games,
        settings: Settings,
        database: Database,
        metrics: Metrics,
        calendar: Callable[[], float],
    ) -> None:
        self._games, self._settings, self._database = games, settings, database
        self._metrics, self._calendar = metrics, calendar
        people, preferences, tables = games.people, games.preferences, games.tables
        attention, retries = games.attention, games.runtime.background

        self._gallery = Gallery(database, bot.id)
        sender = Sender(bot, self._gallery)
        self.outbox: Outbox = Outbox(
            settings, metrics.flood_waits, lambda *refusal: self._changes.call_refused(*refusal)
        )
        outbox = self.outbox
        self._replies = delivery = Delivery(outbox, sender, database, games.runtime)
        self._screens = screens = Displays(tables, delivery, app_links, attention)
        self._waits = WaitDisplays(games.quick, tables, attention, delivery)
        self._tournaments = TournamentDisplays(games.tournaments, tables, delivery)
        self._changes = ChatChanges(
            tables, people, preferences, screens, retries, games.tournaments
        )
        self._watchers = Watchers(bot, database, people, delivery, retries)
        self._winners = WinnerNews(database, people, delivery, retries, calendar)
        courier = ChatReminders(delivery, games.capacity)
        self.reminders = Reminders(database, people, courier, games.runtime)

        self.lanes, self.throttle = Lanes(), Throttle(settings.user_per_minute)
        self._members = Members()
        self._senders = Senders(people, preferences, tables, retries, self._members)
        self.for_app = ChatsForApp(bot, self._senders, self._members, self._watchers, preferences)

        events = games.runtime.events
        events.on(WaitChanged, self._waits.follow)
        events.on(QueueChanged, self._waits.follow_queue)
        events.on(TournamentChanged, self._tournaments.follow)
        events.on(PersonChanged, screens.follow_person)
        events.on(MessageAppeared, screens.follow_chat)
        events.on(TableIdle, screens.let_sleep)
        events.on(TableChanged, self._winners.follow, self._tournaments.follow_table)
        events.on(TableChanged, screens.follow, self._watchers.follow)

    def handlers(self, hearing: Hearing) -> list[BaseHandler[Update, Any, None]]:
        games = self._games
        dispatcher = Dispatcher(
            self.throttle,
            hearing,
            self.lanes,
            self._senders,
            games.tables,
            self._replies,
            self._metrics.tap_latency,
            self._calendar,
        )
        membership = Membership(
            self._changes,
            games.runtime.background,
            games.tables,
            self._replies,
            self._watchers,
            self._members,
        )
        by_role = {Timing: self._settings, Hosting: self._settings, Gauges: self._metrics}
        by_type = {type(one): one for one in self._for_handlers()}
        return routes.handlers(dispatcher, membership, by_type | by_role)

    async def recall(self) -> None:
        """Take up the messages of an earlier run."""
        await self._gallery.load()
        await self._screens.recall()
        await self._tournaments.recall()
        await self._waits.recall()

    def _for_handlers(self) -> tuple[object, ...]:
        """All that a handler can name as a parameter."""
        games, screens, replies, members = self._games, self._screens, self._replies, self._members
        people, preferences, tables = games.people, games.preferences, games.tables
        profiles, greeter = Profiles(people, tables), Greeter(replies, people, self.lanes)
        eraser = Eraser(self._database, people, preferences, tables)
        return (
            *(self._database, people, preferences, tables, games.capacity, games.rewards),
            *(games.opening, games.invitations, games.quick, games.tournaments),
            *(screens, self._waits, self._tournaments, self._winners, self._watchers),
            *(self.reminders, members, profiles, greeter, eraser, routes.MENU),
            Starter(tables, games.opening, screens, greeter, self._watchers),
            Inviter(games.invitations, screens, replies),
            Entrance(games.tournaments, tables, greeter, members),
            WhichTable(tables, games.tournaments, screens),
            Topics(preferences, tables),
            Reports(self._settings, people, profiles, replies),
            Measures(games.oversight, people, profiles, eraser, tables),
        )
