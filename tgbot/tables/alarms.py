"""One table's timers, on the JobQueue.

They share one job, set for the earliest. Most are cancelled long before they are due, and adding
and removing a job for each would be a tenth of the cost of a move.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import Any, NamedTuple

from apscheduler.jobstores.base import JobLookupError
from telegram.ext import CallbackContext, Job, JobQueue


class _Alarm(NamedTuple):
    at: float
    ring: Callable[[], Awaitable[None]]


class Alarms:
    def __init__(self, job_queue: JobQueue[Any]) -> None:
        self._job_queue = job_queue
        self._time = asyncio.get_running_loop().time
        self._alarms: dict[Hashable, _Alarm] = {}
        self._job: Job[Any] | None = None
        self._job_at = 0.0

    def set(self, name: Hashable, seconds: float, ring: Callable[[], Awaitable[None]]) -> None:
        self._alarms[name] = _Alarm(self._time() + seconds, ring)
        self._schedule()

    def is_set(self, name: Hashable) -> bool:
        return name in self._alarms

    def cancel(self, name: Hashable) -> None:
        self._alarms.pop(name, None)
        if not self._alarms:
            self._remove_job()

    def _schedule(self) -> None:
        earliest = min((alarm.at for alarm in self._alarms.values()), default=None)
        if earliest is None or (self._job and self._job_at <= earliest):
            return
        self._remove_job()
        self._job_at = earliest
        # By default a job that is a second late is dropped, and its table would freeze.
        self._job = self._job_queue.run_once(
            self._wake, max(earliest - self._time(), 0), job_kwargs={"misfire_grace_time": None}
        )

    async def _wake(self, context: CallbackContext[Any, Any, Any, Any]) -> None:
        if context.job is not self._job:
            return
        self._job = None
        name = min(self._alarms, key=lambda one: self._alarms[one].at)
        due = self._alarms.pop(name) if self._alarms[name].at <= self._time() else None
        self._schedule()
        if due:
            await due.ring()

    def _remove_job(self) -> None:
        job, self._job = self._job, None
        if job:
            # It may have left the queue already, on its way to waking.
            with suppress(JobLookupError):
                job.schedule_removal()
