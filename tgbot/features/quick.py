"""The queue for a match with strangers, which deals them in as soon as it can."""

from bisect import bisect_right
from collections.abc import Collection, Container, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from math import inf
from typing import NamedTuple

from core import matchmaking
from core.kinds import Kind
from core.lobby import Lobby, Seats
from core.matchmaking import Seeker
from core.options import Options
from core.progress.shop import DEFAULT_THEME
from core.progress.skill import UNKNOWN
from core.rules import PAIRS
from storage import quick
from storage.database import Database
from storage.progress.ledger import load_career
from storage.quick import StoredWait
from tgbot.locales import DEFAULT_LANGUAGE
from tgbot.tables.alarms import Alarms
from tgbot.tables.audience import TableChanged, TableHandle
from tgbot.tables.capacity import Capacity, Full
from tgbot.tables.commands.arranging import GoAsPair, dealt
from tgbot.tables.declined import Declined
from tgbot.tables.people import Person, PersonChanged
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime
from tgbot.tables.stored import Rule, Stored
from tgbot.tables.table import Table

MAX_WAITING = 5000
# A wait lapses this long after computers should have filled its table.
PATIENCE_SECONDS = 600.0
LOOK_AGAIN_SECONDS = 2.0


class WaitEnd(StrEnum):
    DEALT = "dealt"
    CANCELLED = "cancelled"
    SEATED_ELSEWHERE = "seated-elsewhere"
    # They have been banned or erased, or have blocked the bot.
    DROPPED = "dropped"
    # No table could be had for so long that they have surely gone.
    LAPSED = "lapsed"
    # They waited as a pair, and the other's wait has ended.
    FORSAKEN = "forsaken"

    @property
    def is_unexpected(self) -> bool:
        """Nothing else would tell them that the wait came to nothing."""
        return self in (WaitEnd.LAPSED, WaitEnd.FORSAKEN)


class WaitChanged(NamedTuple):
    """That person's wait has begun or, if there is an `end`, has ended."""

    person: Person
    end: WaitEnd | None = None


class QueueChanged:
    """Everyone's status may be new."""


class Status(NamedTuple):
    """How one person's wait stands."""

    # How many are waiting, themselves included. Others who sit out a delay are not counted.
    waiting: int
    # The whole wait until computers fill the table, and what is left of it.
    seconds: float
    seconds_left: float
    # The part of the wait that they sit out for having abandoned matches.
    delay: float
    # The bot is full, or in maintenance, so no table is dealt for now.
    is_held_up: bool
    # The friend with whom they wait.
    partner: Person | None = None


class Wait(NamedTuple):
    person: Person
    stored: StoredWait

    @property
    def ready_at(self) -> float:
        return self.stored.since + self.stored.delay


@dataclass(frozen=True)
class Waits:
    by_person: Mapping[int, Wait]

    @cached_property
    def ready_times(self) -> list[float]:
        """Sorted once for all who ask how many are waiting."""
        return sorted(one.ready_at for one in self.by_person.values())

    def without(self, ids: Container[int]) -> "Waits":
        return Waits({one: wait for one, wait in self.by_person.items() if one not in ids})


