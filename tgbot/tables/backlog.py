"""Work that nobody can be asked to try again, so it waits for the database instead."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable

from storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
MAX_WAITING = 10_000

Job = Callable[[], Awaitable[None]]


class Backlog:
    """Runs its jobs in order, so that an unblock never overtakes its block."""

    def __init__(self) -> None:
        self._waiting: deque[Job] = deque(maxlen=MAX_WAITING)
        self._working: asyncio.Task[None] | None = None

    def add(self, job: Job) -> None:
        """The job must be safe to repeat."""
        self._waiting.append(job)
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())

    async def close(self, seconds: float) -> None:
        if self._working:
            await asyncio.wait([self._working], timeout=seconds)
            self._working.cancel()

    async def _work(self) -> None:
        while self._waiting:
            job = self._waiting.popleft()
            try:
                await job()
            except Unavailable:
                self._waiting.appendleft(job)
                await asyncio.sleep(RETRY_SECONDS)
            except Exception:
                log.exception("A change to a table or chat failed")
