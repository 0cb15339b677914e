"""Who may open which table: a group's lobby, a solo match, a rematch."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace

from core.kinds import Kind
from core.lobby import Lobby, empty_lobby, rematch_lobby, sit, with_computers
from core.options import Pace
from core.progress.shop import DEFAULT_THEME
from core.rules import is_individual
from storage import matches
from storage.database import Database
from storage.matches import FinishedMatch
from tgbot.tables.audience import TableHandle
from tgbot.tables.capacity import Capacity
from tgbot.tables.clocks import IDLE_LOBBY_SECONDS
from tgbot.tables.commands.arranging import dealt
from tgbot.tables.commands.inviting import Expire
from tgbot.tables.commands.seating import Join
from tgbot.tables.declined import Declined
from tgbot.tables.listing import TABLES_IN_ONE_PLACE
from tgbot.tables.people import Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.running import RunningTable
from tgbot.tables.table import Table
from tgbot.tables.view import Group

MAX_LOBBIES = 2000
MAX_LOBBIES_PER_GROUP = 10
REMATCH_SECONDS = 24 * 3600
SOLO_LOBBY_COMPUTERS = 3


class Opening:
    def __init__(
        self,
        tables: Registry,
        capacity: Capacity,
        preferences: Preferences,
        database: Database,
        now: Callable[[], float],
    ) -> None:
        self._now = now
        self._capacity = capacity
        self._tables = tables
        self._preferences = preferences
        self._database = database

    def room_for(self, group: Group) -> AbstractContextManager[None]:
        """Keep room for a lobby there, while its opener is got ready. Raises Declined."""
        self._check_room(group)
        return self._capacity.keeping_room()

    def check_seat(self, handle: TableHandle, person: int) -> None:
        """Raises what joining would, and changes nothing."""
        table = self._tables.still_open(handle.state.id)
        Join(person).apply(table.state, table.state.saved_at)
        self._tables.check_free(person, slow=table.state.is_slow, alone=table.state.traits.is_alone)

    async def is_slow(self, group: Group) -> bool:
        """Whether its next table will be."""
        return (await self._preferences.options(group.id)).pace is Pace.SLOW

    def lobby_for(self, group: Group, person: int | None) -> RunningTable | None:
        """One there that has a seat for them, or for anyone."""
        lobbies = (table for table in self._tables.at(group) if table.state.is_lobby)
        return next((table for table in lobbies if table.accepts(Join(person or 0))), None)

    async def lobby(
        self,
        group: Group,
        title: str,
        opener: Person | None,
        language: str,
        *,
        individual: bool,
        seated: bool,
    ) -> RunningTable:
        seats = empty_lobby(individual=individual)
        seats = sit(seats, opener.id) if opener and seated else seats
        table = replace(await self._table(group, opener, language, seats), title=title)
        if self.lobby_for(group, table.opener):  # It has opened meanwhile.
            raise Declined("table-exists")
        return await self.open(table)

    async def solo(self, person: Person, *, individual: bool) -> RunningTable:
        """In pairs it deals at once. Otherwise they first choose how many computers."""
        seats = sit(empty_lobby(individual=individual), person.id)
        seats = with_computers(seats, SOLO_LOBBY_COMPUTERS) if individual else seats
        table = await self._table(None, person, person.say.language, seats)
        return await self.open(table if individual else dealt(table))

    async def match_to_repeat(self, match_id: str, person: int, now: float) -> FinishedMatch:
        """For those who played it, for a day, and until they have finished another there."""
        async with self._database.read() as connection:
            match = await matches.by_id(connection, match_id)
            is_past = match and await matches.has_successor(connection, match, person)
        if not match or is_past or now - match.ended_at > REMATCH_SECONDS:
            raise Declined("rematch-too-old")
        if person not in match.people:
            raise Declined("rematch-not-yours")
        if match.traits.is_for_strangers and set(match.people) - {person, None}:
            raise Declined("quick-no-rematch")
        return match

    async def check_rematch(self, last: FinishedMatch, person: int) -> None:
        """Raises what `rematch` would, and changes nothing."""
        group = group_of(last)
        await self._tables.wake(group.id if group else None)
        for seat in self._tables.seats_of(person):
            if seat.state.rematch_of == last.id and not seat.state.is_lobby:
                raise Declined("already-started")
        if table := self._lobby_after(last):
            self.check_seat(table, person)
        elif group:
            self._tables.check_free(person, slow=await self.is_slow(group))
        else:
            self._tables.check_free(person, alone=True)

    async def rematch(
        self, last: FinishedMatch, person: Person, title: str, *, seated: bool
    ) -> RunningTable:
        """Open its lobby, or join the one that another's tap has. With no other people, deal."""
        seats = self.seats_after(last)
        seats = sit(seats, person.id) if seated else seats
        new = await self._table(group_of(last), person, person.say.language, seats)
        new = replace(new, rematch_of=last.id, title=title)
        if table := self._lobby_after(last):
            if seated:
                await table.submit(Join(person.id))
            return table
        return await self.open(dealt(new) if seated and new.everyone == {person.id} else new)

    def seats_after(self, last: FinishedMatch) -> Lobby:
        """Kept for those who played it, unless they have been banned since."""
        players = tuple(None if one in self._tables.people.banned else one for one in last.people)
        return rematch_lobby(players, individual=is_individual(last.record.teams))

    def _check_room(self, group: Group | None) -> None:
        """For one more lobby."""
        if group and not self._tables.free_number(group):
            raise Declined("too-many-tables-here", limit=TABLES_IN_ONE_PLACE)
        near = self._tables.in_group(group.id) if group else ()
        if sum(table.state.is_lobby for table in near) >= MAX_LOBBIES_PER_GROUP:
            raise Declined("too-many-lobbies-here", limit=MAX_LOBBIES_PER_GROUP)
        self._capacity.check()
        self._make_room()

    def _make_room(self) -> None:
        """Invitations wait long, but only in room that nobody else needs."""
        if self._tables.count() < MAX_LOBBIES:
            return
        # Slow lobbies do not count, since they sleep.
        lobbies = [one for one in self._tables if one.state.is_lobby and not one.state.is_slow]
        excess = max(len(lobbies) + 1 - MAX_LOBBIES, 0)
        idle_since = self._now() - IDLE_LOBBY_SECONDS
        idle = [one for one in lobbies if one.state.host and 0 < one.state.saved_at < idle_since]
        if len(idle) < excess:
            raise Declined("too-many-lobbies")
        for table in sorted(idle, key=lambda one: one.state.saved_at)[:excess]:
            table.tell_soon(Expire(table.state.version))

    def _lobby_after(self, last: FinishedMatch) -> RunningTable | None:
        """Its rematch, wherever that has moved, or a lobby there that its players have opened."""
        group = group_of(last)
        for table in self._tables.in_group(group.id) if group else ():
            state = table.state
            is_theirs = state.group == group and state.opener in last.people and state.opener
            if state.rematch_of == last.id and not state.is_lobby:
                raise Declined("rematch-too-late")
            if state.rematch_of == last.id or (is_theirs and state.is_lobby):
                return table
        return None

    async def _table(
        self, group: Group | None, opener: Person | None, language: str, seats: Lobby
    ) -> Table:
        owner = group or opener
        assert owner is not None
        if opener:
            self._tables.people.check_not_banned(opener.id)
        return Table(
            kind=Kind.GROUP if group else Kind.SOLO,
            stage=seats,
            options=await self._preferences.options(owner.id),
            language=language,
            theme=opener.looks.theme if opener else DEFAULT_THEME,
            group=group,
            opener=opener.id if opener else None,
        )

    async def open(self, table: Table) -> RunningTable:
        if table.is_lobby or table.group:
            self._check_room(table.group)
        else:
            self._capacity.check(players=table.seated)
        number = table.group and self._tables.free_number(table.group)
        return await self._tables.open(replace(table, number=number or 1))


def group_of(match: FinishedMatch) -> Group | None:
    # A solo match is filed under its person, whose id is positive.
    return Group(match.chat_id, match.thread_id) if match.chat_id < 0 else None
