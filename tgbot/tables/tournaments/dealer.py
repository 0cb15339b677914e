"""Keeps the tables in step with their tournament.

It compares what is stored with what should be, so it can be stopped anywhere and run again.
"""

from collections.abc import Iterator

from core.kinds import Kind
from core.lobby import Lobby
from core.tournament.pairs import seating
from tgbot.tables.clocks import Timing
from tgbot.tables.commands import Command
from tgbot.tables.commands.arranging import dealt
from tgbot.tables.commands.fixtures import CallOff, ReleaseKeptSeat, TakeKeptSeat
from tgbot.tables.commands.seating import Leave, Remove
from tgbot.tables.registry import Registry
from tgbot.tables.running import tell
from tgbot.tables.table import Table
from tgbot.tables.tournaments.running import RunningTournament
from tgbot.tables.tournaments.store import TournamentStore
from tgbot.tables.view import Fixture

# With nobody present, a table holds up the room for this many turns.
TURNS_OF_PATIENCE = 2


class Dealer:
    def __init__(self, tables: Registry, store: TournamentStore, timing: Timing) -> None:
        self._tables = tables
        self._store = store
        self._timing = timing

    async def attend(self, tournament: RunningTournament) -> None:
        """Raises Declined if someone sits down elsewhere just as they are dealt in."""
        # So that no result is recorded, and its table forgotten, between a look and a deal.
        async with tournament.lock:
            state = tournament.state
            for table_id in state.table_ids:
                if (table := self._tables.by_id(table_id)) and not table.state.ending:
                    for command in self._called_for(tournament, table.state):
                        await tell(table, command)
            missing = [one for one in state.table_ids if not self._tables.by_id(one)]
            if missing and not state.end:
                closed = await self._store.closed_tables()
                for table_id in missing:
                    if table_id not in closed:
                        await self._tables.open(self._table(tournament, table_id))

    def _called_for(self, tournament: RunningTournament, table: Table) -> Iterator[Command]:
        state = tournament.state
        if state.end:
            # Nobody can void a match that they play in, so the canceller's own is played out.
            if not table.has_dealt_in(state.cancelled_by):
                yield CallOff()
            return
        for person in table.seated:
            if (pair := state.pair_of(person)) is not None and person not in state.playing:
                yield Remove(person) if state.pairs[pair].is_removed else Leave(person)
        for person in table.awaited:
            if person not in state.playing:
                yield ReleaseKeptSeat(person)
            elif self._can_sit(tournament, person):
                yield TakeKeptSeat(person)

    def _table(self, tournament: RunningTournament, table_id: str) -> Table:
        state, options = tournament.state, tournament.state.match_options
        due = seating(*state.pairs_at(state.table_ids[table_id]))
        seats = tuple(one if one and self._can_sit(tournament, one) else None for one in due)
        fixture = Fixture(
            state.id,
            round=len(state.rounds),
            rounds=state.planned_rounds,
            limit_seconds=state.minutes * 60,
            pause_seconds=TURNS_OF_PATIENCE * self._timing.turn_seconds,
            kept=tuple(None if one in seats else one for one in due),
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

    def _can_sit(self, tournament: RunningTournament, person: int) -> bool:
        is_free = self._tables.is_free(person, Kind.TOURNAMENT)
        return is_free and tournament.people[person].is_reachable
