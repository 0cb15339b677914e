"""What the bot's owners see and do. A measure is recorded, and refused if it would do nothing."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from sqlalchemy.ext.asyncio import AsyncConnection

from storage import admin, search
from storage.admin import Activity, Entry, Measure, Span
from storage.database import Database
from storage.errors import Unavailable
from tgbot.features.privacy import Privacy
from tgbot.locales import Say
from tgbot.tables.audience import TableChanged, TableHandle
from tgbot.tables.capacity import Capacity
from tgbot.tables.commands.seating import Expel
from tgbot.tables.commands.votes import End
from tgbot.tables.declined import Declined
from tgbot.tables.people import Person
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime

MAINTENANCE = (Measure.START_MAINTENANCE, Measure.STOP_MAINTENANCE)
CHARTED_SPANS = 8
PAGE_SIZE = 8
MOST_FOUND = 20


class Profile(NamedTuple):
    id: int
    name: str
    is_stored: bool = True
    is_banned: bool = False
    has_given_name: bool = False
    table_id: str | None = None


class ListedTable(NamedTuple):
    id: str
    group_id: int | None
    # The round in play, or 0 in the lobby.
    round: int
    names: Sequence[str]


@dataclass(eq=False)
class Admin:
    owners: frozenset[int]
    _database: Database
    _tables: Registry
    _capacity: Capacity
    _privacy: Privacy
    _runtime: Runtime

    def __post_init__(self) -> None:
        self._people = self._tables.people
        self._one_at_a_time = asyncio.Lock()

    async def load(self) -> None:
        """Load the people's bans and the maintenance switch. Call it before tables are restored."""
        await self._people.load()
        async with self._database.read() as connection:
            self._capacity.is_in_maintenance = await admin.is_in_maintenance(connection)

    def follow(self, change: TableChanged) -> None:
        """Expel anyone banned who still has a seat, as after a crash or a race with the ban."""
        table, _, state = change
        if self._people.banned and not state.ending:
            present = state.everyone if state.is_lobby else state.seated
            for person_id in self._people.banned.intersection(present):
                table.tell_soon(Expel(person_id))

    @property
    def is_in_maintenance(self) -> bool:
        return self._capacity.is_in_maintenance

    async def activity(self, span: Span) -> list[Activity]:
        history, now = [], self._runtime.calendar()
        for spans_back in reversed(range(CHARTED_SPANS)):
            # Each span gets a connection, and so a time limit, of its own: a busy month is many
            # rows.
            async with self._database.read() as connection:
                history.append(await admin.activity(connection, span, now, spans_back))
        return history

    async def find(self, typed: str) -> list[int]:
        """People with that id or name. Both are tried, since a name can be all digits."""
        async with self._database.read() as connection:
            found = await search.named(connection, typed, MOST_FOUND)
        return [int(typed), *found] if _is_id(typed) else found

    async def leaders(self, owner: int) -> list[int]:
        async with self._database.read() as connection:
            return await search.leaders(connection, owner, self._runtime.calendar())

    async def profiles(self, say: Say, *ids: int) -> list[Profile]:
        found = await self._people.get_all(ids)
        await self._tables.wake(*ids)
        return [
            Profile(
                one,
                found[one].name(say),
                is_stored=found[one].is_stored,
                is_banned=one in self._people.banned,
                has_given_name=one in self._people.given_names,
                table_id=next((table.state.id for table in self._tables.seats_of(one)), None),
            )
            for one in dict.fromkeys(ids)
        ]

    async def table(self, say: Say, table_id: str) -> ListedTable:
        await self._tables.wake(table_id)
        return _listed(say, self._tables.still_open(table_id))

    async def tables(self, say: Say, page: int) -> tuple[list[ListedTable], int, int]:
        """The tables on that page or the nearest one, its number, and the number of pages."""
        ids = self._tables.ids()
        page, pages = _nearest_page(page, len(ids))
        wanted = ids[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        await self._tables.wake(*wanted)
        return [_listed(say, one) for one in map(self._tables.by_id, wanted) if one], page, pages

    async def record(self, page: int) -> tuple[list[Entry], int, int]:
        """The measures taken, paged like `tables`."""
        async with self._database.read() as connection:
            page, pages = _nearest_page(page, await admin.count_measures(connection))
            entries = await admin.latest_measures(connection, PAGE_SIZE, (page - 1) * PAGE_SIZE)
        return entries, page, pages

    async def take(self, owner: int, measure: Measure, subject: str) -> None:
        """`subject` is a person's id, a table's, or nothing."""
        entry = Entry(self._runtime.calendar(), owner, measure)
        async with self._one_at_a_time:
            if measure in MAINTENANCE:
                await self._set_maintenance(entry)
            elif measure is Measure.CLOSE_TABLE:
                await self._tables.wake(subject)
                await self._tables.still_open(subject).submit(End(asker=None, is_admin=True))
                self._record_soon(entry._replace(table_id=subject))
            else:
                person = await self._people.get(person_id_in(subject))
                await self._take_against(person, entry._replace(person_id=person.id))

    async def _set_maintenance(self, entry: Entry) -> None:
        is_on = entry.measure is Measure.START_MAINTENANCE
        is_so_already = self.is_in_maintenance == is_on
        async with self._recording(entry, is_so_already=is_so_already) as connection:
            await admin.set_maintenance(connection, is_on)
        self._capacity.is_in_maintenance = is_on

    async def _take_against(self, person: Person, entry: Entry) -> None:
        is_banned = person.id in self._people.banned
        is_renamed = person.id in self._people.given_names
        match entry.measure:
            case Measure.BAN if person.id in self.owners:
                raise Declined("owner-not-banned")
            case Measure.BAN:
                async with self._recording(entry, is_so_already=is_banned) as connection:
                    await admin.ban(connection, person.id)
                self._people.banned.add(person.id)
                self._people.announce(person)
                with suppress(Unavailable):  # The ban stands, and `follow` tries again.
                    await self._unseat(person.id)
            case Measure.UNBAN:
                async with self._recording(entry, is_so_already=not is_banned) as connection:
                    await admin.unban(connection, person.id)
                self._people.banned.discard(person.id)
            case Measure.REPLACE_NAME:
                name = f"{person.say.plain('name-unknown')} {1000 + secrets.randbelow(9000)}"
                async with self._tables.awake(person.id):
                    async with self._recording(entry, is_so_already=is_renamed) as connection:
                        await admin.give_name(connection, person.id, name)
                    self._people.given_names[person.id] = name
                    if person.is_stored:
                        person.stored = person.stored._replace(name=name)
                        self._people.announce(person)
            case Measure.RESTORE_NAME:  # Their own name returns with their next update.
                async with self._recording(entry, is_so_already=not is_renamed) as connection:
                    await admin.take_name_back(connection, person.id)
                del self._people.given_names[person.id]
            case Measure.ERASE if not person.is_stored:
                raise Declined("already-so")
            case Measure.ERASE:
                await self._unseat(person.id)
                await self._privacy.erase(person)
                self._record_soon(entry)

    async def _unseat(self, person_id: int) -> None:
        await self._tables.wake(person_id)
        for table in self._tables.involving(person_id):
            await table.tell(Expel(person_id))

    @asynccontextmanager
    async def _recording(
        self, entry: Entry, *, is_so_already: bool
    ) -> AsyncIterator[AsyncConnection]:
        """One transaction for a measure and its record. Raises Declined if it would do nothing."""
        if is_so_already:
            raise Declined("already-so")
        async with self._database.write() as connection:
            yield connection
            await admin.record_measure(connection, entry)

    def _record_soon(self, entry: Entry) -> None:
        """Record a measure that is already committed, and so must not be reported as failed."""

        async def record() -> None:
            async with self._database.write() as connection:
                await admin.record_measure(connection, entry)

        self._runtime.background.add("Recording a measure", record, line=entry.owner_id)


def person_id_in(text: str) -> int:
    if not _is_id(text):
        raise Declined("admin-needs-id")
    return int(text)


def _is_id(text: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,15}", text))


def _nearest_page(wanted: int, rows: int) -> tuple[int, int]:
    pages = max(1, ceil(rows / PAGE_SIZE))
    return min(max(wanted, 1), pages), pages


def _listed(say: Say, table: TableHandle) -> ListedTable:
    state = table.state
    names = [person.name(say) for person in table.people.values() if person.id in state.seated]
    return ListedTable(state.id, state.group.id if state.group else None, state.round, names)
