"""Champions' trophies, and the coins that came with them."""

from collections.abc import Collection, Mapping

from sqlalchemy import func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.progress.schema import careers
from storage.schema import people
from storage.tournaments.schema import trophies


async def award(
    connection: AsyncConnection, tournament_id: str, prizes: Mapping[int, int], now: float
) -> None:
    """`prizes` has each champion's coins. Someone who has been forgotten gets nothing."""
    known = await connection.scalars(select(people.c.id).where(people.c.id.in_(prizes)))
    for person_id in list(known):
        coins = prizes[person_id]
        row = {"person_id": person_id, "tournament_id": tournament_id, "coins": coins}
        await connection.execute(insert(trophies), row | {"won_at": now})
        await connection.execute(
            update(careers).filter_by(person_id=person_id).values(coins=careers.c.coins + coins)
        )


async def count(connection: AsyncConnection, person_id: int) -> int:
    theirs = select(func.count()).select_from(trophies).filter_by(person_id=person_id)
    return await connection.scalar(theirs) or 0


async def coins_won(connection: AsyncConnection, person_ids: Collection[int]) -> dict[int, int]:
    """Of those who have a trophy."""
    sums = await connection.execute(
        select(trophies.c.person_id, func.sum(trophies.c.coins))
        .where(trophies.c.person_id.in_(person_ids))
        .group_by(trophies.c.person_id)
    )
    return {row[0]: row[1] for row in sums}
