"""One table's timers.

They share one job, set for the earliest. Most are cancelled long before they are due, and adding
and removing a job for each would be a tenth of the cost of a move.
"""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import NamedTuple

Ring = Callable[[], Awaitable[None]]
Cancel = Callable[[], None]
# Runs a job once, after so many seconds or sooner.
Schedule = Callable[[float, Ring], Cancel]


class _Alarm(NamedTuple):
    at: float
    ring: Ring


class _Job(NamedTuple):
    at: float
    cancel: Cancel


class Alarms:
    def __init__(self, schedule: Schedule) -> None:
        self._schedule = schedule
        self._time = asyncio.get_running_loop().time
        self._alarms: dict[Hashable, _Alarm] = {}
        self._job: _Job | None = None

    def set(self, name: Hashable, seconds: float, ring: Ring) -> None:
        self._alarms[name] = _Alarm(self._time() + seconds, ring)
        self._cover_earliest()

    def is_set(self, name: Hashable) -> bool:
        return name in self._alarms

    def cancel(self, name: Hashable) -> None:
        self._alarms.pop(name, None)
        if not self._alarms:
            self._cancel_job()

    def _cover_earliest(self) -> None:
        earliest = min((alarm.at for alarm in self._alarms.values()), default=None)
        if earliest is None or (self._job and self._job.at <= earliest):
            return
        self._cancel_job()
        cancel = self._schedule(max(earliest - self._time(), 0), partial(self._wake, earliest))
        self._job = _Job(earliest, cancel)

    async def _wake(self, at: float) -> None:
        if self._job is None or self._job.at != at:
            return  # The job was cancelled after it had left the queue.
        self._job = None
        name = min(self._alarms, key=lambda one: self._alarms[one].at)
        due = self._alarms.pop(name) if self._alarms[name].at <= self._time() else None
        self._cover_earliest()
        if due:
            await due.ring()

    def _cancel_job(self) -> None:
        job, self._job = self._job, None
        if job:
            job.cancel()
