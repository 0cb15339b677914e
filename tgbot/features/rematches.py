"""Playing again with the same people: whom a rematch is for, and whose seats it keeps."""

from dataclasses import dataclass, replace

from core.kinds import Kind
from core.lobby import rematch_lobby, sit
from core.options import Options
from core.rules import is_individual
from storage import matches
from storage.database import Database
from storage.matches import FinishedMatch
from tgbot.features.askers import Asker, Members
from tgbot.features.quick import QuickQueue
from tgbot.features.seating import Seating, Unreachable
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import dealt
from tgbot.tables.commands.options import under_settings
from tgbot.tables.commands.seating import Join, JoinAsGuest
from tgbot.tables.declined import Declined
from tgbot.tables.opening import Opening
from tgbot.tables.people import Person
from tgbot.tables.registry import Registry
from tgbot.tables.running import RunningTable
from tgbot.tables.runtime import Runtime
from tgbot.tables.store import OWN, PAIRED
from tgbot.tables.table import Table
from tgbot.tables.view import Group

REMATCH_SECONDS = 24 * 3600


@dataclass(eq=False)
class Rematches:
    _database: Database
    _tables: Registry
    _opening: Opening
    _seating: Seating
    _queue: QuickQueue
    _members: Members
    _runtime: Runtime

    async def ask_for(self, asker: Asker, match_id: str) -> TableHandle | None:
        """Open its lobby, or join the one that is open. With no other people, deal.

        Strangers cannot summon each other, so they are put in the queue again, with no table yet.
        """
        person, last = asker.person, await self._match_to_repeat(match_id, asker.person.id)
        last = await self._for_the_pair(last, person.id)
        if last.traits.is_for_strangers and set(last.people) - {person.id, None}:
            await asker.reach()
            await self._queue.join(person)
            return None
        group = Group(last.chat_id, last.thread_id) if last.chat_id < 0 else None
        is_guest = last.traits.has_host or await self._seating.is_guest(
            asker, group, Options.load(last.options or {})
        )
        if group and not is_guest:
            await self._members.require(asker, group, was_there=True)
            await self._seating.require_welcome(asker, group)
        await self._tables.wake(last.chat_id, *last.people)
        join = (JoinAsGuest if is_guest else Join)(person.id)
        if table := self._lobby_after(last, person.id, None if is_guest else group):
            await self._seating.sit_down(asker, table, join)
            return table
        if is_guest and group:
            raise Declined("guests-wait")
        return await self._open(asker, last, group, join)

    async def _match_to_repeat(self, match_id: str, person: int) -> FinishedMatch:
        """Its players may repeat a match for a day, unless they have finished another there."""
        async with self._database.read() as connection:
            match = await matches.by_id(connection, match_id)
            is_past = match and await matches.has_successor(connection, match, person)
        if not match or is_past or self._runtime.calendar() - match.ended_at > REMATCH_SECONDS:
            raise Declined("rematch-too-old")
        if person not in match.people or not match.traits.offers_rematch:
            raise Declined("rematch-not-yours")
        return match

    async def _open(
        self, asker: Asker, last: FinishedMatch, group: Group | None, join: TableCommand
    ) -> TableHandle:
        person = asker.person
        new = await self._table_after(last, person, group)
        self._tables.check_free(person.id, new.holding)
        is_reached = await asker.reach()
        new = replace(new, title=await self._members.title_of(asker, group) if group else "")
        if table := self._lobby_after(last, person.id, group):  # Another has opened it meanwhile.
            if is_reached:
                await table.submit(join)
        else:
            new = replace(new, stage=sit(new.lobby, person.id)) if is_reached else new
            table = await self._opening.open(new if new.lobby.awaited else dealt(new))
        if not is_reached:
            raise Unreachable(table)
        return table

    async def _table_after(self, last: FinishedMatch, opener: Person, group: Group | None) -> Table:
        """A new lobby, which keeps a seat for its opener and for those who may still come."""
        awaited = await self._able_to_come(last, group)
        individual = is_individual(last.record.teams)
        seats = rematch_lobby(last.people, {opener.id, *awaited}, individual=individual)
        kind = Kind.GROUP if group else Kind.INVITED if last.traits.has_host else Kind.SOLO
        new = await self._opening.table_of(opener, kind, seats, group)
        kept = last.options or {}
        same = replace(
            new, rematch_of=last.id, options=Options.load(kept), own_options=kept.get(OWN, {})
        )
        # Friends keep all their options, whichever of them hosts this time.
        return same if new.host else under_settings(same, new.options)

    async def _able_to_come(self, last: FinishedMatch, group: Group | None) -> set[int]:
        people = self._tables.people
        stayed = await people.get_all({one for one in last.stayed if one} - people.banned)
        return {
            one
            for one, person in stayed.items()
            if person.is_reachable
            and not (group and self._members.has_been_seen_leaving(group.id, one))
        }

    async def _for_the_pair(self, match: FinishedMatch, person: int) -> FinishedMatch:
        """Two who queued together meet again in a lobby of their own, from which they can queue."""
        teams = match.record.teams
        side = teams[match.people.index(person)]
        if side not in (match.options or {}).get(PAIRED, ()):
            return match
        two = tuple(one if teams[seat] == side else None for seat, one in enumerate(match.people))
        theirs = replace(match, kind=Kind.INVITED, people=two)
        return theirs if await self._able_to_come(theirs, None) - {person} else match

    def _lobby_after(
        self, last: FinishedMatch, person: int, group: Group | None
    ) -> RunningTable | None:
        """The match's rematch, wherever it has moved, or a lobby there that one of them opened."""
        if table := self._tables.rematch_of(last.id, last.people):
            if not table.state.is_lobby:
                raise Declined(
                    "already-started" if person in table.state.seated else "rematch-too-late"
                )
            return table
        lobbies = (table for table in self._tables.at(group) if table.state.is_lobby)
        return next((one for one in lobbies if (one.state.opener or 0) in last.people), None)
