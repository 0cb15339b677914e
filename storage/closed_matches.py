"""The fact that a match has closed, kept until all that follows from it is done."""

import json
from typing import NamedTuple

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.match import Match
from core.snapshot import dump_match, load_match
from storage.schema import closed_matches


class ClosedMatch(NamedTuple):
    match: Match
    group_id: int | None
    closed_at: float


async def add(
    connection: AsyncConnection, match_id: str, match: Match, group_id: int | None, now: float
) -> None:
    row = {"id": match_id, "match": json.dumps(dump_match(match)), "group_id": group_id}
    await connection.execute(insert(closed_matches), row | {"closed_at": now})


async def ids(connection: AsyncConnection) -> list[str]:
    """Oldest first."""
    query = select(closed_matches.c.id).order_by(closed_matches.c.closed_at)
    return list(await connection.scalars(query))


async def load(connection: AsyncConnection, match_id: str) -> ClosedMatch | None:
    row = (await connection.execute(select(closed_matches).filter_by(id=match_id))).first()
    if row is None:
        return None
    return ClosedMatch(load_match(json.loads(row.match)), row.group_id, row.closed_at)


async def remove(connection: AsyncConnection, match_id: str) -> None:
    await connection.execute(delete(closed_matches).filter_by(id=match_id))
