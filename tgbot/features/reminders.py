"""The daily reminders: who has asked for one, and handing each over once, when it is due."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from core.progress.reminders import Verdict, asked_for, come_due
from storage import reminders
from storage.database import Database
from tgbot.tables.alarms import Alarms
from tgbot.tables.people import People, Person
from tgbot.tables.runtime import Runtime

BATCH_SECONDS = 1.0


class Owed(NamedTuple):
    person: Person
    is_last: bool


class ReminderSender(Protocol):
    def batch_size(self) -> int:
        """How many reminders it may be given in a second."""

    def may_disturb(self, person: Person) -> bool: ...

    async def deliver(self, batch: list[Owed], now: float) -> None: ...


@dataclass(eq=False)
class Reminders:
    """Has one alarm, set for the earliest reminder, so that the database can sleep until then."""

    _database: Database
    _people: People
    _sender: ReminderSender
    _runtime: Runtime

    def __post_init__(self) -> None:
        self._alarms = Alarms(self._runtime.schedule)
        self._calendar = self._runtime.calendar

    async def turn_on(self, person_id: int) -> None:
        """Asking again moves their reminder to the present time of day."""
        self._people.check_not_banned(person_id)
        async with self._database.write() as connection:
            await reminders.save(connection, person_id, asked_for(self._calendar()))
        await self.look_soon()

    async def turn_off(self, person_id: int) -> None:
        async with self._database.write() as connection:
            await reminders.remove(connection, person_id)
        await self.look_soon()

    async def is_on(self, person_id: int) -> bool:
        async with self._database.read() as connection:
            return await reminders.is_on(connection, person_id)

    async def heeded(self, person_id: int) -> None:
        async with self._database.write() as connection:
            await reminders.mark_heeded(connection, person_id)

    async def look_soon(self) -> None:
        self._runtime.background.add("Sending reminders", self._send_some, mostly_waits=True)

    async def _send_some(self) -> None:
        batch = await self._claim()
        await self._sender.deliver(batch, self._calendar())
        if batch:
            # The pause is here, not in the alarm, since each `turn_on` and `turn_off` starts this
            # job.
            await asyncio.sleep(BATCH_SECONDS)
        async with self._database.read() as connection:
            due_at = await reminders.earliest(connection)
        if due_at is None:
            self._alarms.cancel(self)
        else:
            self._alarms.set(self, due_at - self._calendar(), self.look_soon)

    async def _claim(self) -> list[Owed]:
        """Take the next batch.

        It commits before sending, so a crash may lose one but repeats none.
        """
        now, size = self._calendar(), self._sender.batch_size()
        async with self._database.write() as connection:
            due = await reminders.due(connection, now, size)
            people = await self._people.get_all([one.person_id for one in due])
            batch = []
            for person_id, reminder, played_at in due:
                person = people[person_id]
                is_gone = not person.is_reachable or person_id in self._people.banned
                is_convenient = not is_gone and self._sender.may_disturb(person)
                verdict, tomorrows = come_due(reminder, now, played_at, is_convenient=is_convenient)
                if is_gone or verdict is Verdict.SEND_THE_LAST:
                    await reminders.remove(connection, person_id)
                else:
                    await reminders.save(connection, person_id, tomorrows)
                if verdict is not Verdict.SKIP:
                    batch.append(Owed(person, verdict is Verdict.SEND_THE_LAST))
        return batch
