"""Every tournament under way: by id, by group, and by who is in it."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from random import SystemRandom

from core.match import Match
from core.options import Options
from core.tournament import entering, organising, progress
from core.tournament.tournament import End
from tgbot.tables.alarms import Alarms, Schedule
from tgbot.tables.capacity import Capacity, Full
from tgbot.tables.clocks import Timing
from tgbot.tables.declined import Declined
from tgbot.tables.people import People
from tgbot.tables.registry import Registry
from tgbot.tables.retries import RetryQueue
from tgbot.tables.running import Change, RunningTable
from tgbot.tables.timers import CatchUp
from tgbot.tables.tournaments.dealer import Dealer
from tgbot.tables.tournaments.director import Director
from tgbot.tables.tournaments.running import RunningTournament
from tgbot.tables.tournaments.store import GroupTournament, TournamentStore
from tgbot.tables.view import Group

log = logging.getLogger(__name__)

MAX_TOURNAMENTS = 500

# Told when a tournament, or one of its people, has changed. It must not wait for anything.
Listener = Callable[[RunningTournament], None]


class Tournaments:
    def __init__(
        self,
        store: TournamentStore,
        people: People,
        tables: Registry,
        capacity: Capacity,
        schedule: Schedule,
        catch_up: CatchUp,
        timing: Timing,
        now: Callable[[], float],
    ) -> None:
        self.listeners: list[Listener] = []
        self._new: Callable[[GroupTournament], RunningTournament] = lambda state: RunningTournament(
            state, store, people, self._publish, now
        )
        dealer = Dealer(tables, store, timing)
        self._new_director: Callable[[RunningTournament], Director] = lambda one: Director(
            one, dealer, people, Alarms(schedule), catch_up, timing, now, partial(self._retire, one)
        )
        self._store = store
        self._capacity = capacity
        self._by_id: dict[str, RunningTournament] = {}
        self._directors: dict[RunningTournament, Director] = {}
        self._holds: defaultdict[RunningTournament, set[Hashable]] = defaultdict(set)
        self._removals = RetryQueue()
        self._is_resumed = False

    def under_way(self, tournament_id: str) -> RunningTournament:
        """Raises Declined."""
        tournament = self._by_id.get(tournament_id)
        if tournament is None or tournament.state.end:
            raise Declined("tournament-over")
        return tournament

    def in_group(self, group_id: int) -> RunningTournament | None:
        """A group has one at a time, whatever its topics."""
        return next((one for one in self._open() if one.state.group.id == group_id), None)

    def naming(self, person: int) -> list[RunningTournament]:
        return [one for one in self._open() if person in one.people]

    def started_with(self, person: int) -> list[RunningTournament]:
        """Those that will go on dealing them in."""
        started = (one for one in self._open() if one.state.has_started)
        return [one for one in started if person in one.state.playing]

    def check_room(self) -> None:
        """For one more sign-up, which costs no table yet."""
        if self._capacity.is_in_maintenance:
            raise Declined("maintenance")
        if len(self._by_id) >= MAX_TOURNAMENTS:
            raise Full

    async def open(self, state: GroupTournament) -> RunningTournament:
        tournament = self._new(state)
        await tournament.meet_everyone()
        self.check_room()
        if self.in_group(state.group.id):
            raise Declined("tournament-exists")
        self._by_id[state.id] = tournament
        try:
            await tournament.submit(lambda same: same)
        except BaseException:
            tournament.state = replace(state, end=End.CANCELLED)
            self._drop(tournament)  # A commit whose reply was lost has left a row.
            raise
        return tournament

    async def start(self, tournament: RunningTournament) -> None:
        """Its tables are reserved from here to its end, so that a full bot cannot stop it."""
        needed = organising.start(tournament.state, SystemRandom()).tables_needed
        self._capacity.check(tables=needed)
        with self._capacity.keeping_room(needed):
            await tournament.submit(organising.start, SystemRandom())

    async def match_closed(self, table_id: str, match: Match) -> None:
        """Told at least once of each stored fact, which is kept until this has returned."""
        for tournament in self._open():
            if table_id in tournament.state.table_ids:
                await tournament.tell(progress.record, table_id, match)

    async def left_group(self, group_id: int, person: int) -> None:
        if tournament := self.in_group(group_id):
            await tournament.tell(entering.leave_group, person)

    async def options_changed(self, group_id: int, options: Options) -> None:
        if tournament := self.in_group(group_id):
            await tournament.tell(organising.follow_options, options)

    async def group_moved(self, old_id: int, new_id: int) -> None:
        if tournament := self.in_group(old_id):
            await tournament.tell(lambda state: replace(state, group=Group(new_id)))

    def follow(self, _: RunningTable, change: Change) -> None:
        """Whoever gets up from another table may be awaited at a tournament's."""
        if change.before.seated != change.after.seated:
            for person in set(change.before.seated).difference(change.after.seated):
                self.reconsider(person)

    def reconsider(self, person: int) -> None:
        for tournament in self.naming(person):
            self._publish(tournament)

    async def load(self) -> None:
        """Before the tables are restored, since those that have closed then report at once."""
        for state in await self._store.load_all():
            tournament = self._by_id[state.id] = self._new(state)
            await tournament.meet_everyone()

    def resume(self) -> None:
        """Once the tables are restored, and it can be seen which have been dealt."""
        self._is_resumed = True
        for tournament in list(self._by_id.values()):
            self._publish(tournament)

    async def close(self, seconds: float) -> None:
        closing = (director.close(seconds) for director in self._directors.values())
        await asyncio.gather(*closing, self._removals.close(seconds))

    def hold(self, tournament: RunningTournament, listener: Hashable) -> None:
        """Keep it stored after it ends, until that listener is done."""
        self._holds[tournament].add(listener)

    def release(self, tournament: RunningTournament, listener: Hashable) -> None:
        self._holds[tournament].discard(listener)
        self._retire(tournament)

    def _open(self) -> list[RunningTournament]:
        return [one for one in self._by_id.values() if not one.state.end]

    def _publish(self, tournament: RunningTournament) -> None:
        if not self._is_resumed:
            return
        self._capacity.reserve(tournament.state.id, tournament.state.tables_needed)
        if tournament not in self._directors:
            self._directors[tournament] = self._new_director(tournament)
        self._directors[tournament].look()
        for listener in self.listeners:
            try:
                listener(tournament)
            except Exception:
                log.exception("A tournament's listener failed")

    def _retire(self, tournament: RunningTournament) -> None:
        is_in_use = self._holds.get(tournament) or not self._directors[tournament].is_idle
        if tournament.state.end and not is_in_use:
            self._drop(tournament)

    def _drop(self, tournament: RunningTournament) -> None:
        del self._by_id[tournament.state.id]
        self._directors.pop(tournament, None)
        self._holds.pop(tournament, None)
        self._removals.add(partial(self._store.remove, tournament.state.id))
