"""Wires the bot together, for as long as this process is the one that plays."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from telegram.ext import Application, ApplicationBuilder, CallbackContext, ExtBot

from storage.database import Database
from tgbot.chats import Chats
from tgbot.delivery.faults import Fault
from tgbot.delivery.gallery import Gallery
from tgbot.delivery.outbox import Outbox
from tgbot.delivery.replies import Replies
from tgbot.delivery.wire import Wire
from tgbot.handlers import routes
from tgbot.handlers.door import Door
from tgbot.handlers.requests import Services
from tgbot.intake import Intake
from tgbot.metrics import Metrics
from tgbot.people import People
from tgbot.place import Place
from tgbot.settings import Settings
from tgbot.tables.house import House
from tgbot.tables.registry import Registry
from tgbot.tables.upsets import Upsets

log = logging.getLogger(__name__)

UPDATES_AT_ONCE = 1024
# With the rest of a stop, these keep it within ten seconds even when Telegram hangs.
HANDLERS_STOP_SECONDS = 2.5
OUTBOX_STOP_SECONDS = 1.0
STORAGE_STOP_SECONDS = 1.0

App = Application[Any, Any, Any, Any, Any, Any]


@asynccontextmanager
async def playing(
    bot: ExtBot[None],
    settings: Settings,
    database: Database,
    metrics: Metrics,
    now: Callable[[], float],
) -> AsyncIterator[Intake]:
    """Resume the stored tables, and handle whatever the intake is given."""
    application = (
        ApplicationBuilder().bot(bot).updater(None).concurrent_updates(UPDATES_AT_ONCE).build()
    )
    services = await _assemble(application, settings, database, metrics, now)
    application.add_handlers(routes.handlers(services, Door(services, metrics)))
    application.add_error_handler(_log_failure)
    metrics.tables.set_function(services.tables.count)
    metrics.queue_age.set_function(services.house.outbox.queue.oldest_age)
    await application.initialize()
    await application.start()
    try:
        await services.tables.restore()
        yield Intake(bot, application.update_queue)
    finally:
        await _stop(application, services)
        for gauge in (metrics.tables, metrics.queue_age):
            gauge.set_function(lambda: 0)


async def _stop(application: App, services: Services) -> None:
    house = services.house
    # No more taps come in, so no clock may run out.
    house.job_queue.scheduler.pause()
    stopping = asyncio.create_task(application.stop())
    await asyncio.wait([stopping], timeout=HANDLERS_STOP_SECONDS)
    await house.outbox.close(OUTBOX_STOP_SECONDS)
    # Closing the connections frees any handler that still waits for Telegram.
    await application.bot.shutdown()
    saving = asyncio.create_task(services.tables.saved())
    await asyncio.gather(
        asyncio.wait([stopping, saving], timeout=STORAGE_STOP_SECONDS),
        house.backlog.close(STORAGE_STOP_SECONDS),
    )
    await application.shutdown()


async def _assemble(
    application: App,
    settings: Settings,
    database: Database,
    metrics: Metrics,
    now: Callable[[], float],
) -> Services:
    async def call_refused(place: Place, fault: Fault, successor: Place | None) -> None:
        await upsets.call_refused(place, fault, successor)

    bot, people, chats = application.bot, People(database), Chats(database)
    gallery = Gallery(database, bot.id)
    await gallery.load()
    wire, outbox = Wire(bot, gallery), Outbox(settings, metrics, call_refused)
    assert application.job_queue is not None
    house = House(
        settings, now, database, people, application.job_queue, outbox, wire, bot.username
    )
    tables = Registry(house)
    upsets = Upsets(tables, people, chats, house.backlog)
    return Services(
        bot, house, tables, chats, upsets, Replies(outbox, wire, upsets.message_appeared)
    )


async def _log_failure(_: object, context: CallbackContext[Any, Any, Any, Any]) -> None:
    log.error("An update could not be handled", exc_info=context.error)
