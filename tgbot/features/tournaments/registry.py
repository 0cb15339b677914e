"""Every tournament under way: opening, finding, restoring and removing them."""

import asyncio
from dataclasses import dataclass, replace
from random import SystemRandom

from core.outcome import Outcome
from core.progress.shop import DEFAULT_THEME
from core.tournament import advancing, entering, organising
from core.tournament.outcomes import as_decided
from core.tournament.signup import SignUp
from core.tournament.tournament import Conclusion
from storage.database import Database
from storage.in_play import open_tournaments
from storage.tournaments import places_in
from tgbot.features.askers import Asker, ChatAsker, Members
from tgbot.features.tournaments.dealer import Dealer
from tgbot.features.tournaments.outlook import Next, outlook
from tgbot.features.tournaments.running import (
    STORED_FORM,
    GroupTournament,
    RunningTournament,
    TournamentChanged,
)
from tgbot.tables.audience import TableChanged
from tgbot.tables.capacity import Capacity, Full
from tgbot.tables.declined import Declined
from tgbot.tables.opening import Opening
from tgbot.tables.people import Person, PersonChanged
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.runtime import Runtime
from tgbot.tables.stored import Recommit, Rule, unreadable_skipped
from tgbot.tables.view import Group

MAX_TOURNAMENTS = 500
MAX_TOURNAMENTS_PER_PERSON = 5


