"""The tables' timers, as jobs on python-telegram-bot's JobQueue."""

from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from apscheduler.jobstores.base import JobLookupError
from telegram.ext import JobQueue

from tgbot.tables.alarms import Cancel, Ring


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
        """Jobs wait for a time of day, so after the clock is set each needs a new one."""
        for job in self._job_queue.jobs():
            job.job.modify(next_run_time=datetime.now(UTC))

    def pause(self) -> None:
        self._job_queue.scheduler.pause()
