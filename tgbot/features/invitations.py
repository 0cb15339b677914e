"""Tables for friends with no group: opening one, its link, following that, and a rematch."""

import asyncio
from dataclasses import replace
from secrets import compare_digest

from core.kinds import Kind
from core.lobby import Lobby, empty_lobby, sit
from core.options import Options
from core.refusals import Reason, Refused
from storage.matches import FinishedMatch
from tgbot.tables.commands.arranging import SetMode, dealt
from tgbot.tables.commands.inviting import new_secret
from tgbot.tables.commands.seating import JoinAsGuest, Withdraw
from tgbot.tables.declined import Declined
from tgbot.tables.opening import Opening
from tgbot.tables.people import Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.running import RunningTable
from tgbot.tables.table import Table
from tgbot.tables.view import TableView

# A link's payload is this and a ticket: the table's id and its secret. Underscores part them.
LINK_PREFIX = "invite"


class NoSeat(Declined):
    """The link leads to no seat, so whoever followed it needs another way to play."""


class Invitations:
    def __init__(self, tables: Registry, opening: Opening, preferences: Preferences) -> None:
        self._tables = tables
        self._opening = opening
        self._preferences = preferences
        # Or two who follow each other's links at once would both close their tables.
        self._one_move_at_a_time = asyncio.Lock()

    async def open(self, host: Person, *, individual: bool = False) -> RunningTable:
        """A table of their own, unless they already wait for people at one of that pace."""
        await self._tables.wake(host.id)
        options = await self._preferences.options(host.id)
        new = _hosted(host, empty_lobby(individual=individual), options)
        table = self._tables.seat_of(host.id, slow=new.is_slow)
        if not (table and table.state.is_lobby and table.state.traits.has_host):
            return await self._opening.open(new)
        if individual:
            await table.tell(SetMode(host.id, individual=True))
        return table

    def lobby_in(self, group_id: int, person: int) -> RunningTable | None:
        """The one of that group's in which they sit."""
        lobbies = (table for table in self._tables.in_group(group_id) if table.state.is_lobby)
        return next((table for table in lobbies if person in table.state.seated), None)

    async def table_behind(self, ticket: str) -> RunningTable:
        """A wrong secret is told nothing that a closed table would not say."""
        table_id, _, secret = ticket.partition("_")
        await self._tables.wake(table_id)
        table = self._tables.by_id(table_id)
        if table is None or table.state.ending or not _opens(table.state, secret):
            raise NoSeat("link-dead")
        return table

    async def follow(self, ticket: str, person: int) -> RunningTable:
        """Seat them, unless they have their seat there already."""
        table = await self.table_behind(ticket)
        await self._tables.wake(person)
        try:
            if self._waiting_alone(person, table):
                await self._move(person, table)
            else:
                await table.submit(JoinAsGuest(person))
        except (Declined, Refused) as refusal:
            if person not in table.state.seated:
                raise _explained(refusal, table.state, person) from None
        return table

    async def rematch(self, last: FinishedMatch, person: Person) -> RunningTable:
        """Host it, under that match's options, or join whoever does. With no other people, deal.

        A group's guest can only join.
        """
        await self._tables.wake(*last.people)
        if table := next((one for one in self._tables if one.state.rematch_of == last.id), None):
            await table.submit(JoinAsGuest(person.id))
            return table
        if not last.traits.has_host:
            raise Declined("guests-wait")
        seats = self._opening.seats_after(last)
        new = replace(_hosted(person, seats, Options.load(last.options or {})), rematch_of=last.id)
        return await self._opening.open(new if new.lobby.awaited else dealt(new))

    def _waiting_alone(self, person: int, table: RunningTable) -> RunningTable | None:
        """Their own lobby, if it is empty and keeps them from that one."""
        own = self._tables.seat_of(person, slow=table.state.is_slow)
        is_empty = own and own.state.host and own.state.everyone == {person}
        return own if is_empty and own is not table else None

    async def _move(self, person: int, table: RunningTable) -> None:
        """Two friends may each have opened a table, so one at which they wait alone is given up."""
        async with self._one_move_at_a_time:
            if not table.state.ending:
                JoinAsGuest(person).apply(table.state, table.state.saved_at)  # Only for a seat.
                if own := self._waiting_alone(person, table):
                    await own.tell(Withdraw(person))
            await table.submit(JoinAsGuest(person))


def link_to(table: TableView, bot: str) -> str | None:
    """Only while following it could give someone a seat."""
    takes_guests = table.traits.has_host or table.options.allows_guests
    if not (table.secret and table.is_lobby and takes_guests) or table.ending:
        return None
    return f"https://t.me/{bot}?start={LINK_PREFIX}_{table.id}_{table.secret}"


def _hosted(host: Person, seats: Lobby, options: Options) -> Table:
    table = Table(Kind.INVITED, sit(seats, host.id), options, host.say.language, host.looks.theme)
    return replace(table, opener=host.id, secret=new_secret(), guests=frozenset(table.everyone))


def _opens(table: Table, secret: str) -> bool:
    return table.secret is not None and compare_digest(table.secret.encode(), secret.encode())


def _explained(refusal: Declined | Refused, table: Table, person: int) -> Exception:
    if table.ending:
        return NoSeat("link-dead")
    if person in table.barred:
        return NoSeat("barred")
    if not table.is_lobby:
        return NoSeat("link-started")
    if isinstance(refusal, Refused):
        return NoSeat("refused-seat-kept" if refusal.reason is Reason.SEAT_KEPT else "link-full")
    return NoSeat("link-guests-off") if refusal.key == "guests-off" else refusal
