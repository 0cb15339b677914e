"""Who won a group's last month, and whether the group has been told."""

from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.seasons.schema import announced_seasons
from storage.seasons.standings import Line, Season, leaders, month_before
from storage.upsert import insert


class Winners(NamedTuple):
    month: int
    people: tuple[Line, ...]
    pairs: tuple[Line, ...]


async def unannounced(
    connection: AsyncConnection, group_id: int, this_month: int
) -> Winners | None:
    """Of the last month before this one in which the group played."""
    told = select(announced_seasons.c.month).filter_by(group_id=group_id)
    months = select(month_before(group_id, this_month).scalar_subquery(), told.scalar_subquery())
    month, last_told = (await connection.execute(months)).one()
    if month is None or month <= (last_told or 0):
        return None
    people = await leaders(connection, Season(group_id, month, of_pairs=False))
    return Winners(month, people, await leaders(connection, Season(group_id, month, of_pairs=True)))


async def claim(connection: AsyncConnection, group_id: int, month: int) -> bool:
    """True only for the first who asks to announce that month."""
    statement = insert(connection, announced_seasons).values(group_id=group_id, month=month)
    claiming = statement.on_conflict_do_update(
        index_elements=["group_id"], set_={"month": month}, where=announced_seasons.c.month < month
    )
    return await connection.scalar(claiming.returning(announced_seasons.c.month)) is not None
