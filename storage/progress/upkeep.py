"""Erasing a person, following a group to its new id, and rebuilding totals from the ledger."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.career import Career
from storage.database import Database
from storage.progress import scores
from storage.progress.rows import line_from
from storage.progress.schema import careers, hidden_people, purchases, results, worn_items
from storage.progress.totals import add_lines
from storage.seasons import upkeep as seasons
from storage.tournaments import trophies

# Few enough for one transaction's time limit.
REBUILT_AT_ONCE = 20


async def forget(connection: AsyncConnection, person_id: int) -> None:
    """Other people keep their results, less the name of their partner."""
    for table in (results, purchases, careers, worn_items, hidden_people):
        await connection.execute(delete(table).filter_by(person_id=person_id))
    await scores.erase(connection, [person_id])
    await seasons.forget(connection, person_id)
    await connection.execute(
        update(results).filter_by(partner_id=person_id).values(partner_id=None)
    )


async def move_group(connection: AsyncConnection, old_id: int, new_id: int) -> None:
    """Follow a group that has become a supergroup. A second call changes nothing."""
    await connection.execute(update(results).filter_by(group_id=old_id).values(group_id=new_id))
    await scores.move(connection, old_id, new_id)
    await seasons.move_group(connection, old_id, new_id)


async def rebuild(connection: AsyncConnection, person_ids: Collection[int]) -> None:
    """Throw these people's totals away, and add them up again from the ledger."""
    await connection.execute(delete(careers).where(careers.c.person_id.in_(person_ids)))
    await scores.erase(connection, person_ids)
    spending = await connection.execute(
        select(purchases.c.person_id, func.sum(purchases.c.price))
        .where(purchases.c.person_id.in_(person_ids))
        .group_by(purchases.c.person_id)
    )
    coins = Counter(await trophies.coins_won(connection, person_ids))
    coins.subtract(dict(spending.all()))
    start = {person_id: Career(coins=coins[person_id]) for person_id in person_ids}
    rows = await connection.execute(
        select(results).where(results.c.person_id.in_(person_ids)).order_by(results.c.id)
    )
    await add_lines(connection, start, [line_from(row) for row in rows.mappings()])


async def rebuild_all(database: Database) -> None:
    """Rebuild the totals of everyone in the ledger, a few people to a transaction."""
    person_id = results.c.person_id
    first = select(person_id).distinct().order_by(person_id).limit(REBUILT_AT_ONCE)
    batch = first
    while True:
        async with database.write() as connection:
            person_ids = list(await connection.scalars(batch))
            await rebuild(connection, person_ids)
        if len(person_ids) < REBUILT_AT_ONCE:
            break
        batch = first.where(person_id > person_ids[-1])
    async with database.write() as connection:
        await scores.recount(connection)
