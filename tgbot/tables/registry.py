"""Every table in play: by id, by group, and by who sits at it."""

import logging
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractAsyncContextManager, contextmanager
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from core.kinds import Kind
from tgbot.tables import clocks
from tgbot.tables.alarms import Alarms, Schedule
from tgbot.tables.clocks import Timing
from tgbot.tables.commands.upkeep import GiveBack, Recommit
from tgbot.tables.declined import Declined
from tgbot.tables.listing import Claim, Listing, claims
from tgbot.tables.people import People
from tgbot.tables.retries import RetryQueue
from tgbot.tables.running import Change, RunningTable
from tgbot.tables.sleep import Concern, Sleep
from tgbot.tables.store import Store, unreadable_skipped
from tgbot.tables.table import Table
from tgbot.tables.timers import CatchUp
from tgbot.tables.view import Ending

log = logging.getLogger(__name__)

# Their people are read together.
_RESTORED_AT_ONCE = 200


# Told of each stored change, and of each table that is restored. It must not wait for anything.
Listener = Callable[[RunningTable, Change], None]


class Registry(Listing):
    """Only `wake` reaches a table that sleeps, so every way in calls that first."""

    def __init__(
        self,
        store: Store,
        people: People,
        schedule: Schedule,
        catch_up: CatchUp,
        timing: Timing,
        now: Callable[[], float],
    ) -> None:
        super().__init__()
        self.listeners: list[Listener] = []
        # Asked to release a table that is about to sleep.
        self.before_sleep: list[Callable[[RunningTable], None]] = []
        self._new: Callable[[Table], RunningTable] = lambda state: RunningTable(
            state, self, store, people, Alarms(schedule), catch_up, timing, now
        )
        self._store = store
        self._people = people
        self._after_a_stop = partial(clocks.after_a_stop, timing=timing, started_at=now())
        self._now = now
        self._sleep = Sleep(self, store, Alarms(schedule), now)
        # Someone may still hold a table that sleeps, and it must never have two owners.
        self._put_down: WeakValueDictionary[str, RunningTable] = WeakValueDictionary()
        self._removals = RetryQueue()
        self._by_id: dict[str, RunningTable] = {}
        # The seats that are being stored.
        self._arriving: set[Claim] = set()
        self._holds: defaultdict[RunningTable, set[Hashable]] = defaultdict(set)

    def count_asleep(self) -> int:
        return self._sleep.count()

    def ids(self) -> list[str]:
        """Of every open table, the live ones first. Sleeping and waking do not change the order."""
        states = [table.state for table in self]
        slow = [*(one.id for one in states if one.is_slow), *self._sleep.ids()]
        return [*(one.id for one in states if not one.is_slow), *sorted(slow)]

    async def wake(self, *concerns: Concern) -> None:
        """The tables with those ids, in those groups, or that name those people."""
        await self._sleep.wake(concerns)

    def awake(self, *concerns: Concern) -> AbstractAsyncContextManager[None]:
        """The same, for someone who will look them up again after a wait."""
        return self._sleep.awake(*concerns)

    def by_id(self, table_id: str) -> RunningTable | None:
        """It may have closed."""
        return self._by_id.get(table_id)

    async def open(self, state: Table) -> RunningTable:
        table = self._new(state)
        # Listed at once, so that others find it, but with nobody seated until it is stored.
        self._list(table, state, has_seats=False)
        try:
            await table.submit(Recommit())
        except BaseException:
            self._abandon(table)
            # A commit whose reply was lost has left a row.
            self._removals.add(partial(self._remove_unless_reopened, state.id))
            raise
        return table

    async def restore(self) -> None:
        # Should two claim one seat, the newer has it.
        states = sorted(await self._store.load_awake(), key=lambda one: one.saved_at)
        for first in range(0, len(states), _RESTORED_AT_ONCE):
            some = states[first : first + _RESTORED_AT_ONCE]
            people = await self._people.get_all({one for it in some for one in it.everyone})
            for state in some:
                with unreadable_skipped(state.id):
                    table = self._new(state)
                    table.people |= {one: people[one] for one in state.everyone}
                    await table.resume(state)
        await self._sleep.restore()

    async def take_up(self, table_id: str, *, is_shown: bool) -> None:
        """For `Sleep` alone, as is `put_down`."""
        if table := self._put_down.get(table_id):
            await table.wake(table.state)
        elif stored := await self._store.load(table_id):
            table = self._new(stored := self._after_a_stop(stored, now=self._now()))
            await (table.wake if is_shown else table.resume)(stored)
        else:
            return
        self._list(table, table.state)

    def put_down(self, table_id: str) -> bool:
        """False if it is in use."""
        table = self._by_id[table_id]
        if table.is_busy:
            return False
        for ask in self.before_sleep:
            ask(table)
        if self._holds.get(table):
            return False
        table.stop_clocks()
        self._strike_off(table)
        self._holds.pop(table, None)
        self._put_down[table_id] = self._by_id.pop(table_id)
        return True

    async def close(self, seconds: float) -> None:
        await self._removals.close(seconds)

    def give_back(self, seconds: float) -> None:
        """Nobody could be heard for that long."""
        for table in self:
            table.tell_soon(GiveBack(seconds))

    def hold(self, table: RunningTable, listener: Hashable) -> None:
        """Keep the table awake, and stored after it closes, until that listener is done."""
        self._holds[table].add(listener)

    def release(self, table: RunningTable, listener: Hashable) -> None:
        self._holds[table].discard(listener)
        self._retire_if_done(table)

    def is_banned(self, person: int | None) -> bool:
        return person in self._people.banned

    def check_not_banned(self, person: int) -> None:
        if self.is_banned(person):
            raise Declined("banned")

    def is_free(self, person: int, kind: Kind, *, slow: bool = False) -> bool:
        """A solo table is given up for a live one with people."""
        if self.is_banned(person):
            return False
        current = self.seat_of(person, slow=slow)
        return current is None or (current.state.traits.gives_way and not kind.traits.gives_way)

    def check_free(self, person: int, kind: Kind, *, slow: bool = False) -> RunningTable | None:
        """Returns the table that they would give up."""
        self.check_not_banned(person)
        if not self.is_free(person, kind, slow=slow):
            raise Declined("seated-slow-elsewhere" if slow else "seated-elsewhere")
        return self.seat_of(person, slow=slow)

    @contextmanager
    def seating(self, table: Table) -> Iterator[list[RunningTable]]:
        """Keep its newcomers from sitting down elsewhere, and give the tables that they leave."""
        before = self._by_id[table.id].state
        new = claims(table) - (claims(before) if before.version else set())
        if new & self._arriving:
            raise Declined("seated-elsewhere")
        given_up = [self.check_free(person, table.kind, slow=slow) for person, slow in new]
        self._arriving |= new
        try:
            yield list(filter(None, given_up))
        finally:
            self._arriving -= new

    def publish(self, table: RunningTable, change: Change) -> None:
        self._list(table, change.after)
        for listener in self.listeners:
            try:
                listener(table, change)
            except Exception:
                log.exception("A table's listener failed")
        self._retire_if_done(table)

    def _list(self, table: RunningTable, state: Table, *, has_seats: bool = True) -> None:
        self._by_id[state.id] = table
        self._enter(table, state, has_seats=has_seats)
        if has_seats:
            self._sleep.notice(state)

    async def _remove_unless_reopened(self, table_id: str) -> None:
        """A tournament tries again under the same id."""
        if table_id not in self._by_id:
            await self._store.remove(table_id)

    def _abandon(self, table: RunningTable) -> None:
        """Closed in memory alone, so that commands which wait for it are turned away."""
        table.state = replace(table.state, ending=Ending.ENDED)
        self._list(table, table.state)
        del self._by_id[table.state.id]

    def _retire_if_done(self, table: RunningTable) -> None:
        state = table.state
        if state.ending and not state.awaits_rewards and not self._holds.get(table):
            self._holds.pop(table, None)
            if self._by_id.pop(state.id, None):
                self._removals.add(partial(self._store.remove, state.id))
