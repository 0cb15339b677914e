"""The owner of one table. Taps, timers and computers all enter by `submit`, one at a time."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, AsyncExitStack, suppress
from typing import NamedTuple, Protocol

from core.events import Event
from core.game import evolve
from core.refusals import Refused
from storage.errors import Outdated, Unavailable
from tgbot.tables import clocks
from tgbot.tables.alarms import Alarms
from tgbot.tables.clocks import Timing
from tgbot.tables.commands import Command
from tgbot.tables.commands.upkeep import Rewarded
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.store import Store
from tgbot.tables.table import Table, close
from tgbot.tables.timers import CatchUp, Timers
from tgbot.tables.view import Clock, Ending

log = logging.getLogger(__name__)


class Change(NamedTuple):
    before: Table
    after: Table
    at: float

    @property
    def events(self) -> tuple[Event, ...]:
        """What happened in the match."""
        earlier = 0 if self.before.is_lobby else len(self.before.match.history)
        return () if self.after.is_lobby else self.after.match.history[earlier:]


class Host(Protocol):
    """Knows who sits where, and who listens."""

    def seating(self, table: Table) -> AbstractContextManager[list["RunningTable"]]: ...
    def publish(self, table: "RunningTable", change: Change) -> None: ...
    async def wake(self, *concerns: str | int) -> None: ...


class RunningTable:
    def __init__(
        self,
        state: Table,
        host: Host,
        store: Store,
        directory: People,
        alarms: Alarms,
        catch_up: CatchUp,
        timing: Timing,
        now: Callable[[], float],
    ) -> None:
        self.state = state
        # Everyone whom the table has had, for its listeners to name.
        self.people: dict[int, Person] = {}
        self._host = host
        self._store = store
        self._directory = directory
        self._timers = Timers(state.id, self.submit, alarms, catch_up)
        self._timing = timing
        self._now = now
        self._lock = asyncio.Lock()
        self._told: set[asyncio.Task[None]] = set()
        # A commit has failed, so nobody can play, and the clocks must not count the time.
        self._stalled = False

    async def submit(self, command: Command) -> Change:
        """Apply, commit, and only then publish. Whatever it raises, the table is as it was."""
        async with self._lock:
            if self.state.is_slow:
                await self._host.wake(self.state.id)  # Its caller may have held it for long.
            before, now = self.state, self._now()
            if before.ending and not isinstance(command, Rewarded):
                raise Declined("table-closed")
            after = command.apply(_resumed(before, now) if self._stalled else before, now)
            if after != before or self._stalled or not before.version:
                await self._commit(after)
            else:
                self._take(clocks.with_deadlines(after, self._timing, now))
            return Change(before, self.state, now)

    def tell_soon(self, command: Command) -> None:
        """For a listener, which cannot wait. What a failed commit loses, it must tell again."""
        task = asyncio.create_task(self._submit_quietly(command))
        self._told.add(task)
        task.add_done_callback(self._told.discard)

    def accepts(self, command: Command) -> bool:
        """Whether it would, as it stands."""
        with suppress(Refused, Declined):
            return bool(command.apply(self.state, self._now()))
        return False

    async def resume(self, stored: Table) -> None:
        """Take up a stored state, giving the time since back to its players."""
        self.people |= await self._directory.get_all(stored.everyone | stored.barred)
        now = self._now()
        self._publish(clocks.with_deadlines(_resumed(stored, now), self._timing, now))

    async def wake(self, stored: Table) -> None:
        """The same, for a state that its audiences have already shown."""
        self.people |= await self._directory.get_all(stored.everyone | stored.barred)
        self._take(clocks.with_deadlines(stored, self._timing, self._now()))

    @property
    def is_busy(self) -> bool:
        return self._lock.locked() or self._stalled or bool(self._told)

    def stop_clocks(self) -> None:
        self._timers.follow(evolve(self.state, deadlines={}), self._now())

    async def _commit(self, after: Table) -> None:
        """The solo tables that its newcomers give up close in the same transaction."""
        if after.is_slow:
            await self._host.wake(*after.seated)  # Each may hold a slow seat that sleeps.
        with self._host.seating(after) as given_up:
            async with AsyncExitStack() as locks:
                self.people |= await self._directory.get_all(after.everyone - self.people.keys())
                changed = {}
                for solo in given_up:
                    # A solo table never takes another's lock, so this cannot deadlock.
                    await locks.enter_async_context(solo._lock)
                    if not solo.state.ending:
                        changed[solo] = self._next_version(close(solo.state, Ending.LEFT_FOR_GROUP))
                changed[self] = self._next_version(after)
                await self._save(changed)
                for table, state in changed.items():
                    table._stalled = False
                    table._publish(state)

    async def _save(self, changed: dict["RunningTable", Table]) -> None:
        try:
            try:
                await self._store.save(changed.values())
            except Outdated:
                for table in changed:
                    await table._catch_up()
                raise Unavailable("an earlier commit had gone through after all") from None
        except Unavailable:
            for table in changed:
                table._stall()
            raise

    def _next_version(self, state: Table) -> Table:
        now = self._now()
        state = evolve(state, version=state.version + 1, saved_at=now)
        return clocks.with_deadlines(state, self._timing, now)

    async def _catch_up(self) -> None:
        """The connection broke during a commit, which the database nevertheless made."""
        if self.state.version:
            stored = await self._store.load(self.state.id)
            await self.resume(stored or evolve(self.state, ending=Ending.ENDED))

    def _publish(self, state: Table) -> None:
        before = self.state
        self._take(state)
        self._host.publish(self, Change(before, state, state.saved_at))

    def _take(self, state: Table) -> None:
        self.state = state
        self._timers.follow(state, self._now())

    async def _submit_quietly(self, command: Command) -> None:
        with suppress(Declined, Unavailable):
            await self.submit(command)

    def _stall(self) -> None:
        if not self.state.version or self.state.ending:
            return  # It has no clocks to stop.
        if not self._stalled:
            log.warning("Table %s is paused until a change can be stored", self.state.id)
        self._stalled = True
        self._timers.recommit_soon()


async def tell(table: RunningTable | None, command: Command) -> None:
    """Submit news that may come twice, or too late."""
    if table:
        with suppress(Refused, Declined):
            await table.submit(command)


def _resumed(table: Table, now: float) -> Table:
    if not table.traits.has_clocks and all(
        one.clock is Clock.UNATTENDED for one in table.deadlines
    ):
        return table  # It was only waiting, and its week does not start again.
    return evolve(clocks.given_back(table, now - table.saved_at), saved_at=now)
