"""The owner of one table. Taps, timers and computers all enter by `change`, one at a time."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from storage import matches, progress, tables
from storage.errors import Outdated, Unavailable
from tgbot.people import Person
from tgbot.tables import clocks, codec
from tgbot.tables.alarms import Alarms
from tgbot.tables.changes import Declined
from tgbot.tables.display import Display
from tgbot.tables.house import House
from tgbot.tables.table import Clock, Ending, Table, Timer

log = logging.getLogger(__name__)

RETRY_SECONDS = 1.0

Change = Callable[[Table], Table]


class Host(Protocol):
    """Keeps the lists of which tables there are, and of who sits where."""

    def reserve(self, runner: "Runner", table: Table) -> None: ...
    def relist(self, runner: "Runner", former: Table) -> None: ...
    def retire(self, runner: "Runner") -> None: ...


class Runner:
    def __init__(self, house: House, host: Host, table: Table) -> None:
        self.table = table
        self.people: dict[int, Person] = {}
        # Until when each person cannot catch. Two seconds are not worth storing.
        self.cooling_down: dict[int, float] = {}
        # Held by whoever is on their way to a seat here.
        self.seating = asyncio.Lock()
        self._house = house
        self._host = host
        self._lock = asyncio.Lock()
        self._alarms = Alarms(house.job_queue)
        self._armed: dict[Timer, float] = {}
        self._started_turn: Timer | None = None
        # A commit has failed, so nobody can play, and the clocks must not count the time.
        self._stalled = False
        self.display = Display(
            house, table, self.people, self._start_turn, lambda: host.retire(self)
        )

    async def change(self, change: Change) -> Table:
        """Apply, commit, and only then show. Whatever it raises, the table is as it was."""
        async with self._lock:
            if self.table.ending:
                raise Declined("table-closed")
            before = self.table
            after = change(clocks.resumed(before, self._house.now()) if self._stalled else before)
            if after == before and before.version and not self._stalled:
                return before
            self._host.reserve(self, after)
            try:
                self.table = await self._commit(after)
            except Unavailable:
                self._stall()
                raise
            finally:
                self._host.relist(self, former=after)
            self._host.relist(self, former=before)
            self._stalled = False
            self._publish()
            return self.table

    async def resume(self) -> None:
        """Take up a stored table, giving the downtime back to its players."""
        house = self._house
        self.people |= await house.people.get_all(self.table.everyone)
        now = house.now()
        # Wound again, because this release may call for other timers than the one that stored it.
        self.table = clocks.wound(clocks.resumed(self.table, now), house.settings, now, house.rng)
        self._publish()

    async def _commit(self, table: Table) -> Table:
        house = self._house
        self.people |= await house.people.get_all(table.everyone - set(self.people))
        table = replace(table, version=table.version + 1)
        table = clocks.wound(table, house.settings, house.now(), house.rng)
        try:
            async with house.database.write() as connection:
                if table.ending and not table.is_lobby:
                    table = await _settle(connection, table)
                await tables.save(connection, table.id, table.version, codec.dump(table))
        except Outdated:
            await self._catch_up()
            raise Unavailable("an earlier commit had gone through after all") from None
        return table

    async def _catch_up(self) -> None:
        """The connection broke during a commit, which the database nevertheless made."""
        async with self._house.database.read() as connection:
            stored = await tables.load(connection, self.table.id)
        former = self.table
        self.table = (
            codec.load(stored) if stored else replace(former, ending=Ending.ENDED, deadlines={})
        )
        self._host.relist(self, former)
        await self.resume()

    def _publish(self) -> None:
        now, deadlines = self._house.now(), self.table.deadlines
        for timer, at in deadlines.items() - self._armed.items():
            self._alarms.set(timer, at - now, partial(self._ring, timer))
            if timer.clock is Clock.TURN:
                self._started_turn = None
        # Last, or the alarms would be empty for a moment, and give up their job.
        for timer in self._armed.keys() - deadlines.keys():
            self._alarms.cancel(timer)
        self._armed = dict(deadlines)
        self.display.show(self.table)

    def _start_turn(self, step: int) -> bool:
        """The hand for that step has arrived. True the first time, which starts its clock."""
        timer = Timer(Clock.TURN, step)
        if timer == self._started_turn or timer not in self.table.deadlines:
            return False
        self._started_turn = timer
        at_the_latest = self.table.deadlines[timer] - self._house.now()
        seconds = min(clocks.turn_seconds(self.table, self._house.settings), at_the_latest)
        self._alarms.set(timer, seconds, partial(self._ring, timer))
        return True

    async def _ring(self, timer: Timer | None) -> None:
        def run_out(table: Table) -> Table:
            # The timer may have been set anew while this waited behind another change.
            if timer is None or self._stalled or self._alarms.is_set(timer):
                return table
            return clocks.run_out(table, timer, self._house.rng)

        try:
            with suppress(Declined, Unavailable):
                await self.change(run_out)
        except Exception:
            log.exception("A timer failed")
            self._stall()

    def _stall(self) -> None:
        if not self.table.version:
            return  # It never came to be.
        if not self._stalled:
            log.warning("Table %s is paused until a change can be stored", self.table.id)
        self._stalled = True
        self._armed = dict.fromkeys(self._armed, 0.0)
        self._alarms.set("retry", RETRY_SECONDS, partial(self._ring, None))


async def _settle(connection: AsyncConnection, table: Table) -> Table:
    """Pay and archive in the transaction that closes the table, so that it happens once."""
    place, now = table.place, table.saved_at
    group_id = None if place.is_private else place.chat_id
    gains = await progress.credit(connection, table.id, table.match, group_id, now)
    if table.ending is Ending.FINISHED:
        await matches.add(connection, table.id, table.match, place.chat_id, place.thread_id, now)
    return replace(table, gains=gains)
