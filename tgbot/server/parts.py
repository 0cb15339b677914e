"""Joins the games to their two audiences. Nothing else is given them all."""

from collections.abc import Awaitable, Callable

from telegram.ext import ExtBot

from storage.database import Database
from tgbot.app.assembly import assemble
from tgbot.chat.hearing import Hearing
from tgbot.chat.screens.app_links import AppLinks
from tgbot.server.chats import Chats
from tgbot.server.games import Games
from tgbot.server.metrics import Metrics
from tgbot.server.settings import Settings
from tgbot.tables.alarms import Schedule
from tgbot.tables.audience import TableChanged
from tgbot.tables.runtime import Runtime


class Parts:
    def __init__(
        self,
        bot: ExtBot[None],
        app_links: AppLinks,
        settings: Settings,
        database: Database,
        metrics: Metrics,
        schedule: Schedule,
        collect_relayed: Callable[[], Awaitable[bool]],
        calendar: Callable[[], float],
        steady: Callable[[], float],
    ) -> None:
        runtime = Runtime(settings, steady, calendar, schedule, self._catch_up)
        self.games = games = Games(settings, database, runtime, self._calls_a_second)
        self.chats = Chats(bot, app_links, games, settings, database, metrics, calendar)
        self.hearing = Hearing(bot, games.tables.give_back, steady, collect_relayed)
        self.live = assemble(
            token=bot.token,
            bot_name=bot.username,
            events=runtime.events,
            people=games.people,
            tables=games.tables,
            attention=games.attention,
            capacity=games.capacity,
            opening=games.opening,
            invitations=games.invitations,
            queue=games.quick,
            chats=self.chats.for_app,
            allowance=self.chats.throttle,
            gauges=metrics,
            calendar=calendar,
            steady=steady,
        )
        runtime.events.on(TableChanged, metrics.follow)

    async def resume(self) -> None:
        await self.chats.recall()
        await self.games.resume()
        await self.chats.reminders.look_soon()

    def _calls_a_second(self) -> float:
        return self.chats.outbox.finder.proven

    async def _catch_up(self, table_id: str | None) -> bool:
        table = table_id and self.games.tables.by_id(table_id)
        if table and not self.games.attention.share_elsewhere(table.state):
            return True  # None of its moves comes by way of Telegram.
        is_running = await self.hearing.catch_up()
        await self.chats.lanes.cleared(table_id)
        return is_running
