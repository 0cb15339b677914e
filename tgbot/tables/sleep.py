"""Slow tables wait outside memory, until someone asks for them or a clock runs out."""

import asyncio
import heapq
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Protocol

from storage.errors import Unavailable
from tgbot.tables.alarms import Alarms
from tgbot.tables.audience import Concern
from tgbot.tables.runtime import Runtime
from tgbot.tables.store import Store, Summary
from tgbot.tables.stored import unreadable_skipped
from tgbot.tables.table import Table

# A table sleeps once it has been left alone for this long, unless a clock is about to run out.
IDLE_SECONDS = 10.0
SOON_SECONDS = 120.0
# Tables that are due together wake this far apart, since each then costs a few calls.
WAKING_GAP_SECONDS = 0.2


class Loader(Protocol):
    async def load(self, table_id: str, *, is_shown: bool) -> None: ...
    def unload(self, table_id: str) -> bool: ...


class Sleep:
    def __init__(self, tables: Loader, store: Store, runtime: Runtime) -> None:
        self._tables = tables
        self._store = store
        self._alarms = Alarms(runtime.schedule)
        self._background = runtime.background
        self._now = runtime.now
        self.asleep: dict[str, Summary] = {}
        self._concerning: defaultdict[Concern, list[str]] = defaultdict(list)
        # A heap of the sleepers' deadlines. An entry stays after its table wakes, and is skipped.
        self._due: list[tuple[float, str]] = []
        # The slow tables that are awake, and when each last changed.
        self._awake: dict[str, tuple[Table, float]] = {}
        self._wanted: Counter[Concern] = Counter()
        self._one_at_a_time = asyncio.Lock()

    async def restore(self) -> None:
        for table_id, summary in (await self._store.load_summaries()).items():
            self._add(table_id, summary)
        self._set_alarm()

    def notice(self, table: Table) -> None:
        if table.ending or not table.is_slow:
            self._awake.pop(table.id, None)
            return
        self._awake[table.id] = table, self._now()
        if not self._alarms.is_set(self._unload_idle):
            self._alarms.set(self._unload_idle, IDLE_SECONDS, self._unload_idle)

    async def wake(self, concerns: Iterable[Concern]) -> None:
        """Returns at once if none of the tables concerned is asleep."""
        ids = [one for key in concerns for one in self._concerning.get(key, ())]
        for table_id in ids:
            async with self._one_at_a_time:
                if summary := self.asleep.get(table_id):
                    with unreadable_skipped(f"Table {table_id}"):
                        await self._tables.load(table_id, is_shown=summary.due_at is not None)
                    self._remove(table_id)

    @asynccontextmanager
    async def awake(self, *concerns: Concern) -> AsyncIterator[None]:
        """Wake them, and keep them from sleeping meanwhile."""
        self._wanted.update(concerns)
        try:
            await self.wake(concerns)
            yield
        finally:
            for key in concerns:
                self._wanted[key] -= 1
                if not self._wanted[key]:
                    del self._wanted[key]

    async def _unload_idle(self) -> None:
        now, asleep = self._now(), []
        for table, changed_at in list(self._awake.values()):
            due_at = min(table.deadlines.values())
            summary = Summary(tuple(table.concerns), due_at)
            is_idle = now - changed_at >= IDLE_SECONDS and due_at - now > SOON_SECONDS
            is_wanted = any(key in self._wanted for key in _keys(table.id, summary))
            if is_idle and not is_wanted and self._tables.unload(table.id):
                del self._awake[table.id]
                asleep.append((table, summary))
                self._add(table.id, summary)
        if self._awake:
            self._alarms.set(self._unload_idle, IDLE_SECONDS / 2, self._unload_idle)
        if asleep:
            self._set_alarm()
            # If this is lost, a restart merely shows those tables once more.
            with suppress(Unavailable):
                await self._store.summarise(asleep)

    async def _ring(self) -> None:
        self._background.add("Waking a slow table", self._wake_next)

    async def _wake_next(self) -> None:
        while self._due and self._due[0][0] <= self._now():
            due_at, table_id = self._due[0]
            if table_id in self.asleep and (self.asleep[table_id].due_at or 0) == due_at:
                await self.wake([table_id])
                break
            heapq.heappop(self._due)
        self._set_alarm()

    def _set_alarm(self) -> None:
        if self._due:
            seconds = max(self._due[0][0] - self._now(), WAKING_GAP_SECONDS)
            self._alarms.set(self._ring, seconds, self._ring)

    def _add(self, table_id: str, summary: Summary) -> None:
        self.asleep[table_id] = summary
        for key in _keys(table_id, summary):
            self._concerning[key].append(table_id)
        heapq.heappush(self._due, (summary.due_at or 0, table_id))

    def _remove(self, table_id: str) -> None:
        for key in _keys(table_id, self.asleep.pop(table_id)):
            self._concerning[key].remove(table_id)
            if not self._concerning[key]:
                del self._concerning[key]


def _keys(table_id: str, summary: Summary) -> tuple[Concern, ...]:
    return table_id, *summary.concerns
