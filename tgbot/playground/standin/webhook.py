"""Delivering updates by POST, in order, to this machine only."""

import asyncio
import re
from contextlib import suppress

import aiohttp

from tgbot.playground.standin.errors import POLL_ENDED_BY_WEBHOOK, Refused
from tgbot.playground.standin.params import Json
from tgbot.playground.standin.updates import Updates

LOOPBACK_URL = re.compile(r"https?://(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?(/\S*)?")
SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
FIRST_RETRY_SECONDS = 0.05
LAST_RETRY_SECONDS = 1.0


class Webhook:
    def __init__(self, updates: Updates) -> None:
        self.url = ""
        self.last_error = ""
        # As if the way to the bot were down: every delivery fails.
        self.is_cut = False
        self._updates = updates
        self._delivery: asyncio.Task[None] | None = None

    async def set(self, url: str, secret: str = "") -> None:
        """An empty URL removes the webhook."""
        if url and not LOOPBACK_URL.fullmatch(url):
            raise Refused("bad webhook: the stand-in delivers to loopback addresses only")
        if not SECRET.fullmatch(secret):
            raise Refused("secret token contains unallowed characters")
        previous, self._delivery, self.url = self._delivery, None, url
        if previous:
            previous.cancel()
        if url:
            self._updates.wake(POLL_ENDED_BY_WEBHOOK)
            self._delivery = asyncio.create_task(self._deliver(url, secret))
        if previous:
            with suppress(asyncio.CancelledError):
                await previous

    async def _deliver(self, url: str, secret: str) -> None:
        headers = {SECRET_HEADER: secret} if secret else {}
        async with aiohttp.ClientSession(headers=headers) as session:
            while True:
                for update in await self._updates.read(limit=1, seconds=None):
                    pause = FIRST_RETRY_SECONDS
                    while not await self._post(session, url, update):
                        await asyncio.sleep(pause)
                        pause = min(2 * pause, LAST_RETRY_SECONDS)
                    self._updates.confirm(update["update_id"] + 1)

    async def _post(self, session: aiohttp.ClientSession, url: str, update: Json) -> bool:
        if self.is_cut:
            self.last_error = "Connection timed out"
            return False
        try:
            async with session.post(url, json=update, allow_redirects=False) as reply:
                if 200 <= reply.status < 300:
                    return True
                self.last_error = f"Wrong response from the webhook: {reply.status} {reply.reason}"
        except (aiohttp.ClientError, TimeoutError):
            self.last_error = "Connection refused"
        return False
