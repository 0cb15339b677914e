"""Updates on their way in, by polling or by webhook. Each counts once."""

import asyncio
import logging
import warnings
from contextlib import suppress
from typing import NoReturn

from cachetools import FIFOCache, TTLCache
from telegram import Bot, Update
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError
from telegram.warnings import PTBUserWarning

from core.snapshot import Json
from tgbot.delivery.faults import backoff, flood_wait
from tgbot.errors import StartupError
from tgbot.handlers.routes import ALLOWED_UPDATES

log = logging.getLogger(__name__)

LONG_POLL_SECONDS = 25
REPLY_SECONDS = 15
REMEMBERED_UPDATES = 5000
# A deploy overlaps for a moment. A second bot on the same token does so for good.
CONFLICTS_BEFORE_ALERT = 5
CONFLICT_MEMORY_SECONDS = 60
CONFLICT_PAUSE_SECONDS = 1.0

# Its `get_updates` fails the whole batch, again and again, on one update that it cannot read.
warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'", PTBUserWarning)


class Intake:
    """Polls by itself because the library's poller logs expected errors with tracebacks."""

    def __init__(self, bot: Bot, updates: asyncio.Queue[object]) -> None:
        self._bot = bot
        self._updates = updates
        self._seen: FIFOCache[int, bool] = FIFOCache(REMEMBERED_UPDATES)
        self._offset: int | None = None
        self._failures = 0
        self._conflicts: TTLCache[Conflict, bool] = TTLCache(100, CONFLICT_MEMORY_SECONDS)

    def accept_json(self, data: Json) -> None:
        """Raises ValueError for what is not an update."""
        try:
            update = Update.de_json(data, self._bot)
        except (TypeError, LookupError, AttributeError, OverflowError) as error:
            raise ValueError("not an update") from error
        if not isinstance(update.update_id, int):
            raise ValueError("not an update")
        if update.update_id not in self._seen:
            self._seen[update.update_id] = True
            self._updates.put_nowait(update)

    async def poll(self) -> NoReturn:
        has_webhook = True
        while True:
            try:
                if has_webhook:
                    has_webhook = not await self._bot.delete_webhook()
                await self._fetch()
            except Conflict as error:
                has_webhook = "webhook" in error.message.lower()
                self._report_conflict(error)
                await asyncio.sleep(CONFLICT_PAUSE_SECONDS)
            except TelegramError as error:
                await self._pause_after(error)

    async def confirm(self) -> None:
        """Tell Telegram that the last updates have arrived, or it sends them again."""
        if self._offset is not None:
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(1):
                    await self._bot.get_updates(self._offset, 1, 0, ALLOWED_UPDATES)

    async def set_webhook(self, url: str, secret: str) -> None:
        while True:
            try:
                await self._bot.set_webhook(
                    url, allowed_updates=ALLOWED_UPDATES, secret_token=secret
                )
            except BadRequest as error:
                raise StartupError(f"Telegram refused WEBHOOK_URL: {error.message}") from None
            except TelegramError as error:
                await self._pause_after(error)
            else:
                return

    async def _fetch(self) -> None:
        request = {
            "offset": self._offset,
            "timeout": LONG_POLL_SECONDS,
            "allowed_updates": ALLOWED_UPDATES,
        }
        for data in await self._bot.do_api_request(
            "getUpdates", request, read_timeout=LONG_POLL_SECONDS + REPLY_SECONDS
        ):
            self._offset = data["update_id"] + 1
            try:
                self.accept_json(data)
            except ValueError:
                log.warning("Update %s cannot be read, and is skipped", data["update_id"])
        self._failures = 0

    async def _pause_after(self, error: TelegramError) -> None:
        if isinstance(error, InvalidToken) or isinstance(error.__cause__, InvalidToken):
            raise StartupError("Telegram no longer accepts BOT_TOKEN") from None
        log.warning("Telegram: %s", error)
        await asyncio.sleep(
            flood_wait(error) if isinstance(error, RetryAfter) else backoff(self._failures)
        )
        self._failures += 1

    def _report_conflict(self, error: Conflict) -> None:
        self._conflicts[error] = True
        if len(self._conflicts) < CONFLICTS_BEFORE_ALERT:
            log.warning("Telegram: %s", error)
        else:
            self._conflicts.clear()
            log.error("Another program keeps taking our updates. Stop it, or change BOT_TOKEN.")