class QuickQueue(Stored[Waits]):
    def __init__(
        self, database: Database, tables: Registry, capacity: Capacity, runtime: Runtime
    ) -> None:
        super().__init__(Waits({}), runtime)
        self._database = database
        self._tables = tables
        self._capacity = capacity
        self._alarms = Alarms(runtime.schedule)
        self._is_held_up = False
        # Waits that have ended and are still stored. A restart works each reason out again.
        self._ended: dict[int, WaitEnd] = {}
        # Friends whose waits are stored, or about to be, while their lobby has yet to close.
        self._leaving_a_lobby: set[int] = set()
        # Every update sent before this time has been handled. None until a restart's backlog is.
        self._handled_until: float | None = -inf

    def status(self, person_id: int) -> Status | None:
        """None unless they are waiting."""
        wait, now = self._wait_of(person_id), self._runtime.now()
        if wait is None:
            return None
        partner = self._partner_of(wait)
        waiting = bisect_right(self.state.ready_times, now)
        if wait.ready_at > now:
            waiting += 2 if partner else 1
        delay, left = wait.stored.delay, max(self._due_at(wait) - now, 0)
        seconds = delay + self._runtime.timing.quick_seconds
        return Status(waiting, seconds, left, delay, self._is_held_up, partner and partner.person)

    async def join(self, person: Person) -> bool:
        """False if they were waiting already, and so keep their place. Raises Declined."""
        return await self._submit_and_deal(Rule(self._with, await self._new_wait(person)))

    async def join_as_pair(self, person_id: int, lobby: TableHandle) -> None:
        """Queue that lobby's two people as partners. Raises Declined.

        It closes only once their waits are stored, so a crash leaves them together in one of them.
        """
        go = GoAsPair.asked_by(person_id, lobby.state)
        lobby.try_out(go)
        ids = set(lobby.state.seated)
        waits = [await self._new_wait(lobby.people[one]) for one in ids]
        if ids & self._leaving_a_lobby:
            raise Declined("table-closed")
        self._leaving_a_lobby |= ids
        try:
            await self.submit(Rule(self._with_pair, *waits, lobby=lobby))
            try:
                await lobby.submit(go)
            except Exception:
                self._ended |= dict.fromkeys(filter(self._wait_of, ids), WaitEnd.DROPPED)
                raise
        finally:
            self._leaving_a_lobby -= ids
            self._deal_soon()

    async def cancel(self, person_id: int) -> bool:
        """False if they were not waiting, as when they have just been dealt in."""
        if not self._wait_of(person_id):
            return False
        return await self._submit_and_deal(Rule(self._without, person_id))

    def follow_table(self, change: TableChanged) -> None:
        _, before, after = change
        # A lobby whose pace has changed gives everyone in it another kind of seat.
        were_there = before.seated if before.version and before.holding is after.holding else ()
        for person_id in set(were_there) ^ set(after.seated):
            self._reconsider(person_id)

    def follow_person(self, change: PersonChanged) -> None:
        self._reconsider(change.person.id)

    async def resume(self) -> None:
        """Call this after the tables are restored: someone dealt in may still be stored here."""
        await self._reload()
        for wait in self.state.by_person.values():
            self._handled_until = None
            self._reconsider(wait.person.id)

    async def _reload(self) -> None:
        async with self._database.read() as connection:
            rows = await quick.load_waits(connection)
        people = await self._tables.people.get_all([one.person_id for one in rows])
        now = self._runtime.now()
        waits = (
            Wait(people[one.person_id], one._replace(since=min(one.since, now))) for one in rows
        )
        self.state = Waits({one.person.id: one for one in waits})
        for wait in self.state.by_person.values():
            self._runtime.events.publish(WaitChanged(wait.person))

    async def _commit(self, after: Waits) -> None:
        before = self.state.by_person
        gone = [wait for one, wait in before.items() if after.by_person.get(one) is not wait]
        new = [wait for one, wait in after.by_person.items() if before.get(one) is not wait]
        if not (gone or new):
            return
        async with self._database.write() as connection:
            await quick.remove_waits(connection, [wait.person.id for wait in gone])
            for wait in new:
                await quick.save_wait(connection, wait.stored)
        self.state = after
        for person, _ in gone:
            end = self._ended.pop(person.id, WaitEnd.CANCELLED)
            self._runtime.events.publish(WaitChanged(person, end))
        for person, _ in new:
            self._runtime.events.publish(WaitChanged(person))

    async def _new_wait(self, person: Person) -> Wait:
        runtime = self._runtime
        await runtime.background.wait_for(person.id)  # A match they just left may be unrecorded.
        async with self._database.read() as connection:
            abandoned = await quick.abandoned_lately(connection, person.id, runtime.calendar())
            skill = (await load_career(connection, person.id)).skill or UNKNOWN
        delay = runtime.timing.quick_seconds * matchmaking.delay_in_waits(abandoned)
        return Wait(person, StoredWait(person.id, runtime.now(), delay, skill.mu))

    async def _submit_and_deal(self, command: Rule[Waits]) -> bool:
        before, after = await self.submit(command)
        self._deal_soon()
        return after is not before

    def _with(self, waits: Waits, wait: Wait) -> Waits:
        person = wait.person
        if self._wait_of(person.id):
            return waits
        self._tables.check_free(person.id)
        if not person.is_reachable:
            raise Declined("quick-unreachable")
        return self._with_all(waits, wait)

    def _with_pair(self, waits: Waits, *two: Wait, lobby: TableHandle) -> Waits:
        """They wait equally long: nobody escapes a delay by bringing a friend."""
        # A slow lobby leaves its people free to wait, or to play, elsewhere.
        for person, _ in two:
            if self._wait_of(person.id) or self._tables.seat_of(person.id) not in (None, lobby):
                raise Declined("rivals-busy")
        since, delay = self._runtime.now(), max(one.stored.delay for one in two)
        paired = (
            Wait(person, own._replace(since=since, delay=delay, partner_id=other.person.id))
            for (person, own), other in zip(two, reversed(two), strict=True)
        )
        return self._with_all(waits, *paired)

    def _with_all(self, waits: Waits, *new: Wait) -> Waits:
        self._capacity.check_maintenance()
        if len(waits.by_person) + len(new) > MAX_WAITING:
            raise Full
        return Waits({**waits.by_person, **{one.person.id: one for one in new}})

    def _without(self, waits: Waits, person_id: int) -> Waits:
        return waits.without({person_id}) if self._wait_of(person_id) else waits

    def _wait_of(self, person_id: int) -> Wait | None:
        return None if person_id in self._ended else self.state.by_person.get(person_id)

    def _partner_of(self, wait: Wait) -> Wait | None:
        other = self._wait_of(wait.stored.partner_id or 0)
        return other if other and other.stored.partner_id == wait.person.id else None

    def _due_at(self, wait: Wait) -> float:
        return wait.ready_at + self._runtime.timing.quick_seconds

    def _reconsider(self, person_id: int) -> None:
        """Something has happened to them, which may end their wait or change how it is shown."""
        if wait := self._wait_of(person_id):
            self._end_if_over(wait)
            self._deal_soon()

    def _end_if_over(self, wait: Wait) -> None:
        person, seat = wait.person, self._tables.seat_of(wait.person.id)
        if person.id in self._tables.people.banned or not person.is_reachable:
            end = WaitEnd.DROPPED
        elif seat and person.id not in self._leaving_a_lobby:
            end = WaitEnd.DEALT if seat.state.traits.is_for_strangers else WaitEnd.SEATED_ELSEWHERE
        elif self._runtime.now() > self._due_at(wait) + PATIENCE_SECONDS:
            end = WaitEnd.LAPSED
        else:
            return
        self._ended.setdefault(person.id, end)

    async def _ring(self) -> None:
        # Someone may have come, or cancelled, in an update that is still on its way.
        now = self._runtime.now()
        if await self._runtime.updates_handled(None):
            self._handled_until = now
            self._deal_soon()

    def _deal_soon(self) -> None:
        self._runtime.background.add("Dealing a quick match", self._deal)

    async def _deal(self) -> None:
        now = self._runtime.now()
        # The lock keeps anyone from being dealt in after being told that they have cancelled.
        async with self.lock:
            for wait in self.state.by_person.values():
                self._end_if_over(wait)
            for wait in self.state.by_person.values():
                if wait.stored.partner_id and not self._partner_of(wait):
                    self._ended.setdefault(wait.person.id, WaitEnd.FORSAKEN)
            try:
                await self._open_tables(now)
                self._is_held_up = False
            except Declined:
                self._is_held_up = True
        await self.submit(Rule(Waits.without, self._ended))
        self._runtime.events.publish(QueueChanged())
        if (next_at := self._next_alarm_at(now)) is None:
            self._alarms.cancel(self)
        else:
            self._alarms.set(self, next_at - self._runtime.now(), self._ring)

    async def _open_tables(self, now: float) -> None:
        """Raises Declined once there is no room, or someone is just sitting down elsewhere."""
        if (handled_until := self._handled_until) is None:
            return
        waits = self.state.without({*self._ended, *self._leaving_a_lobby}).by_person
        partners = {one: it.stored.partner_id for one, it in waits.items() if it.stored.partner_id}
        seekers = (
            # Computers fill a table only once nobody's Cancel can be on its way.
            Seeker(
                one,
                wait.stored.skill,
                wait.ready_at,
                now if self._due_at(wait) <= handled_until else inf,
            )
            for one, wait in waits.items()
        )
        apart = await self._kept_apart() if len(waits) > 1 else ()
        for seats in matchmaking.pair(seekers, now, together=partners.items(), apart=apart):
            players = [person for person in seats if person]
            self._capacity.check(players=players)
            if all(map(self._wait_of, players)):
                await self._tables.open(quick_table(seats, partners))

    async def _kept_apart(self) -> list[tuple[int, int]]:
        async with self._database.read() as connection:
            return await quick.reported_among_waiting(connection)

    def _next_alarm_at(self, now: float) -> float | None:
        if self._handled_until is None:
            return now
        if self._is_held_up:
            return now + LOOK_AGAIN_SECONDS
        waits = self.state.by_person.values()
        ready = (one.ready_at for one in waits if one.ready_at > now)
        due = (at for at in map(self._due_at, waits) if at > self._handled_until)
        return min((*ready, *due), default=None)


def quick_table(seats: Seats, in_pairs: Collection[int] = ()) -> Table:
    """A match with the default options, and with nobody as its opener."""
    table = Table(Kind.QUICK, Lobby(seats=seats), Options(), DEFAULT_LANGUAGE, DEFAULT_THEME)
    sides = {side for side, person in zip(PAIRS, seats, strict=True) if person in in_pairs}
    return dealt(replace(table, paired_sides=tuple(sorted(sides))))