@dataclass(eq=False)
class Tournaments:
    _database: Database
    _tables: Registry
    _capacity: Capacity
    _opening: Opening
    _preferences: Preferences
    _members: Members
    _runtime: Runtime

    def __post_init__(self) -> None:
        self._by_id: dict[str, RunningTournament] = {}
        self._is_resumed = False
        # Without this lock, entries made at once would each be counted without the others.
        self._one_entry_at_a_time = asyncio.Lock()

    def all(self) -> list[RunningTournament]:
        return [one for one in self._by_id.values() if not one.state.end]

    def under_way(self, tournament_id: str) -> RunningTournament:
        """Raises Declined if the tournament has ended, or is unknown."""
        tournament = self._by_id.get(tournament_id)
        if tournament is None or tournament.state.end:
            raise Declined("tournament-over")
        return tournament

    def in_group(self, group_id: int) -> RunningTournament | None:
        """A group has one at a time, whatever its topics."""
        return next((one for one in self.all() if one.state.group.id == group_id), None)

    def involving(self, person: int) -> list[RunningTournament]:
        return [one for one in self.all() if person in one.people]

    def started_with(self, person: int) -> list[RunningTournament]:
        """The started tournaments that will go on dealing that person in."""
        started = (one for one in self.all() if one.state.has_started)
        return [one for one in started if person in one.state.playing]

    async def organised_by(self, asker: ChatAsker, tournament_id: str) -> RunningTournament:
        """Raises Declined unless they are its organiser, or an admin of its group."""
        state = self.under_way(tournament_id).state
        if asker.person.id != state.organiser and not await asker.is_admin_of(state.group):
            raise Declined("tournament-organiser-only")
        # Looked up again, since it may have ended while Telegram answered.
        return self.under_way(tournament_id)

    async def open_sign_up(self, asker: ChatAsker, group: Group) -> RunningTournament:
        """The asker organises it, and is signed up if the bot can write to them."""
        organiser, options = asker.sender, await self._preferences.options(group.id)
        if (options.only_admins_organise or not organiser) and not await asker.is_admin_of(group):
            raise Declined("tournament-admins-only" if organiser else "anonymous")
        self._check_may_open(organiser.id if organiser else None)
        state = GroupTournament(
            group=group,
            title=asker.group_title,
            organiser=organiser.id if organiser else None,
            language=(organiser or asker).say.language,
            theme=organiser.looks.theme if organiser else DEFAULT_THEME,
            options=options,
        )
        if organiser and await asker.reach():
            state = replace(state, sign_up=SignUp((organiser.id,)))
        return await self.open(state)

    async def open(self, state: GroupTournament) -> RunningTournament:
        tournament = await self._running(state)
        if len(self.all()) >= MAX_TOURNAMENTS and (empty := self._oldest_empty()):
            await empty.tell(Rule(_abandon_if_empty))
        self._check_may_open(state.organiser)
        if len(self.all()) >= MAX_TOURNAMENTS:
            raise Full
        if self.in_group(state.group.id):
            raise Declined("tournament-exists")
        self._opening.count_one_for(state.organiser or state.group.id)
        self._by_id[state.id] = tournament
        try:
            await tournament.submit(Recommit())
        except BaseException:
            tournament.state = replace(state, end=Conclusion.CANCELLED)
            self._remove(tournament)  # A commit whose reply was lost has left a row.
            raise
        return tournament

    async def join(self, asker: Asker, tournament_id: str, partner: int | None) -> str | None:
        """Returns the key of what to tell them; None if the bot cannot write to them yet."""
        tournament, person = self.under_way(tournament_id), asker.person.id
        state = tournament.state
        self._tables.people.check_not_banned(person)
        await self._members.require(asker, state.group, was_there=person in state.everyone)
        if person not in state.playing:
            entering.join(state, person, partner)  # A trial run: no place, no greeting.
            self._check_share(person, but_for=tournament)
        if not await asker.reach():
            return None
        if tournament.state.has_started and person in tournament.state.playing:
            self._reconsider(person)  # A seat may be kept for them.
            seat = self._tables.seat_of(person)
            is_here = seat is not None and seat.state.id in tournament.state.table_ids
            is_free = is_here or self._tables.is_free(person)
            return "tournament-cards-come" if is_free else "seated-elsewhere"
        async with self._one_entry_at_a_time:
            self._check_share(person, but_for=tournament)
            state = (await tournament.submit(Rule(entering.join, person, partner))).after
        if state.has_started:
            return "tournament-joined-late"
        if person in state.sign_up.asking:
            return "tournament-joined-asking"
        return "tournament-joined" if person in state.sign_up.alone else "tournament-joined-paired"

    async def start(self, tournament: RunningTournament) -> None:
        """Its tables are reserved from here on, and a full bot does not stop a later round."""
        needed = organising.start(tournament.state, SystemRandom()).tables_needed
        self._capacity.check(tables=needed)
        with self._capacity.keeping_room(needed):
            await tournament.submit(Rule(organising.start, SystemRandom()))

    async def match_closed(self, table_id: str, outcome: Outcome) -> None:
        """Record a table's result. `Rewards` calls this until it succeeds, so it may come twice."""
        for tournament in self.all():
            if table_id in tournament.state.table_ids:
                await tournament.tell(Rule(advancing.record, table_id, as_decided(outcome)))

    async def what_comes_next(self, tournament_id: str, person: Person) -> str:
        """In plain text, in their language. Once it has ended, that is their final place."""
        if (tournament := self._by_id.get(tournament_id)) and not tournament.state.end:
            return outlook(person.say, tournament.state, person.id)
        async with self._database.read() as connection:
            places = (await places_in(connection, [tournament_id]))[tournament_id]
        if own := next((one for one in places if one.person_id == person.id), None):
            return person.say.plain("tournament-next-place", place=own.place)
        return person.say.plain(Next.NOTHING.value)

    async def tell_in(self, group_id: int, news: Rule[GroupTournament]) -> None:
        """Tell that group's tournament, if it has one."""
        if tournament := self.in_group(group_id):
            await tournament.tell(news)

    def follow(self, change: TournamentChanged) -> None:
        tournament = change.tournament
        self._capacity.reserve(tournament.state.id, tournament.state.tables_needed)
        if self._is_resumed:
            tournament.set_alarm()
            Dealer(tournament, self._database, self._tables, self._runtime).run_soon()

    def follow_table(self, change: TableChanged) -> None:
        """Whoever gets up from another table may be awaited at a tournament's."""
        for person in set(change.before.seated).difference(change.after.seated):
            self._reconsider(person)

    def follow_person(self, change: PersonChanged) -> None:
        self._reconsider(change.person.id)

    async def load(self) -> None:
        """Call this before the tables are restored, since a closed one reports at once."""
        async with self._database.read() as connection:
            rows = await open_tournaments.load_all(connection)
        for row in rows:
            with unreadable_skipped(f"Tournament {row.id}"):
                self._by_id[row.id] = await self._running(STORED_FORM.validate_json(row.state))

    def resume(self) -> None:
        """Call this after the tables are restored, when it can be seen which have been dealt."""
        self._is_resumed = True
        for tournament in list(self._by_id.values()):
            self._runtime.events.publish(TournamentChanged(tournament))

    def _check_may_open(self, organiser: int | None) -> None:
        """A sign-up needs no table yet, so it asks for no room among the tables."""
        self._capacity.check_maintenance()
        if organiser:
            self._tables.people.check_not_banned(organiser)
            self._check_share(organiser)

    def _check_share(self, person: int, but_for: RunningTournament | None = None) -> None:
        held = [one for one in self.all() if one.state.holds(person)]
        if len(held) >= MAX_TOURNAMENTS_PER_PERSON and but_for not in held:
            raise Declined("too-many-tournaments", limit=MAX_TOURNAMENTS_PER_PERSON)

    def _oldest_empty(self) -> RunningTournament | None:
        """An anonymous admin's sign-up is in nobody's share, so it gives way at the limit."""
        empty = (one for one in self.all() if not one.state.everyone)
        return min(empty, key=lambda one: one.state.waiting_since, default=None)

    def _reconsider(self, person: int) -> None:
        for tournament in self.involving(person):
            self._runtime.events.publish(TournamentChanged(tournament))

    async def _running(self, state: GroupTournament) -> RunningTournament:
        people = self._tables.people
        tournament = RunningTournament(state, self._database, people, self._runtime, self._remove)
        await tournament.load_people()
        return tournament

    def _remove(self, tournament: RunningTournament) -> None:
        async def remove_row() -> None:
            async with self._database.write() as connection:
                await open_tournaments.remove(connection, row_id)

        if self._by_id.pop(row_id := tournament.state.id, None):
            self._runtime.background.add(f"Removing tournament {row_id}", remove_row, line=self)


def _abandon_if_empty(state: GroupTournament) -> GroupTournament:
    return state if state.everyone else organising.abandon(state)
