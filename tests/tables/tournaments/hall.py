"""Tournaments and their tables on a real database, with no Telegram."""

import asyncio
import time
from contextlib import asynccontextmanager
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

from sqlalchemy import select

from core import match as matches
from core.computers import STRATEGIES, Level
from core.options import Options
from core.record import Move
from core.rules import ONE_ROUND
from core.tournament.signup import SignUp
from core.view import view
from storage.people import StoredPerson, save
from tests.support.bot import QUICK
from tgbot.tables.attention import Attention
from tgbot.tables.capacity import Capacity
from tgbot.tables.people import People
from tgbot.tables.registry import Registry
from tgbot.tables.rewards import Rewards
from tgbot.tables.store import Store
from tgbot.tables.table import at_stage
from tgbot.tables.tournaments.registry import Tournaments
from tgbot.tables.tournaments.store import GroupTournament, TournamentStore
from tgbot.tables.view import Group

GROUP = Group(-1001)
LOOKS = {"title": "Card night", "language": "en", "theme": "classic"}


class PlayOut(NamedTuple):
    """The rest of a one-round match in one commit, everyone who is present making their moves."""

    def apply(self, table, _):
        match, rng = table.match, Random(0)
        while match.game.winner is None:
            seat = match.game.turn
            action = STRATEGIES[Level.RULE](view(match.game, seat), match.history, rng)
            match = matches.make(match, Move(seat, action, auto=not match.person_playing(seat)))
        return at_stage(table, match)


class Hall:
    def __init__(self, database, calls_a_second=30, **timing):
        self.database = database
        self._timers, self._jobs = [], set()
        # No computer moves unasked.
        timing = SimpleNamespace(**QUICK | {"think_seconds": 60} | timing)
        self.people = People(database)
        clocks = self._schedule, self._catch_up, timing, time.time
        self.tables = Registry(Store(database, time.time), self.people, *clocks)
        self.rewards = Rewards(database, self.tables, time.time)
        self.capacity = Capacity(self.tables, Attention(), lambda: calls_a_second, time.time)
        self.tournaments = Tournaments(
            TournamentStore(database, time.time), self.people, self.tables, self.capacity, *clocks
        )
        self.tables.listeners += self.rewards.follow, self.tournaments.follow
        self.rewards.followers.append(self.tournaments.match_closed)
        self.people.listeners.append(self.tournaments.reconsider)

    async def resume(self):
        await self.tournaments.load()
        await self.tables.restore()
        self.tournaments.resume()
        await self.rewards.resume()

    async def sign_up(self, count, group=GROUP, **fields):
        """Of people 1 to `count`, in pairs: 1 with 2, and so on. 1 is the organiser."""
        people = tuple(range(1, count + 1))
        async with self.database.write() as connection:
            for person in people:
                await save(connection, StoredPerson(person, "Someone", reachable=True))
        sign_up = SignUp(people, tuple(zip(people[::2], people[1::2], strict=False)))
        fields = {"sign_up": sign_up, "chosen_target": ONE_ROUND} | fields
        return await self.tournaments.open(
            GroupTournament(group=group, organiser=1, options=Options(), **LOOKS, **fields)
        )

    async def start(self, count, **fields):
        tournament = await self.sign_up(count, **fields)
        await self.tournaments.start(tournament)
        await self.dealt(tournament)
        return tournament

    async def dealt(self, tournament):
        """The tables of the round in play, once they are all there."""

        def tables():
            found = [self.tables.by_id(one) for one in tournament.state.table_ids]
            return all(table and table.state.version for table in found) and found

        return await until(tables)

    async def play_round(self, tournament):
        tables = await self.dealt(tournament)
        over = len(tournament.state.rounds_over)
        for table in tables:
            await table.submit(PlayOut())
        await until(lambda: len(tournament.state.rounds_over) > over)

    async def rows(self, table):
        async with self.database.read() as connection:
            return (await connection.execute(select(table))).all()

    def stop_timers(self):
        for timer in self._timers:
            timer.cancel()

    async def close(self):
        for part in (self.rewards, self.tournaments, self.tables):
            await part.close(1)
        self.stop_timers()

    def _schedule(self, seconds, ring):
        loop = asyncio.get_running_loop()
        self._timers.append(
            loop.call_later(seconds, lambda: self._jobs.add(loop.create_task(ring())))
        )
        return self._timers[-1].cancel

    async def _catch_up(self, _):
        return True


@asynccontextmanager
async def opened(database, **options):
    hall = Hall(database, **options)
    await hall.resume()
    try:
        yield hall
    finally:
        await hall.close()


async def until(condition):
    async with asyncio.timeout(20):
        while not (found := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    return found
