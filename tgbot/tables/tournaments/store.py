"""Tournaments in the database."""

import logging
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import TypeAdapter, ValidationError
from sqlalchemy.ext.asyncio import AsyncConnection

from core.tournament.prizes import prizes
from core.tournament.tournament import End, Tournament
from storage import matches, tournaments
from storage.database import Database
from storage.in_play import open_tournaments
from storage.tournaments import Finished, Place
from tgbot.tables.view import Group

log = logging.getLogger(__name__)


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
    waiting_since: float = 0.0


# What a release has written must open in every later one, so a new field needs a default.
_STORED = TypeAdapter(GroupTournament)


class TournamentStore:
    def __init__(self, database: Database, calendar: Callable[[], float]) -> None:
        self._database = database
        self._calendar = calendar

    async def save(self, tournament: GroupTournament) -> None:
        """Raises Unavailable or Outdated. The prizes go with the last version, and so go once."""
        state = _STORED.dump_json(tournament).decode()
        async with self._database.write() as connection:
            await open_tournaments.save(connection, tournament.id, tournament.version, state)
            if tournament.end is End.FINISHED:
                await _record_finish(connection, tournament, self._calendar())

    async def load(self, tournament_id: str) -> GroupTournament | None:
        async with self._database.read() as connection:
            row = await open_tournaments.load(connection, tournament_id)
        return _STORED.validate_json(row.state) if row else None

    async def load_all(self) -> list[GroupTournament]:
        async with self._database.read() as connection:
            rows = await open_tournaments.load_all(connection)
        readable = []
        for row in rows:
            try:
                readable.append(_STORED.validate_json(row.state))
            except ValidationError:
                log.error("Tournament %s is unreadable, and left as it is", row.id)
        return readable

    async def remove(self, tournament_id: str) -> None:
        async with self._database.write() as connection:
            await open_tournaments.remove(connection, tournament_id)

    async def closed_tables(self) -> list[str]:
        """Those whose results are on their way."""
        async with self._database.read() as connection:
            return await matches.closed_ids(connection)


async def _record_finish(
    connection: AsyncConnection, tournament: GroupTournament, now: float
) -> None:
    pairs, rounds = tournament.pairs, tournament.rounds
    places = (
        Place(person, place, line.wins)
        for place, line in enumerate(tournament.standings, 1)
        for person in pairs[line.pair].people
    )
    row = Finished(tournament.id, tournament.group.id, now, len(rounds), len(pairs))
    await tournaments.add(connection, row, places)
    await tournaments.award_trophies(connection, tournament.id, prizes(pairs, rounds), now)
