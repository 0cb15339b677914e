"""The life of the process: start, stand by, play, and stop."""

import asyncio
import logging
import os
import signal
import socket
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from telegram import Bot

from storage.database import Database
from storage.errors import Retired, Unavailable, Unusable
from tgbot.chat import profile
from tgbot.chat.updates.routes import MENU
from tgbot.server.errors import StartupError
from tgbot.server.greeting import greet_patiently, new_bot
from tgbot.server.metrics import Metrics
from tgbot.server.readiness import Readiness
from tgbot.server.settings import Settings
from tgbot.server.sockets import Sockets
from tgbot.server.standby import StandbyProcess
from tgbot.server.timekeeping import steady_clock
from tgbot.server.web import WebServer
from tgbot.server.wiring import Parts

log = logging.getLogger(__name__)

STANDBY_POLL_SECONDS = 0.5
STOP_SECONDS = 9.0


async def serve(
    settings: Settings,
    stop: asyncio.Event,
    calendar: Callable[[], float] = time.time,
    steady: Callable[[], float] | None = None,
    listener: socket.socket | None = None,
) -> None:
    """Run the bot until `stop` is set, on `listener` or else on PORT. Raises StartupError."""
    await _first_of(_run(settings, calendar, steady or steady_clock(), listener), stop.wait())


def stop_on_signals() -> asyncio.Event:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def handle_with(handler: Any) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, handler)

    def on_signal(*_: object) -> None:
        # Hosts repeat the signal, which must not cut the clean-up short.
        handle_with(signal.SIG_IGN)
        loop.call_soon_threadsafe(stop.set)
        deadline.start()

    deadline = threading.Timer(STOP_SECONDS, _stop_waiting)
    deadline.daemon = True
    handle_with(on_signal)
    return stop


def _stop_waiting() -> None:
    """A frozen database can hold up even a closing connection. Every answered move is stored."""
    log.warning("Stopping without waiting any longer")
    os._exit(0)


async def _run(
    settings: Settings,
    calendar: Callable[[], float],
    steady: Callable[[], float],
    listener: socket.socket | None,
) -> None:
    metrics = Metrics()
    standby = StandbyProcess(settings.database_url)
    web = WebServer(settings, metrics, standby, Sockets(settings, standby, calendar))
    has_played = False
    async with web.serving(listener):
        while True:
            try:
                async with (
                    _connected(settings) as bot,
                    _leading(
                        settings, bot, web.readiness, standby, has_played=has_played
                    ) as database,
                    profile.offering(bot, settings.app_page) as links,
                    Parts(
                        bot, links, settings, database, metrics, calendar, steady
                    ).playing() as parts,
                ):
                    has_played = True
                    await standby.disconnect()
                    async with web.sockets.playing(database, parts.live.serve):
                        await _play(bot, parts, database, settings, web, metrics)
                log.warning("Another process has taken over")
            except Retired:
                await _retire(standby, web.readiness)
            except (Unavailable, Unusable) as error:
                if isinstance(error, Unusable) or not has_played:
                    raise StartupError(f"DATABASE_URL cannot be used: {error}") from None
                log.warning("The database is unavailable: %s", error)
                await asyncio.sleep(STANDBY_POLL_SECONDS)


async def _retire(standby: StandbyProcess, readiness: Readiness) -> None:
    """Do nothing until stopped. If we exited, a supervisor would start us on the old database."""
    standby.is_retired = readiness.is_retired = True
    log.error(
        "The database was copied by `maumau move`, so this process plays no more. "
        "Set DATABASE_URL to the copy, and start it again."
    )
    await standby.disconnect()
    await asyncio.Future()


async def _play(
    bot: Bot,
    parts: Parts,
    database: Database,
    settings: Settings,
    web: WebServer,
    metrics: Metrics,
) -> None:
    async def take_updates() -> None:
        if settings.webhook_url and settings.webhook_secret:
            await intake.set_webhook(settings.webhook_url, settings.webhook_secret)
            await asyncio.Future()
        await intake.poll()

    log.info("Playing as @%s", bot.username)
    inbox, intake = parts.inbox, parts.inbox.intake
    await inbox.collect()
    web.inbox = inbox
    metrics.leader.set(1)
    publishing = asyncio.create_task(
        profile.publish(bot, parts.outbox, MENU, settings.owners, database)
    )
    try:
        await _first_of(
            take_updates(),
            inbox.keep_collecting(),
            database.wait_until_deposed(parts.tables.is_any_in_play),
        )
    finally:
        web.inbox = None
        inbox.close()
        metrics.leader.set(0)
        publishing.cancel()
        if database.is_leading:
            await intake.confirm()
        # Wait for the task to end. In mid-query on a slow disk, it could outlast `Database.close`.
        await asyncio.wait([publishing])


@asynccontextmanager
async def _connected(settings: Settings) -> AsyncIterator[Bot]:
    bot = new_bot(settings)
    try:
        await greet_patiently(bot)
        yield bot
    finally:
        await bot.shutdown()


@asynccontextmanager
async def _leading(
    settings: Settings, bot: Bot, readiness: Readiness, standby: StandbyProcess, *, has_played: bool
) -> AsyncIterator[Database]:
    database = Database(settings.database_url, settings.bot_token)
    try:
        leads = await database.try_to_lead(unless_moved=has_played)
        # Readiness starts only here. Any earlier failure ends the process, so a deploy must not yet
        # count on it.
        readiness.watched = bot, database
        if not leads:
            log.info("Standing by: another process is playing from this database")
            await standby.stand_by(database, bot)
        yield database
    finally:
        readiness.watched = None
        await database.close()


async def _first_of(*jobs: Coroutine[Any, Any, object]) -> None:
    """Run them until one ends, then cancel the others and let them clean up."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in tasks:
        if not task.cancelled():
            task.result()
