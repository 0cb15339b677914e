"""Tournaments and their tables on a real database, with no Telegram."""

import asyncio
from contextlib import asynccontextmanager
from random import Random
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
from tests.support.games import Games
from tgbot.features.tournaments.running import GroupTournament
from tgbot.tables.table import at_stage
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


class Hall(Games):
    def __init__(self, database, **options):
        # No computer moves unasked.
        super().__init__(database, **{"think_seconds": 60} | options)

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
