"""Makes the bot's parts, joins them, and runs them for as long as this process plays."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, cast

from telegram import Bot
from telegram.ext import ApplicationBuilder, CallbackContext

from storage import health
from storage.database import Database
from tgbot.app.audience import Audience
from tgbot.app.browsing import Browsing
from tgbot.app.handlers import Handlers
from tgbot.app.lesson import Lessons
from tgbot.app.live import Live
from tgbot.app.lookups import Lookups
from tgbot.app.screens import Screens
from tgbot.chat import notify, seasons
from tgbot.chat.admin.alerts import Alerts, Outage, Service
from tgbot.chat.admin.handlers import Gauges
from tgbot.chat.admin.reports import tell_owners
from tgbot.chat.confirmations import Confirmations
from tgbot.chat.delivery.delivery import Delivery, MessageAppeared
from tgbot.chat.delivery.faults import Fault
from tgbot.chat.delivery.gallery import Gallery
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import Sender
from tgbot.chat.delivery.transport import AiohttpRequest
from tgbot.chat.double_taps import DoubleTaps
from tgbot.chat.members import ChatMembers
from tgbot.chat.privacy import Hosting
from tgbot.chat.quick.display import WaitDisplays
from tgbot.chat.reminders import ChatReminders
from tgbot.chat.requests import Services
from tgbot.chat.settings.handlers import TopicGuard
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.app_links import AppLinks
from tgbot.chat.table.which import WhichTable
from tgbot.chat.tournament.display import TournamentDisplays
from tgbot.chat.updates import routes
from tgbot.chat.updates.arrivals import Arrivals
from tgbot.chat.updates.dispatcher import Dispatcher
from tgbot.chat.updates.limits import UpdateOrder
from tgbot.chat.updates.news import ChatNews
from tgbot.features.admin import Admin
from tgbot.features.admin_lists import AdminLists
from tgbot.features.askers import LeftGroup, Members
from tgbot.features.groups import Groups
from tgbot.features.invitations import Invitations
from tgbot.features.notify import LobbyNews, Watchers
from tgbot.features.old_matches import OldMatches
from tgbot.features.privacy import Privacy
from tgbot.features.progress import MonthWon, Progress
from tgbot.features.quick import QueueChanged, QuickQueue, WaitChanged
from tgbot.features.quick_leavers import QuickLeavers
from tgbot.features.rematches import Rematches
from tgbot.features.reminders import Reminders
from tgbot.features.reports import ReportFiled, Reports
from tgbot.features.reviews import Reviews
from tgbot.features.rewards import Rewards
from tgbot.features.seating import Seating
from tgbot.features.talk import Remarked, Talk
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import TournamentChanged
from tgbot.server.inbox import Inbox
from tgbot.server.intake import Intake
from tgbot.server.metrics import Metrics
from tgbot.server.outages import OutageWatch
from tgbot.server.settings import Settings
from tgbot.server.timekeeping import Jobs, watch_the_time
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableChanged, TableIdle, Tables
from tgbot.tables.capacity import Capacity
from tgbot.tables.opening import Opening
from tgbot.tables.people import People, PersonChanged
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime, Timing
from tgbot.tables.throttle import Throttle

log = logging.getLogger(__name__)

# These limits keep a whole stop within ten seconds, even when Telegram hangs.
HANDLERS_STOP_SECONDS = 2.5
OUTBOX_STOP_SECONDS = 1.0
STORAGE_STOP_SECONDS = 1.0


class Games:
    """The tables and all that stands on them, with no chat or socket."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        runtime: Runtime,
        members: Members,
        calls_a_second: Callable[[], float],
    ) -> None:
        self.people = people = People(database, runtime.events)
        self.preferences = preferences = Preferences(database)
        self.tables = tables = Registry(database, people, runtime)
        self.attention = Attention()
        self.capacity = capacity = Capacity(tables, self.attention, calls_a_second, runtime.now)
        opening = Opening(tables, capacity, preferences, runtime)
        self.queue = queue = QuickQueue(database, tables, capacity, runtime)
        self.seating = seating = Seating(tables, capacity, opening, preferences, members)
        self.rematches = Rematches(database, tables, opening, seating, queue, members, runtime)
        self.talk = Talk(people, runtime.events)
        self.invitations = Invitations(tables, opening, members)
        self.tournaments = tournaments = Tournaments(
            database, tables, capacity, opening, preferences, members, runtime
        )
        self.rewards = Rewards(database, tables, runtime, tournaments.match_closed)
        self.watchers = watchers = Watchers(database, tables, members, runtime)
        self.groups = Groups(tables, tournaments, preferences, watchers)
        self.progress = Progress(database, people, self.rewards, runtime)
        self.reviews = Reviews(database, self.progress)
        self.reports = Reports(settings.owners, database, tables, runtime)
        self.privacy = Privacy(database, tables, tournaments, preferences)
        self.admin = Admin(
            settings.owners, database, tables, tournaments, capacity, self.privacy, runtime
        )
        self._old_matches = OldMatches(database, runtime, settings.keep_matches_days)

        on = runtime.events.on
        on(TableChanged, queue.follow_table, QuickLeavers(database, runtime).follow)
        on(TableChanged, tournaments.follow_table, self.rewards.follow)
        on(TableChanged, self.admin.follow, self._old_matches.follow, watchers.follow)
        on(TableChanged, self.progress.follow)
        on(PersonChanged, queue.follow_person, tournaments.follow_person)
        on(TournamentChanged, tournaments.follow)
        on(LeftGroup, watchers.follow_members)

    async def resume(self) -> None:
        """Go on from what is stored."""
        await self.admin.load()
        await self.tournaments.load()
        await self.tables.restore()
        self.tournaments.resume()
        await self.rewards.resume()
        await self.queue.resume()
        self._old_matches.tidy_soon()


