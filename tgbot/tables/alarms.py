"""One table's jobs on the JobQueue."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any

from apscheduler.jobstores.base import JobLookupError
from telegram.ext import Job, JobQueue


class Alarms:
    def __init__(self, job_queue: JobQueue[Any]) -> None:
        self._job_queue = job_queue
        self._jobs: dict[Hashable, Job[Any]] = {}

    def set(self, name: Hashable, seconds: float, ring: Callable[[], Awaitable[None]]) -> None:
        async def rung(_: object) -> None:
            if self._jobs.get(name) is job:
                del self._jobs[name]
                await ring()

        self.cancel(name)
        # By default a job that is a second late is dropped, and its table would freeze.
        job = self._jobs[name] = self._job_queue.run_once(
            rung, max(seconds, 0), job_kwargs={"misfire_grace_time": None}
        )

    def is_set(self, name: Hashable) -> bool:
        return name in self._jobs

    def cancel(self, name: Hashable) -> None:
        if job := self._jobs.pop(name, None):
            # It may have left the queue already, on its way to ringing.
            with suppress(JobLookupError):
                job.schedule_removal()
