"""The life of the process: start, stand by, play, and stop."""

import asyncio
import logging
import os
import signal
import threading
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

from telegram.error import InvalidToken, TelegramError
from telegram.ext import ExtBot

from storage.database import Database
from storage.errors import Unavailable, Unusable
from tgbot import profile
from tgbot.application import playing
from tgbot.delivery.faults import insist
from tgbot.delivery.transport import AiohttpRequest
from tgbot.errors import StartupError
from tgbot.intake import Intake
from tgbot.metrics import Metrics
from tgbot.settings import Settings
from tgbot.web import WebServer

log = logging.getLogger(__name__)

STANDBY_POLL_SECONDS = 0.5
GREETING_SECONDS = 10.0
STOP_SECONDS = 9.0
# Set by hosts whose disk is wiped at each restart.
THROWAWAY_DISK_SIGNS = ("DYNO", "RENDER", "RAILWAY_PROJECT_ID", "FLY_APP_NAME", "K_SERVICE")


async def serve(
    settings: Settings, stop: asyncio.Event, now: Callable[[], float] = time.time
) -> None:
    """Run the bot until `stop` is set. Raises StartupError."""
    await _first_of(_run(settings, now), stop.wait())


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


async def _run(settings: Settings, now: Callable[[], float]) -> None:
    metrics = Metrics()
    web = WebServer(settings, metrics)
    has_played = False
    async with web.serving():
        while True:
            try:
                async with (
                    _connected(settings) as bot,
                    _leading(settings) as database,
                    playing(bot, settings, database, metrics, now) as intake,
                ):
                    has_played = True
                    await _play(bot, intake, database, settings, web, metrics)
                log.warning("Another process has taken over")
            except (Unavailable, Unusable) as error:
                if isinstance(error, Unusable) or not has_played:
                    raise StartupError(f"DATABASE_URL cannot be used: {error}") from None
                log.warning("The database is unavailable: %s", error)
                await asyncio.sleep(STANDBY_POLL_SECONDS)


async def _play(
    bot: ExtBot[None],
    intake: Intake,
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
    web.intake = intake
    metrics.leader.set(1)
    publishing = asyncio.create_task(profile.publish(bot))
    try:
        await _first_of(take_updates(), database.wait_until_deposed())
    finally:
        web.intake = None
        metrics.leader.set(0)
        publishing.cancel()
        if database.is_leading:
            await intake.confirm()


@asynccontextmanager
async def _connected(settings: Settings) -> AsyncIterator[ExtBot[None]]:
    bot = ExtBot(
        settings.bot_token,
        base_url=f"{settings.bot_api_url.rstrip('/')}/bot",
        request=AiohttpRequest(),
        get_updates_request=AiohttpRequest(),
    )
    try:
        await _greet(bot)
        yield bot
    finally:
        await bot.shutdown()


async def _greet(bot: ExtBot[None]) -> None:
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            return await insist(bot.initialize)
    except InvalidToken as error:
        # The library takes any 404 for a bad token too, but Telegram answers that with a 401.
        if "unauthorized" in str(error.__cause__).lower():
            raise StartupError(
                "Telegram refused BOT_TOKEN. Copy it again from @BotFather."
            ) from None
        reason = "nothing there knows this BOT_TOKEN"
    except TelegramError as error:
        reason = error.message.replace(bot.token, "[hidden]")
    except TimeoutError:
        reason = f"no reply in {GREETING_SECONDS:g} s"
    except (LookupError, TypeError, AttributeError):
        reason = "something else does"
    raise StartupError(f"No Bot API answers at BOT_API_URL: {reason}")


@asynccontextmanager
async def _leading(settings: Settings) -> AsyncIterator[Database]:
    database = Database(settings.database_url)
    try:
        _warn_of_a_throwaway_disk(settings, database)
        if not await database.try_to_lead():
            log.info("Standing by: another process is playing from this database")
            while not database.is_leading:
                await asyncio.sleep(STANDBY_POLL_SECONDS)
                with suppress(Unavailable):
                    await database.try_to_lead()
        yield database
    finally:
        await database.close()


def _warn_of_a_throwaway_disk(settings: Settings, database: Database) -> None:
    is_on_a_host = any(sign in os.environ for sign in THROWAWAY_DISK_SIGNS)
    is_by_default = "database_url" not in settings.model_fields_set
    if database.file and (is_on_a_host or (settings.port and is_by_default)):
        log.warning(
            "Games and progress are in a SQLite file, and many hosts wipe their disk at each "
            "restart. Set DATABASE_URL to PostgreSQL, or to a file on a lasting disk."
        )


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
