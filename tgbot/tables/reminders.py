"""The daily reminders: who has asked for one, and handing each over once, when it is due."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple, Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.reminders import Verdict, asked_for, come_due
from storage import reminders
from storage.database import Database
from tgbot.tables.alarms import Alarms, Schedule
from tgbot.tables.people import People, Person
from tgbot.tables.retries import keep_trying

BATCH_SECONDS = 1.0


class Owed(NamedTuple):
    person: Person
    is_last: bool


class Courier(Protocol):
    def batch_size(self) -> int:
        """How many it may be given in a second."""

    def may_disturb(self, person: Person) -> bool: ...

    async def deliver(self, batch: list[Owed], now: float) -> None: ...


class Reminders:
    """Its one alarm is set for the earliest, so the database sleeps until someone is due."""

    def __init__(
        self,
        database: Database,
        people: People,
        courier: Courier,
        schedule: Schedule,
        calendar: Callable[[], float],
    ) -> None:
        self._database = database
        self._people = people
        self._courier = courier
        self._calendar = calendar
        self._alarms = Alarms(schedule)
        self._sending: asyncio.Task[None] | None = None

    async def resume(self) -> None:
        async with self._database.read() as connection:
            self._wake_at(await reminders.earliest(connection))

    async def turn_on(self, person_id: int) -> None:
        """Asking again moves it to this time of day."""
        async with self._changing() as connection:
            await reminders.save(connection, person_id, asked_for(self._calendar()))

    async def turn_off(self, person_id: int) -> None:
        async with self._changing() as connection:
            await reminders.remove(connection, person_id)

    async def heeded(self, person_id: int) -> None:
        async with self._database.write() as connection:
            await reminders.mark_heeded(connection, person_id)

    async def close(self) -> None:
        if self._sending:
            self._sending.cancel()
            await asyncio.wait([self._sending])

    @asynccontextmanager
    async def _changing(self) -> AsyncIterator[AsyncConnection]:
        async with self._database.write() as connection:
            yield connection
            earliest = await reminders.earliest(connection)
        self._wake_at(earliest)

    def _wake_at(self, due_at: int | None) -> None:
        if due_at is None:
            self._alarms.cancel(self)
        else:
            self._alarms.set(self, due_at - self._calendar(), self._ring)

    async def _ring(self) -> None:
        # Not within the job, since a stop waits for that.
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(keep_trying("Sending reminders", self._send_all))

    async def _send_all(self) -> None:
        while (batch := await self._claim()) is not None:
            await self._courier.deliver(batch, self._calendar())
            await asyncio.sleep(BATCH_SECONDS if batch else 0)

    async def _claim(self) -> list[Owed] | None:
        """None once nobody is due. It commits first: a crash may lose a batch, but repeats none."""
        now, size = self._calendar(), self._courier.batch_size()
        async with self._changing() as connection:
            due = await reminders.due(connection, now, size)
            people = await self._people.get_all([one.person_id for one in due])
            batch = []
            for person_id, reminder, played_at in due:
                person = people[person_id]
                is_gone = not person.is_reachable or person_id in self._people.banned
                is_convenient = not is_gone and self._courier.may_disturb(person)
                verdict, tomorrows = come_due(reminder, now, played_at, is_convenient=is_convenient)
                if is_gone or verdict is Verdict.SEND_THE_LAST:
                    await reminders.remove(connection, person_id)
                else:
                    await reminders.save(connection, person_id, tomorrows)
                if verdict is not Verdict.SKIP:
                    batch.append(Owed(person, verdict is Verdict.SEND_THE_LAST))
        return batch if due else None
