"""Tournaments under way, each one row guarded by a version number."""

from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.errors import Outdated
from storage.tournaments.schema import open_tournaments


class StoredTournament(NamedTuple):
    id: str
    version: int
    state: str
    messages: str


async def load_all(connection: AsyncConnection) -> list[StoredTournament]:
    return [StoredTournament(*row) for row in await connection.execute(select(open_tournaments))]


async def load_state(connection: AsyncConnection, tournament_id: str) -> str | None:
    query = select(open_tournaments.c.state).filter_by(id=tournament_id)
    state: str | None = await connection.scalar(query)
    return state


async def save(connection: AsyncConnection, tournament_id: str, version: int, state: str) -> None:
    """Store that version, the first being 1. Raises Outdated unless it is the very next."""
    values = {"version": version, "state": state}
    if version == 1:
        row = {"id": tournament_id, "messages": "{}", **values}
        await connection.execute(insert(open_tournaments), row)
        return
    change = update(open_tournaments).filter_by(id=tournament_id, version=version - 1)
    if not (await connection.execute(change, values)).rowcount:
        raise Outdated(tournament_id)


async def save_messages(connection: AsyncConnection, tournament_id: str, messages: str) -> None:
    change = update(open_tournaments).filter_by(id=tournament_id)
    await connection.execute(change, {"messages": messages})


async def remove(connection: AsyncConnection, tournament_id: str) -> None:
    await connection.execute(delete(open_tournaments).filter_by(id=tournament_id))
