"""Tables for friends with no group: opening one, making its link, and following a link."""

import asyncio
from dataclasses import dataclass, field
from secrets import compare_digest

from core.kinds import Kind
from core.lobby import empty_lobby, sit
from core.refusals import Reason, Refused
from tgbot.features.askers import Asker, Members
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.arranging import SetMode
from tgbot.tables.commands.options import has_set_the_pace
from tgbot.tables.commands.seating import JoinAsGuest, Withdraw
from tgbot.tables.declined import Declined
from tgbot.tables.opening import Opening
from tgbot.tables.registry import Registry
from tgbot.tables.running import RunningTable
from tgbot.tables.table import Table
from tgbot.tables.view import TableView

# A link's payload is this prefix, the table's id and its secret, joined by underscores.
LINK_PREFIX = "invite"


class NoSeat(Declined):
    """The link leads to no seat, so whoever followed it needs another way to play."""


@dataclass(eq=False)
class Invitations:
    _tables: Registry
    _opening: Opening
    _members: Members
    # Without this lock, two who follow each other's links at once would close both tables.
    _one_move_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def open(self, asker: Asker, *, individual: bool = False) -> TableHandle:
        """Open a table for them to host, or give the lobby that stands in its way."""
        host = asker.person
        await asker.reach()
        await self._tables.wake(host.id)
        new = await self._opening.table_of(
            host, Kind.INVITED, sit(empty_lobby(individual=individual), host.id)
        )
        alike = (
            one
            for one in self._tables.seats_of(host.id)
            if one.state.holding is new.holding or has_set_the_pace(one.state, host.id)
        )
        # A guest at a slow table is free to host another.
        hosted = (one for one in alike if one.state.host == host.id or not new.is_slow)
        table = next((one for one in hosted if one.state.host), None)
        if table is None:
            return await self._opening.open(new)
        if individual:
            await table.tell(SetMode(host.id, individual=True))
        return table

    async def follow(self, ticket: str, person: int) -> TableHandle:
        """Seat them, unless they have their seat there already."""
        table = await self._table_behind(ticket)
        if table.state.group and await self._members.is_banned(table.state.group, person):
            raise NoSeat("link-banned")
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

    async def _table_behind(self, ticket: str) -> RunningTable:
        """A wrong secret gets the same answer as a closed table, so a guess reveals nothing."""
        table_id, _, secret = ticket.partition("_")
        await self._tables.wake(table_id)
        table = self._tables.by_id(table_id)
        if table is None or table.state.ending or not _opens(table.state, secret):
            raise NoSeat("link-dead")
        return table

    def _waiting_alone(self, person: int, table: RunningTable) -> RunningTable | None:
        """The lobby that they host and wait in alone, if it keeps them from that table."""
        own = None if table.state.is_slow else self._tables.seat_of(person)
        is_empty = own and own.state.host and own.state.everyone == {person}
        return own if is_empty and own is not table else None

    async def _move(self, person: int, table: RunningTable) -> None:
        """Give up their own empty lobby for that table, since two friends may each open one."""
        async with self._one_move_at_a_time:
            if not table.state.ending:
                # If there is no seat here, this raises before they give up their own.
                table.try_out(JoinAsGuest(person))
                if own := self._waiting_alone(person, table):
                    await own.tell(Withdraw(person))
            await table.submit(JoinAsGuest(person))


def link_to(table: TableView, bot: str) -> str | None:
    """The table's invitation link. None unless following it could give someone a seat."""
    takes_guests = table.traits.has_host or table.options.allows_guests
    if not (table.secret and table.is_lobby and takes_guests) or table.ending:
        return None
    return f"https://t.me/{bot}?start={LINK_PREFIX}_{table.id}_{table.secret}"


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