class Parts:
    def __init__(
        self,
        bot: Bot,
        app_links: AppLinks,
        settings: Settings,
        database: Database,
        metrics: Metrics,
        calendar: Callable[[], float],
        steady: Callable[[], float],
    ) -> None:
        self._bot, self._settings, self._database, self._metrics = bot, settings, database, metrics
        self._application = application = ApplicationBuilder().bot(bot).updater(None).build()
        assert application.job_queue is not None
        self._jobs = Jobs(application.job_queue)
        self._runtime = Runtime(
            settings, steady, calendar, self._jobs.schedule, self._updates_handled
        )
        self._members = ChatMembers(bot)
        self._games = Games(settings, database, self._runtime, self._members, self._calls_a_second)
        self.tables = self._games.tables
        self._runtime.events.on(TableChanged, metrics.follow)
        self._make_chats(app_links)
        self._make_alerts()
        self._make_app()
        self._make_intake()

    def _make_chats(self, app_links: AppLinks) -> None:
        database, runtime, games = self._database, self._runtime, self._games
        tables = games.tables
        self._gallery = Gallery(database, self._bot.id)
        self.outbox = Outbox(self._settings, self._metrics.flood_waits, self._call_refused)
        self._double_taps = DoubleTaps(self._settings.double_tap_seconds)
        sender = Sender(self._bot, self._gallery, self._double_taps)
        self._delivery = delivery = Delivery(self.outbox, sender, database, runtime)
        self._displays = displays = Displays(tables, delivery, app_links, games.attention)
        self._tournament_displays = tournament_displays = TournamentDisplays(
            games.tournaments, tables, delivery
        )
        self._waits = waits = WaitDisplays(games.queue, games.attention, delivery)
        self._reminders = Reminders(
            database, games.people, ChatReminders(delivery, games.capacity), runtime
        )

        on = runtime.events.on
        on(TableChanged, tournament_displays.follow_table, displays.follow)
        on(TableIdle, displays.let_sleep)
        on(PersonChanged, displays.follow_person)
        on(MessageAppeared, displays.follow_chat)
        on(TournamentChanged, tournament_displays.follow)
        on(WaitChanged, waits.follow)
        on(QueueChanged, waits.follow_queue)
        on(MonthWon, partial(seasons.tell_of_winners, delivery))
        on(LobbyNews, partial(notify.tell_of_lobby, delivery))
        on(ReportFiled, partial(tell_owners, games.admin, games.people, delivery))

    def _make_alerts(self) -> None:
        bot, database, runtime = self._bot, self._database, self._runtime
        self._alerts = Alerts(self._delivery)
        self._database_watch = OutageWatch(
            Service.DATABASE, partial(health.probe, database), runtime
        )
        self._telegram_watch = OutageWatch(Service.TELEGRAM, bot.get_me, runtime)
        database.on_outcome = self._database_watch.note
        cast(AiohttpRequest, bot.request).on_outcome = self._telegram_watch.note
        runtime.events.on(Outage, self._alerts.follow)

    def _make_app(self) -> None:
        games, runtime = self._games, self._runtime
        people, tables, queue = games.people, games.tables, games.queue
        audience = Audience(tables, people, queue)
        lookups = Lookups(audience, games.progress, games.tournaments, runtime)
        lessons = Lessons(games.progress)
        screens = Screens(tables, queue, audience, lookups, lessons, self._bot.username, runtime)
        handlers = Handlers(
            audience,
            tables,
            games.seating,
            games.rematches,
            games.invitations,
            queue,
            games.reviews,
            Browsing(
                people, games.preferences, games.progress, games.reports, games.seating, runtime
            ),
            lessons,
            games.talk,
        )
        # A person's taps in the chats and in the app count together.
        self._throttle = Throttle(self._settings.user_per_minute)
        parts = people, tables, games.attention, audience, screens, handlers, self._throttle
        self.live = Live(self._bot.token, *parts, self._metrics, runtime.calendar)

        on = runtime.events.on
        on(TableChanged, audience.follow, lookups.follow)
        on(TournamentChanged, lookups.follow_tournament)
        on(TableIdle, audience.let_sleep)
        on(PersonChanged, screens.follow_person, audience.follow_person, lookups.follow_person)
        on(Remarked, audience.follow_talk)
        on(WaitChanged, audience.follow_wait)
        on(QueueChanged, audience.follow_queue)
        on(LeftGroup, audience.follow_members)

    def _make_intake(self) -> None:
        settings, database, runtime = self._settings, self._database, self._runtime
        games = self._games
        people, preferences, groups = games.people, games.preferences, games.groups
        tables, seating = games.tables, games.seating
        self._order = UpdateOrder()
        self._arrivals = Arrivals(
            self._bot,
            tables.give_back,
            runtime.now,
            self._collect_relayed,
            self._telegram_watch.note,
        )
        services = Services(self._delivery, people, self._members, self._order.aside)
        dispatcher = Dispatcher(
            services,
            self._order,
            self._throttle,
            self._double_taps,
            self._arrivals,
            tables,
            seating,
            groups,
            preferences,
            self._metrics.tap_latency,
            runtime,
        )
        self._news = ChatNews(tables, seating, groups, self._members, self._displays, runtime)
        # All that a handler can name as a parameter.
        by_type = (
            *(people, preferences, seating, groups, games.invitations, games.queue, games.watchers),
            *(games.tournaments, self._reminders, games.progress, games.privacy, games.admin),
            *(
                self._delivery,
                self._displays,
                self._tournament_displays,
                self._waits,
                self._members,
            ),
            *(Confirmations(), TopicGuard(preferences, seating), routes.MENU),
            *(games.rematches, games.reviews, games.talk, self._displays.app_links),
            WhichTable(tables, games.tournaments, games.queue, self._displays),
            AdminLists(database, tables, games.tournaments),
            games.reports,
        )
        by_role = {Tables: tables, Timing: settings, Hosting: settings, Gauges: self._metrics}
        provided = {type(one): one for one in by_type} | by_role
        self._application.add_handlers(routes.handlers(dispatcher, self._news, provided))
        self._application.add_error_handler(_log_failure)
        intake = Intake(
            self._bot, self._application.process_update, self._arrivals, database.still_leads
        )
        self.inbox = Inbox(
            database, intake, runtime.background, by_webhook=bool(settings.webhook_url)
        )

    @asynccontextmanager
    async def playing(self) -> AsyncIterator["Parts"]:
        """Resume what is stored, and handle whatever the inbox is given."""
        await self._application.initialize()
        await self._application.start()
        watching = asyncio.create_task(
            watch_the_time(self.tables.give_back, self.outbox.lagged, self._jobs.run_all_now)
        )
        try:
            with self._metrics.reporting(self.tables, self.outbox):
                await self._resume()
                yield self
        finally:
            # No more taps come in, so no clock may run out.
            self._jobs.pause()
            self._arrivals.close()
            watching.cancel()
            if not self._database.is_leading:  # Only a database that works can have said so.
                self._database_watch.end()
            await self._stop()

    async def _resume(self) -> None:
        """Load where the messages are first, so that restored tables are shown in them."""
        await self._gallery.load()
        await self._alerts.load(self._games.people, self._settings.owners)
        for displays in (self._displays, self._tournament_displays, self._waits):
            await displays.recall()
        await self._games.resume()
        await self._reminders.look_soon()

    async def _stop(self) -> None:
        stopping: list[asyncio.Task[object]] = [
            asyncio.create_task(self.inbox.intake.finish()),
            asyncio.create_task(self._application.stop()),
            asyncio.create_task(self.live.close(HANDLERS_STOP_SECONDS)),
        ]
        await asyncio.wait(stopping, timeout=HANDLERS_STOP_SECONDS)
        await self.outbox.close(OUTBOX_STOP_SECONDS)
        # Closing the connections frees any handler that still waits for Telegram.
        await self._bot.shutdown()
        # The background closes last, since those handlers may still give it jobs.
        deadline = time.monotonic() + STORAGE_STOP_SECONDS
        await asyncio.wait(stopping, timeout=STORAGE_STOP_SECONDS)
        await self._runtime.background.close(deadline - time.monotonic())
        await self._application.shutdown()

    # These four reach a part that is made later than the one that calls them.

    async def _updates_handled(self, subject_id: str | None) -> bool:
        table = self.tables.by_id(subject_id) if subject_id else None
        if table and not self._games.attention.share_elsewhere(table.state):
            return True  # None of its moves comes by way of Telegram.
        is_running = await self._arrivals.all_arrived()
        await self._order.cleared(subject_id)
        return is_running

    def _calls_a_second(self) -> float:
        return self.outbox.finder.proven

    async def _call_refused(
        self, address: Address, fault: Fault, successor: Address | None
    ) -> None:
        await self._news.call_refused(address, fault, successor)

    async def _collect_relayed(self) -> bool:
        return await self.inbox.collect_if_leading()


async def _log_failure(_: object, context: CallbackContext[Any, Any, Any, Any]) -> None:
    log.error("An update could not be handled", exc_info=context.error)
