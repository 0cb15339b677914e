"""The process's time: timers on the JobQueue, and noticing a pause or a clock that is set."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NoReturn

from apscheduler.jobstores.base import JobLookupError
from telegram.ext import JobQueue

from tgbot.tables.alarms import Cancel, Ring

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
PAUSE_SECONDS = 1.0
# If the last few beats are this late on average, the process cannot keep up.
LAG_SECONDS, LAG_WEIGHT = 0.1, 0.2
JUMP_SECONDS = 0.1


class Jobs:
    def __init__(self, job_queue: JobQueue[Any]) -> None:
        self._job_queue = job_queue

    def schedule(self, seconds: float, ring: Ring) -> Cancel:
        async def run(_: object) -> None:
            await ring()

        def cancel() -> None:
            # It may have left the queue already, on its way to running.
            with suppress(JobLookupError):
                job.schedule_removal()

        # By default a job that is a second late is dropped, and its table would freeze.
        job = self._job_queue.run_once(run, seconds, job_kwargs={"misfire_grace_time": None})
        return cancel

    def run_all_now(self) -> None:
        """Jobs wait for a time of day, so after the clock is set each must set itself anew."""
        for job in self._job_queue.jobs():
            job.job.modify(next_run_time=datetime.now(UTC))

    def pause(self) -> None:
        self._job_queue.scheduler.pause()


def steady_clock() -> Callable[[], float]:
    """A clock that starts at the present Unix time, and ignores later changes to the system's."""
    offset = time.time() - time.monotonic()
    return lambda: time.monotonic() + offset


async def watch_the_time(
    on_pause: Callable[[float], None], on_lag: Callable[[], None], on_jump: Callable[[], None]
) -> NoReturn:
    """Notice when the process stands still, when it falls behind, and when the clock is set."""
    last, offset, lag = time.monotonic(), time.time() - time.monotonic(), 0.0
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        now = time.monotonic()
        late, last = now - last - BEAT_SECONDS, now
        if late > PAUSE_SECONDS:
            log.info("The process stood still for %.0f s, which the clocks give back", late)
            on_pause(late)
        lag += LAG_WEIGHT * (min(late, PAUSE_SECONDS) - lag)
        if lag > LAG_SECONDS:
            on_lag()
        if abs(time.time() - now - offset) > JUMP_SECONDS:
            offset = time.time() - now
            on_jump()
