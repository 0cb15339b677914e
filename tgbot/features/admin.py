"""What the bot's owners can do. Each measure is recorded, and refused if it would do nothing."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial

from sqlalchemy.ext.asyncio import AsyncConnection

from storage import admin
from storage.admin import Entry, Measure
from storage.database import Database
from storage.errors import Unavailable
from tgbot.tables.audience import TableChanged
from tgbot.tables.capacity import Capacity
from tgbot.tables.commands.expelling import Expel
from tgbot.tables.commands.votes import End
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime


@dataclass(eq=False)
class Oversight:
    _owners: Collection[int]
    _database: Database
    _people: People
    _tables: Registry
    _capacity: Capacity
    _runtime: Runtime

    def __post_init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()

    async def load(self) -> None:
        """Before the tables are restored."""
        await self._people.load()
        async with self._database.read() as connection:
            self._capacity.is_in_maintenance = await admin.is_in_maintenance(connection)

    def follow(self, change: TableChanged) -> None:
        """A seat can outlast a ban: it was being taken just then, or the process died between."""
        table = change.table
        state = change.after
        if self._people.banned and not state.ending:
            present = state.everyone if state.is_lobby else state.seated
            for person_id in self._people.banned.intersection(present):
                table.tell_soon(Expel(person_id))

    async def ban(self, owner: int, person_id: int) -> None:
        if person_id in self._owners:
            raise Declined("owner-not-banned")
        person = await self._people.get(person_id)
        async with self._recording(owner, Measure.BAN, person_id) as connection:
            _refuse_if(person_id in self._people.banned)
            await admin.ban(connection, person_id)
        self._people.banned.add(person_id)
        self._people.announce(person)
        with suppress(Unavailable):  # The ban stands, and `follow` tries again.
            await self._unseat(person_id)

    async def unban(self, owner: int, person_id: int) -> None:
        async with self._recording(owner, Measure.UNBAN, person_id) as connection:
            _refuse_if(person_id not in self._people.banned)
            await admin.unban(connection, person_id)
        self._people.banned.discard(person_id)

    async def replace_name(self, owner: int, person: Person, name: str) -> None:
        async with self._recording(owner, Measure.REPLACE_NAME, person.id) as connection:
            _refuse_if(person.id in self._people.given_names)
            await admin.give_name(connection, person.id, name)
        self._people.given_names[person.id] = name
        if person.is_stored:
            person.stored = person.stored._replace(name=name)
            await self._tables.wake(person.id)
            self._people.announce(person)

    async def restore_name(self, owner: int, person_id: int) -> None:
        """Their own comes back with their next command or tap."""
        async with self._recording(owner, Measure.RESTORE_NAME, person_id) as connection:
            _refuse_if(person_id not in self._people.given_names)
            await admin.take_name_back(connection, person_id)
        del self._people.given_names[person_id]

    @asynccontextmanager
    async def erasing(self, owner: int, person: Person) -> AsyncIterator[None]:
        """Around the erasure itself, which is the same as one that they ask for."""
        async with self._one_at_a_time:
            _refuse_if(not person.is_stored)
            await self._unseat(person.id)
            yield
        self._record_soon(Entry(self._runtime.calendar(), owner, Measure.ERASE, person.id))

    async def close_table(self, owner: int, table_id: str) -> None:
        await self._tables.wake(table_id)
        table = self._tables.by_id(table_id)
        if table is None:
            raise Declined("table-closed")
        await table.submit(End(asker=None, is_admin=True))
        self._record_soon(
            Entry(self._runtime.calendar(), owner, Measure.CLOSE_TABLE, table_id=table_id)
        )

    async def set_maintenance(self, owner: int, *, is_on: bool) -> None:
        measure = Measure.START_MAINTENANCE if is_on else Measure.STOP_MAINTENANCE
        async with self._recording(owner, measure) as connection:
            _refuse_if(self._capacity.is_in_maintenance == is_on)
            await admin.set_maintenance(connection, is_on)
        self._capacity.is_in_maintenance = is_on

    async def _unseat(self, person_id: int) -> None:
        await self._tables.wake(person_id)
        for table in self._tables.naming(person_id):
            await table.tell(Expel(person_id))

    @asynccontextmanager
    async def _recording(
        self, owner: int, measure: Measure, person_id: int | None = None
    ) -> AsyncIterator[AsyncConnection]:
        """One transaction, for the measure and its record."""
        async with self._one_at_a_time, self._database.write() as connection:
            yield connection
            await admin.record_measure(
                connection, Entry(self._runtime.calendar(), owner, measure, person_id)
            )

    def _record_soon(self, entry: Entry) -> None:
        """For a measure that has had its own commit, and must not be told to try again."""
        self._runtime.background.add("Recording a measure", partial(self._record, entry), line=self)

    async def _record(self, entry: Entry) -> None:
        async with self._database.write() as connection:
            await admin.record_measure(connection, entry)


def _refuse_if(is_so_already: bool) -> None:
    if is_so_already:
        raise Declined("already-so")
