"""Work that nobody can be asked to try again, so it is tried again for them."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress

from storage.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0
MAX_WAITING = 10_000
# Past this, an answer to a tap matters more than its place behind a long queue.
LONGEST_WAIT_SECONDS = 5.0

Job = Callable[[], Awaitable[None]]


class RetryQueue:
    """Runs its jobs in order, so that an unblock never overtakes its block."""

    def __init__(self) -> None:
        self._waiting: deque[Job] = deque(maxlen=MAX_WAITING)
        self._working: asyncio.Task[None] | None = None
        # Set while it is empty, or the database is out.
        self._at_rest = asyncio.Event()
        self._at_rest.set()

    def add(self, job: Job) -> None:
        """The job must be safe to repeat. It waits for the database, and for nothing else."""
        self._waiting.append(job)
        if self._working is None or self._working.done():
            self._at_rest.clear()
            self._working = asyncio.create_task(self._work())

    async def caught_up(self) -> None:
        """Wait for its jobs, through a slow database but not through an outage."""
        if not self._at_rest.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._at_rest.wait(), LONGEST_WAIT_SECONDS)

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
                self._at_rest.set()
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except Exception:
                log.exception("A change to a table or chat failed")
            self._at_rest.clear()
        self._at_rest.set()
