"""Runs the bot's parts, for as long as this process is the one that plays."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from telegram.ext import Application, ApplicationBuilder, CallbackContext, ExtBot

from storage.database import Database
from tgbot.app.live import Live
from tgbot.chat.screens.app_links import AppLinks
from tgbot.server.inbox import Inbox
from tgbot.server.intake import Intake
from tgbot.server.jobs import Jobs
from tgbot.server.metrics import Metrics
from tgbot.server.parts import Parts
from tgbot.server.pulse import keep_pulse
from tgbot.server.settings import Settings
from tgbot.tables.registry import Registry

log = logging.getLogger(__name__)

# With the rest of a stop, these keep it within ten seconds even when Telegram hangs.
HANDLERS_STOP_SECONDS = 2.5
OUTBOX_STOP_SECONDS = 1.0
STORAGE_STOP_SECONDS = 1.0

App = Application[Any, Any, Any, Any, Any, Any]


@asynccontextmanager
async def playing(
    bot: ExtBot[None],
    links: AppLinks,
    settings: Settings,
    database: Database,
    metrics: Metrics,
    calendar: Callable[[], float],
    steady: Callable[[], float],
) -> AsyncIterator[tuple[Inbox, Registry, Live]]:
    """Resume the stored tables, and handle whatever the inbox is given."""

    async def collect_relayed() -> bool:
        return await inbox.catch_up()

    application = ApplicationBuilder().bot(bot).updater(None).build()
    assert application.job_queue is not None
    jobs = Jobs(application.job_queue)
    parts = Parts(
        bot, links, settings, database, metrics, jobs.schedule, collect_relayed, calendar, steady
    )
    application.add_handlers(parts.chats.handlers(parts.hearing))
    application.add_error_handler(_log_failure)
    intake = Intake(bot, application.process_update, parts.hearing, database.still_leads)
    inbox: Inbox = Inbox(database, intake, by_webhook=bool(settings.webhook_url))
    await application.initialize()
    await application.start()
    tables, outbox = parts.games.tables, parts.chats.outbox
    pulse = asyncio.create_task(keep_pulse(tables.give_back, outbox.lagged, jobs.run_all_now))
    try:
        with metrics.reporting(tables, outbox, parts.games.people):
            await parts.resume()
            yield inbox, tables, parts.live
    finally:
        # No more taps come in, so no clock may run out.
        jobs.pause()
        parts.hearing.close()
        pulse.cancel()
        await _stop(application, parts, inbox)


async def _stop(application: App, parts: Parts, inbox: Inbox) -> None:
    stopping: list[asyncio.Task[object]] = [
        asyncio.create_task(inbox.intake.finish()),
        asyncio.create_task(application.stop()),
        asyncio.create_task(parts.live.close(HANDLERS_STOP_SECONDS)),
    ]
    await asyncio.wait(stopping, timeout=HANDLERS_STOP_SECONDS)
    await parts.chats.outbox.close(OUTBOX_STOP_SECONDS)
    # Closing the connections frees any handler that still waits for Telegram.
    await application.bot.shutdown()
    stopping.append(asyncio.create_task(inbox.clear()))
    await asyncio.gather(
        asyncio.wait(stopping, timeout=STORAGE_STOP_SECONDS),
        parts.games.close(STORAGE_STOP_SECONDS),
    )
    await application.shutdown()


async def _log_failure(_: object, context: CallbackContext[Any, Any, Any, Any]) -> None:
    log.error("An update could not be handled", exc_info=context.error)
