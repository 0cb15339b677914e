"""Keeps the tables in step with their tournament.

It compares what is stored with what should be, so it can be stopped anywhere and run again.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.kinds import Kind
from core.lobby import Lobby
from core.tournament.advancing import settle_empty
from core.tournament.entering import erase
from core.tournament.rounds import SIDES
from storage import matches
from storage.database import Database
from tgbot.background import NotYet
from tgbot.features.tournaments.running import GroupTournament, RunningTournament
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import dealt
from tgbot.tables.commands.seating import CallOff, Leave, ReleaseKeptSeat, Remove, TakeKeptSeat
from tgbot.tables.declined import Declined
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime
from tgbot.tables.stored import Rule
from tgbot.tables.table import Table
from tgbot.tables.view import Fixture

# A match with nobody present waits this many turns' time, since the whole round waits for it.
TURNS_OF_PATIENCE = 2


@dataclass(frozen=True)
class Dealer:
    """A background job. Dealers of one tournament are equal, so repeated requests merge."""

    _tournament: RunningTournament
    _database: Database
    _tables: Registry
    _runtime: Runtime

    def run_soon(self) -> None:
        self._tournament.hold(self)
        self._runtime.background.add(f"Running tournament {self._tournament.state.id}", self)

    async def __call__(self) -> None:
        tournament = self._tournament
        for person in tournament.people.values():
            is_banned = person.id in self._tables.people.banned
            if is_banned or not person.is_stored:
                await tournament.tell(Rule(erase, person.id, is_banned=is_banned))
        # Without the lock, a table could report and be removed meanwhile, and be dealt twice.
        async with tournament.lock:
            try:
                await self._update_tables(tournament.state)
                empty = await self._deal_missing(tournament.state)
            except Declined:  # Someone sat down elsewhere just as they were dealt in.
                raise NotYet from None
            tournament.release(self)
        if empty:
            await tournament.tell(Rule(settle_empty, empty))

    async def _update_tables(self, state: GroupTournament) -> None:
        for table_id in state.table_ids:
            if (table := self._tables.by_id(table_id)) and not table.state.ending:
                for command in self._commands_for(state, table.state):
                    await table.tell(command)

    async def _deal_missing(self, state: GroupTournament) -> list[str]:
        """Returns the tables that cannot be dealt, since all their people have gone meanwhile."""
        missing = [one for one in state.table_ids if not self._tables.by_id(one)]
        if state.end or not missing:
            return []
        async with self._database.read() as connection:
            closed = await matches.closed_ids(connection)
        undealt = [one for one in missing if one not in closed]
        for table_id in undealt:
            if any(state.due_at(table_id)):
                await self._tables.open(self._table(state, table_id))
        return [one for one in undealt if not any(state.due_at(one))]

    def _commands_for(self, state: GroupTournament, table: Table) -> Iterator[TableCommand]:
        if state.end:
            is_played_out = state.table_ids[table.id] == state.cancellers_place
            yield Rule(_as_last_match) if is_played_out else CallOff()
            return
        for person in table.seated:
            if state.pair_of(person) is not None and person not in state.playing:
                yield Remove(person) if person in state.removed else Leave(person)
        for person in table.awaited:
            if person in state.removed or person in self._tables.people.banned:
                yield Remove(person)
            elif person not in state.playing:
                yield ReleaseKeptSeat(person)
            elif self._can_sit(person):
                yield TakeKeptSeat(person)

    def _table(self, state: GroupTournament, table_id: str) -> Table:
        options = state.match_options
        pairs = state.pairs_at(state.table_ids[table_id])
        due = state.due_at(table_id)
        seats = tuple(one if one and self._can_sit(one) else None for one in due)
        fixture = Fixture(
            state.id,
            round=len(state.rounds),
            rounds=state.planned_rounds,
            limit_seconds=state.minutes * 60,
            pause_seconds=TURNS_OF_PATIENCE * self._runtime.timing.turn_seconds,
            kept=tuple(None if one in seats else one for one in due),
            entered=tuple(side for side in SIDES if not pairs[side].is_left_to_computers),
            computers=state.computers_at(table_id),
        )
        lobby = Table(
            Kind.TOURNAMENT,
            Lobby(seats=seats),
            options,
            state.language,
            state.theme,
            group=state.group,
            title=state.title,
            fixture=fixture,
            id=table_id,
        )
        return dealt(lobby)

    def _can_sit(self, person: int) -> bool:
        is_free = self._tables.is_free(person)
        return is_free and self._tournament.people[person].is_reachable


def _as_last_match(table: Table) -> Table:
    return replace(table, fixture=table.fixture and table.fixture._replace(is_cancelled=True))
