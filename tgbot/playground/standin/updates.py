"""The updates that the bot has yet to confirm: long polling, and a webhook on this machine."""

import asyncio
import re
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, islice

import aiohttp
from tenacity import retry, retry_if_not_result, wait_exponential

from tgbot.playground.standin.errors import OTHER_POLLER, POLL_ENDED_BY_WEBHOOK, Error, Refused
from tgbot.playground.standin.params import Json

MAX_PENDING = 100_000
ONLY_ON_REQUEST = ("chat_member",)
LOOPBACK_URL = re.compile(r"https?://(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?(/\S*)?")
SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
RETRY_PAUSE = wait_exponential(multiplier=0.05, max=1)


class Updates:
    def __init__(self) -> None:
        self.pending: deque[Json] = deque(maxlen=MAX_PENDING)
        self.allowed: list[str] = []
        self.last: Json | None = None
        self._repeats: deque[Json] = deque(maxlen=MAX_PENDING)
        self._ids = count(1)
        self._reader: asyncio.Future[Error | None] | None = None

    def push(self, kind: str, payload: Json) -> Json:
        update = {"update_id": next(self._ids), kind: payload}
        wanted = kind in self.allowed if self.allowed else kind not in ONLY_ON_REQUEST
        if wanted:
            self.pending.append(update)
            self.last = update
            self.wake()
        return update

    def repeat(self, update: Json) -> None:
        """Hand over an update once more, even though it has been confirmed."""
        self._repeats.append(update)
        self.wake()

    def allow(self, kinds: Iterable[object]) -> None:
        self.allowed = [str(kind) for kind in kinds]

    def confirm(self, offset: int) -> None:
        """Drop the updates before `offset`. A negative offset counts from the newest."""
        if offset < 0 and self.pending:
            offset += self.pending[-1]["update_id"] + 1
        while self.pending and self.pending[0]["update_id"] < offset:
            self.pending.popleft()

    async def read(self, limit: int, seconds: float | None) -> list[Json]:
        """The oldest updates, waiting that long for one. A new reader ends the one before."""
        self.wake(OTHER_POLLER)
        if not self.pending and not self._repeats and seconds != 0:
            self._reader = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    if error := await self._reader:
                        raise Refused(error)
        if self._repeats and not self.pending:
            return [self._repeats.popleft()]
        return list(islice(self.pending, limit))

    def wake(self, error: Error | None = None) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(error)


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
                    await self._post(session, url, update)
                    self._updates.confirm(update["update_id"] + 1)

    @retry(retry=retry_if_not_result(bool), wait=RETRY_PAUSE)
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
