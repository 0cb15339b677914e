"""One tournament under way: its commands, its commits, and the waits that it times."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from pydantic import TypeAdapter
from sqlalchemy.ext.asyncio import AsyncConnection

from core.tournament import advancing, organising
from core.tournament.pairs import computers_of
from core.tournament.prizes import placed, prizes
from core.tournament.tournament import Conclusion, Interlude, InterludeKind, Tournament
from storage import tournaments
from storage.database import Database
from storage.in_play import open_tournaments
from storage.tournaments import Finished, Medallists, Place
from tgbot.tables.alarms import Alarms
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.runtime import Runtime
from tgbot.tables.stored import Command, Rule, Stored
from tgbot.tables.view import Group

SIGN_UP_SECONDS = 7 * 24 * 3600.0
# Its players are waiting, so all the pauses between two rounds come to no more than this.
PAUSE_SECONDS = 2 * 3600.0
BREAKS_BETWEEN_ROUNDS = 4


@dataclass(frozen=True, kw_only=True)
class GroupTournament(Tournament):
    """All that is stored about one: the contest, and the group that holds it."""

    group: Group
    title: str
    # Both come from whoever opened it.
    language: str
    theme: str
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    version: int = 0
    # When the sign-up opened, or the last round ended.
    waiting_since: float = 0.0


# What a release has written must open in every later one, so a new field needs a default.
STORED_FORM = TypeAdapter(GroupTournament)


class SetPause(NamedTuple):
    is_on: bool

    def apply(self, state: GroupTournament, now: float) -> GroupTournament:
        after = organising.pause(state, is_on=self.is_on)
        if self.is_on and state.interlude and now >= state.waiting_since + PAUSE_SECONDS:
            raise Declined("tournament-pause-spent")
        return after


class TournamentChanged(NamedTuple):
    """The tournament's state has changed, or something about one of its people."""

    tournament: "RunningTournament"


class RunningTournament(Stored[GroupTournament]):
    def __init__(
        self,
        state: GroupTournament,
        database: Database,
        directory: People,
        runtime: Runtime,
        retire: Callable[["RunningTournament"], None],
    ) -> None:
        super().__init__(state, runtime)
        # Everyone in the state, for its audiences to name.
        self.people: dict[int, Person] = {}
        self._database = database
        self._directory = directory
        self._retire = retire
        self._alarms = Alarms(runtime.schedule)
        self._timed: Interlude | None = None

    async def load_people(self) -> None:
        self.people = await self._directory.get_all(self.state.everyone)

    def release(self, holder: Hashable) -> None:
        super().release(holder)
        if self.state.end and not self.is_held:
            self._retire(self)

    def set_alarm(self) -> None:
        if (interlude := self.state.interlude) != self._timed:
            self._timed = interlude
            if interlude is None:
                self._alarms.cancel(self)
            else:
                self._alarms.set(
                    self, self._seconds_left(interlude), partial(self._ring, interlude)
                )

    def _seconds_left(self, interlude: Interlude) -> float:
        if interlude.kind is InterludeKind.BREAK:
            # A break starts again after a restart, since people may not have seen the standings
            # yet.
            return BREAKS_BETWEEN_ROUNDS * self._runtime.timing.break_seconds
        length = SIGN_UP_SECONDS if interlude.kind is InterludeKind.SIGN_UP else PAUSE_SECONDS
        return min(length, self.state.waiting_since + length - self._runtime.now())

    async def _ring(self, interlude: Interlude) -> None:
        # A tap made in time counts, however late it is read.
        if await self._runtime.updates_handled(self.state.id):
            run_out = partial(self.tell, Rule(advancing.run_out, interlude))
            self._runtime.background.add(f"A timer of tournament {self.state.id}", run_out, self)

    async def _starting_point(self, command: Command[GroupTournament]) -> GroupTournament:
        if self.state.end:
            raise Declined("tournament-over")
        return self.state

    async def _commit(self, after: GroupTournament) -> None:
        """Prizes are paid in the transaction that stores the final state, and so only once."""
        before = self.state
        if after == before and before.version:
            return
        is_same_wait = before.version and len(after.rounds_over) == len(before.rounds_over)
        since = before.waiting_since if is_same_wait else self._runtime.now()
        after = replace(after, version=before.version + 1, waiting_since=since)
        people, text = await self._directory.get_all(after.everyone), STORED_FORM.dump_json(after)
        async with self._database.write() as connection:
            await open_tournaments.save(connection, after.id, after.version, text.decode())
            if after.end is Conclusion.FINISHED:
                await _record_finish(connection, after, self._runtime.calendar())
        self._take(after, people)

    async def _reload(self) -> None:
        async with self._database.read() as connection:
            row = await open_tournaments.load(connection, self.state.id)
        state = (
            STORED_FORM.validate_json(row.state)
            if row
            else replace(self.state, end=Conclusion.CANCELLED)
        )
        self._take(state, await self._directory.get_all(state.everyone))

    def _take(self, state: GroupTournament, people: dict[int, Person]) -> None:
        self.state, self.people = state, people
        self._runtime.events.publish(TournamentChanged(self))


async def _record_finish(
    connection: AsyncConnection, tournament: GroupTournament, now: float
) -> None:
    pairs, rounds = tournament.pairs, tournament.rounds
    places = (
        Place(person, place, line.wins)
        for place, line in enumerate(tournament.standings, 1)
        for person in placed(pairs, rounds, line.pair)
    )
    podium = [_medallists(tournament, line.pair) for line in tournament.podium]
    row = Finished(tournament.id, tournament.group.id, now, len(rounds), len(pairs), podium)
    await tournaments.add(connection, row, places)
    await tournaments.award_trophies(connection, tournament.id, prizes(pairs, rounds), now)


def _medallists(tournament: Tournament, number: int) -> Medallists:
    people = placed(tournament.pairs, tournament.rounds, number)
    places = zip(tournament.pairs[number].named, computers_of(number), strict=True)
    return Medallists(len(people), [computer for one, computer in places if one not in people])
