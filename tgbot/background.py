"""The one background worker, for jobs that no person would try again if they failed."""

import asyncio
import logging
import traceback
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type

from storage.errors import Unavailable

log = logging.getLogger(__name__)

FIRST_PAUSE_SECONDS = 0.1
# In an outage the pause stays short. Any other failure may last until the host mends it.
OUTAGE_PAUSE_SECONDS = 1.0
LONGEST_PAUSE_SECONDS = 60.0
# More jobs at once would queue for the database ahead of people's moves, and time out.
JOBS_AT_ONCE = 16
# After this long, answering a tap matters more than keeping it behind a slow job.
LONGEST_WAIT_SECONDS = 5.0

Job = Callable[[], Awaitable[object]]


def backoff(failures: int, longest: float) -> float:
    """The pause before another try, for every retry in the bot. It doubles with each failure."""
    return min(FIRST_PAUSE_SECONDS * 2.0 ** min(failures, 20), longest)


def pause_in_an_outage(attempt: RetryCallState) -> float:
    return backoff(attempt.attempt_number - 1, OUTAGE_PAUSE_SECONDS)


def error_of(attempt: RetryCallState) -> BaseException:
    error = attempt.outcome.exception() if attempt.outcome else None
    assert error is not None
    return error


def cause(error: BaseException) -> str:
    """An error's type and function. Its message is left out, since it may quote a secret seed."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {frame.name}"


class NotYet(Exception):
    """A job raises this to be tried again soon. Nothing is wrong, so nothing is logged."""


# These end by themselves, so a job that meets one keeps its place in its line.
_PASSING = (Unavailable, NotYet)


class _Entry(NamedTuple):
    name: str
    job: Job
    mostly_waits: bool


@dataclass
class _Line:
    entries: deque[_Entry] = field(default_factory=deque)
    # Set when the line is empty, and while its first job waits for another try.
    at_rest: asyncio.Event = field(default_factory=asyncio.Event)


class Background:
    """Runs each job until it works, so a job must be safe to repeat.

    The jobs in one line run in order, so that news of an unblock never overtakes news of the block.
    """

    def __init__(self) -> None:
        self._lines: dict[Hashable, _Line] = {}
        self._workers: set[asyncio.Task[None]] = set()
        self._places = asyncio.Semaphore(JOBS_AT_ONCE)
        self._is_closed = False

    def add(
        self, name: str, job: Job, line: Hashable = None, *, mostly_waits: bool = False
    ) -> None:
        """By default a job has a line to itself, and adding it again runs it just once more.

        A job that `mostly_waits`, as for Telegram, does not count towards JOBS_AT_ONCE, so that it
        cannot keep the games' own jobs from the database.
        """
        if self._is_closed:
            return  # The database closes next, so the job would be tried for ever.
        key = job if line is None else line
        if key not in self._lines:
            self._lines[key] = _Line()
            self._workers.add(worker := asyncio.create_task(self._work(key)))
            worker.add_done_callback(self._workers.discard)
        entries = self._lines[key].entries
        if not entries or entries[-1].job != job:
            entries.append(_Entry(name, job, mostly_waits))

    async def wait_for(self, *lines: Hashable) -> None:
        """Wait for those lines' jobs: through a slow database, but not through an outage."""
        if busy := [self._lines[key] for key in lines if key in self._lines]:
            with suppress(TimeoutError):
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    for line in busy:
                        await line.at_rest.wait()

    async def close(self, seconds: float) -> None:
        """Give the jobs, and any that they add, that long to finish. Then take no more."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while self._workers:
                    await asyncio.wait(self._workers)
        self._is_closed = True
        for worker in self._workers:
            worker.cancel()

    async def _work(self, key: Hashable) -> None:
        line = self._lines[key]
        while line.entries:
            entry = line.entries.popleft()
            try:
                await self._keep_trying(entry, line, (Exception,) if entry.job == key else _PASSING)
            except Exception:
                # A broken job goes on in a line of its own, where it holds up no other.
                self.add(entry.name, entry.job, mostly_waits=entry.mostly_waits)
            line.at_rest.clear()
        del self._lines[key]
        line.at_rest.set()

    async def _keep_trying(
        self, entry: _Entry, line: _Line, errors: tuple[type[Exception], ...]
    ) -> None:
        has_logged = False

        def pause(attempt: RetryCallState) -> float:
            nonlocal has_logged
            line.at_rest.set()
            if isinstance(error := error_of(attempt), _PASSING):
                return pause_in_an_outage(attempt)
            if not has_logged:
                message = "%s failed, and will be tried again until it works: %s"
                log.error(message, entry.name, cause(error))
            has_logged = True
            return backoff(attempt.attempt_number - 1, LONGEST_PAUSE_SECONDS)

        async for attempt in AsyncRetrying(retry=retry_if_exception_type(errors), wait=pause):
            with attempt:
                async with nullcontext() if entry.mostly_waits else self._places:
                    await entry.job()
