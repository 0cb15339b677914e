"""Work that nobody can be asked to try again, so it is tried again for them."""

import asyncio
import logging
import traceback
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from storage.errors import Unavailable

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS = 0.1
# A database that is out is soon asked again. Any other failure may need the host's attention.
OUTAGE_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 60.0
# More would only queue for the database ahead of people's moves, and time out.
JOBS_AT_ONCE = 16
# Past this, an answer to a tap matters more than its place behind a slow job.
LONGEST_WAIT_SECONDS = 5.0

Job = Callable[[], Awaitable[object]]


def backoff(failures: int, longest: float) -> float:
    """The pause before another try, for every retry in the bot. It doubles with each failure."""
    return min(FIRST_PAUSE_SECONDS * 2.0 ** min(failures, 20), longest)


def error_of(attempt: RetryCallState) -> BaseException:
    error = attempt.outcome.exception() if attempt.outcome else None
    assert error is not None
    return error


def cause(error: BaseException) -> str:
    """Its kind and its place. Its text could quote a stored table, which holds the secret seed."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name}"


@dataclass
class _Line:
    jobs: deque[tuple[str, Job]] = field(default_factory=deque)
    # Set once it is empty, and while its first job waits for another try.
    at_rest: asyncio.Event = field(default_factory=asyncio.Event)


class Background:
    """Runs each job until it works, so a job must be safe to repeat. None is ever dropped.

    The jobs in one line run in order, so that an unblock never overtakes its block.
    """

    def __init__(self) -> None:
        self._lines: dict[Hashable, _Line] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._room = asyncio.Semaphore(JOBS_AT_ONCE)

    def add(self, name: str, job: Job, line: Hashable = None) -> None:
        """By default a job has a line to itself: adding it again then runs it just once more."""
        key = job if line is None else line
        if key not in self._lines:
            self._lines[key] = _Line()
            self._workers.add(worker := asyncio.create_task(self._work(key)))
            worker.add_done_callback(self._workers.discard)
        waiting = self._lines[key].jobs
        if not waiting or waiting[-1][1] != job:
            waiting.append((name, job))

    async def wait_for(self, *lines: Hashable) -> None:
        """Until their jobs are done: through a slow database, but not through an outage."""
        if busy := [self._lines[key] for key in lines if key in self._lines]:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    for line in busy:
                        await line.at_rest.wait()

    async def close(self, seconds: float) -> None:
        """The jobs have that long to finish what they are writing, and any that follow from it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._workers:
                    await asyncio.wait(self._workers)
        for worker in self._workers:
            worker.cancel()

    async def _work(self, key: Hashable) -> None:
        line = self._lines[key]
        while line.jobs:
            name, job = line.jobs.popleft()
            try:
                await self._keep_trying(name, job, line, Exception if job == key else Unavailable)
            except Exception:
                self.add(name, job)  # It goes on in a line of its own, and holds nobody up.
        del self._lines[key]
        line.at_rest.set()

    async def _keep_trying(self, name: str, job: Job, line: _Line, errors: type[Exception]) -> None:
        has_logged = False

        def pause(attempt: RetryCallState) -> float:
            nonlocal has_logged
            line.at_rest.set()
            if isinstance(error := error_of(attempt), Unavailable):
                return backoff(attempt.attempt_number - 1, OUTAGE_PAUSE_SECONDS)
            if not has_logged:
                log.error(
                    "%s failed, and will be tried again until it works: %s", name, cause(error)
                )
            has_logged = True
            return backoff(attempt.attempt_number - 1, LONGEST_PAUSE_SECONDS)

        async for attempt in AsyncRetrying(retry=retry_if_exception_type(errors), wait=pause):
            with attempt:
                async with self._room:
                    await job()
        line.at_rest.clear()
