"""The queue for a match with strangers, which deals them in as soon as it can."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from core import matchmaking
from core.kinds import Kind
from core.lobby import Lobby, Seats
from core.matchmaking import Seeker
from core.options import Options
from core.progress.shop import DEFAULT_THEME
from core.progress.skill import UNKNOWN
from storage import quick
from storage.database import Database
from storage.progress.ledger import load_career
from storage.quick import StoredWait
from tgbot.locales import DEFAULT_LANGUAGE
from tgbot.tables.alarms import Alarms
from tgbot.tables.capacity import Capacity, Full
from tgbot.tables.commands.arranging import dealt
from tgbot.tables.declined import Declined
from tgbot.tables.leavers import Leavers
from tgbot.tables.people import People, Person
from tgbot.tables.registry import Registry
from tgbot.tables.retries import keep_trying
from tgbot.tables.running import Change, RunningTable
from tgbot.tables.table import Table
from tgbot.tables.timers import CatchUp
from tgbot.tables.waits import Listener, Outcome, Wait, WaitChange, Waits

MAX_WAITING = 5000
# Past the time when computers would have filled the table.
PATIENCE_SECONDS = 600.0
LOOK_AGAIN_SECONDS = 2.0


class Status(NamedTuple):
    """How one person's wait stands."""

    # With themselves, and without others who are sitting out a delay.
    waiting: int
    # The whole wait until computers fill the table, and what is left of it.
    seconds: float
    seconds_left: float
    # The part of it that they sit out, for having abandoned matches.
    delay: float
    # The bot is full, or in maintenance, so no table is dealt for now.
    is_held_up: bool


class QuickQueue:
    def __init__(
        self,
        database: Database,
        people: People,
        tables: Registry,
        capacity: Capacity,
        leavers: Leavers,
        alarms: Alarms,
        catch_up: CatchUp,
        seconds: float,
        now: Callable[[], float],
    ) -> None:
        self.listeners: list[Listener] = []
        self._database = database
        self._people = people
        self._tables = tables
        self._capacity = capacity
        self._leavers = leavers
        self._alarms = alarms
        self._catch_up = catch_up
        self._seconds = seconds
        self._now = now
        self._waits = Waits(database, self.listeners)
        self._is_held_up = False
        # So that nobody is dealt in after being told that they have cancelled.
        self._lock = asyncio.Lock()
        self._has_news = False
        self._working: asyncio.Task[None] | None = None

    def status(self, person_id: int) -> Status | None:
        """None unless they are waiting."""
        wait, now = self._waits.of(person_id), self._now()
        if wait is None:
            return None
        waiting = sum(one.ready_at <= now or one is wait for one in self._waits)
        delay, left = wait.stored.delay, max(self._due_at(wait) - now, 0)
        return Status(waiting, delay + self._seconds, left, delay, self._is_held_up)

    async def join(self, person: Person) -> bool:
        """False if they were waiting already, and so keep their place. Raises Declined."""
        delay = self._seconds * await self._leavers.delay_in_waits(person.id)
        async with self._database.read() as connection:
            skill = (await load_career(connection, person.id)).skill or UNKNOWN
        async with self._lock:
            if self._waits.of(person.id):
                return False
            self._check(person)
            await self._waits.add(Wait(person, StoredWait(person.id, self._now(), delay, skill.mu)))
        self._work_soon()
        return True

    async def cancel(self, person_id: int) -> bool:
        """False if they were not waiting, as when they have just been dealt in."""
        if not self._waits.of(person_id):
            return False
        async with self._lock:
            if is_waiting := self._waits.of(person_id) is not None:
                await self._waits.cancel(person_id)
        self._work_soon()
        return is_waiting

    def follow(self, _: RunningTable, change: Change) -> None:
        before = change.before.seated if change.before.version else ()
        for person_id in set(before) ^ set(change.after.seated):
            self.reconsider(person_id)

    def reconsider(self, person_id: int) -> None:
        """Something has happened to them, which may end their wait or change how it is shown."""
        if wait := self._waits.of(person_id):
            if outcome := self._outcome(wait):
                self._waits.end(person_id, outcome)
            self._work_soon()

    async def resume(self) -> None:
        """Once the tables are restored, since whoever was dealt in may still have a row."""
        async with self._database.read() as connection:
            stored = await quick.load_waits(connection)
        people, now = await self._people.get_all([one.person_id for one in stored]), self._now()
        for one in stored:
            self._waits.take_up(
                Wait(people[one.person_id], one._replace(since=min(one.since, now)))
            )
        self._end_those_over()
        if stored:
            self._alarms.set(self, 0, self._ring)

    async def close(self, seconds: float) -> None:
        if self._working:
            await asyncio.wait([self._working], timeout=seconds)
            self._working.cancel()

    def _check(self, person: Person) -> None:
        self._tables.check_free(person.id, Kind.QUICK)
        if not person.is_reachable:
            raise Declined("quick-unreachable")
        if self._capacity.is_in_maintenance:
            raise Declined("maintenance")
        if len(self._waits) >= MAX_WAITING:
            raise Full

    def _due_at(self, wait: Wait) -> float:
        return wait.ready_at + self._seconds

    def _outcome(self, wait: Wait) -> Outcome | None:
        person, seat = wait.person, self._tables.seat_of(wait.person.id)
        if self._tables.is_banned(person.id) or not person.is_reachable:
            return Outcome.DROPPED
        if seat and not self._tables.is_free(person.id, Kind.QUICK):
            return Outcome.DEALT if seat.state.traits.is_for_strangers else Outcome.SEATED_ELSEWHERE
        return Outcome.LAPSED if self._now() > self._due_at(wait) + PATIENCE_SECONDS else None

    def _end_those_over(self) -> None:
        for wait in self._waits:
            if outcome := self._outcome(wait):
                self._waits.end(wait.person.id, outcome)

    async def _ring(self) -> None:
        # Someone may have come, or cancelled, in an update that is still on its way.
        if await self._catch_up(Kind.QUICK):
            self._work_soon()

    def _work_soon(self) -> None:
        self._has_news = True
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())

    async def _work(self) -> None:
        while self._has_news:
            self._has_news = False
            await keep_trying("Dealing a quick match", self._deal)

    async def _deal(self) -> None:
        async with self._lock:
            self._end_those_over()
            now, is_held_up = self._now(), False
            try:
                await self._open_tables(now)
            except Declined:
                is_held_up = True
            await self._waits.flush()
        self._is_held_up = is_held_up
        self._waits.announce(WaitChange())
        times = (at for one in self._waits for at in (one.ready_at, self._due_at(one)) if at > now)
        next_at = now + LOOK_AGAIN_SECONDS if is_held_up else min(times, default=None)
        if next_at is None:
            self._alarms.cancel(self)
        else:
            self._alarms.set(self, next_at - self._now(), self._ring)

    async def _open_tables(self, now: float) -> None:
        """Raises Declined once there is no room, or someone is just sitting down elsewhere."""
        seekers = (
            Seeker(one.person.id, one.stored.skill, one.ready_at, self._due_at(one))
            for one in self._waits
        )
        for seats in matchmaking.pair(seekers, now):
            self._capacity.check(players=[person for person in seats if person])
            if all(self._waits.of(person) for person in seats if person):
                await self._tables.open(quick_table(seats))


def quick_table(seats: Seats) -> Table:
    """The default game, with nobody as its opener."""
    return dealt(Table(Kind.QUICK, Lobby(seats=seats), Options(), DEFAULT_LANGUAGE, DEFAULT_THEME))
