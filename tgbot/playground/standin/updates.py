"""The queue of updates that the bot has yet to confirm, and long polling."""

import asyncio
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import count, islice

from tgbot.playground.standin.errors import OTHER_POLLER, Error, Refused
from tgbot.playground.standin.params import Json

MAX_PENDING = 100_000
ONLY_ON_REQUEST = ("chat_member",)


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
