"""The owner of one tournament. Taps, results and timers all enter by `submit`, one at a time."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec

from core.refusals import Refused
from core.tournament.tournament import End
from storage.errors import Outdated, Unavailable
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.tournaments.store import GroupTournament, TournamentStore

P = ParamSpec("P")
# It raises Declined to say no.
Command = Callable[Concatenate[GroupTournament, P], GroupTournament]


class RunningTournament:
    def __init__(
        self,
        state: GroupTournament,
        store: TournamentStore,
        directory: People,
        publish: Callable[["RunningTournament"], None],
        now: Callable[[], float],
    ) -> None:
        self.state = state
        # Everyone in the state, for its listeners to name.
        self.people: dict[int, Person] = {}
        # While it is held, the state stays as it is.
        self.lock = asyncio.Lock()
        self._store = store
        self._directory = directory
        self._publish = publish
        self._now = now

    async def submit(
        self, command: Command[P], *args: P.args, **kwargs: P.kwargs
    ) -> GroupTournament:
        """Apply, commit, and only then publish. Whatever it raises, no change is half made."""
        async with self.lock:
            before = self.state
            if before.end:
                raise Declined("tournament-over")
            after = command(before, *args, **kwargs)
            if after != before or not before.version:
                is_same_wait = before.version and after.wait == before.wait
                since = before.waiting_since if is_same_wait else self._now()
                await self._commit(replace(after, version=before.version + 1, waiting_since=since))
            return self.state

    async def tell(self, command: Command[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Submit news that may come twice, or too late."""
        with suppress(Refused, Declined):
            await self.submit(command, *args, **kwargs)

    async def meet_everyone(self) -> None:
        self.people = await self._directory.get_all(self.state.everyone)

    async def _commit(self, after: GroupTournament) -> None:
        people = await self._directory.get_all(after.everyone)
        try:
            await self._store.save(after)
        except Outdated:
            # The connection broke during a commit, which the database nevertheless made.
            stored = await self._store.load(after.id) or replace(self.state, end=End.CANCELLED)
            self._take(stored, await self._directory.get_all(stored.everyone))
            raise Unavailable("an earlier commit had gone through after all") from None
        self._take(after, people)

    def _take(self, state: GroupTournament, people: dict[int, Person]) -> None:
        self.state, self.people = state, people
        self._publish(self)
