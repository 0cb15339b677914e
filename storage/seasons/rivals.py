"""A person's record against those whom they meet most."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.season import HeadToHead
from storage.schema import bans
from storage.seasons.schema import rivalries

MOST_FREQUENT = 3


class Rival(NamedTuple):
    id: int
    record: HeadToHead


async def of(connection: AsyncConnection, person_id: int) -> tuple[Rival, ...]:
    """The most frequent first, and nobody who is banned."""
    found = await connection.execute(
        select(*rivalries.c["rival_id", "played", "won", "lost"])
        .where(rivalries.c.person_id == person_id, rivalries.c.rival_id.not_in(select(bans)))
        .order_by(rivalries.c.played.desc(), rivalries.c.rival_id)
        .limit(MOST_FREQUENT)
    )
    return tuple(Rival(rival_id, HeadToHead(*record)) for rival_id, *record in found)
