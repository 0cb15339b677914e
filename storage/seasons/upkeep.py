"""Exporting and erasing a person, and following a group to its new id."""

from typing import Any

from sqlalchemy import ColumnElement, Select, delete, or_, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.seasons import counting, winners
from storage.seasons.schema import announced_seasons, rivalries, season_rows


def exported(person_id: int) -> dict[str, Select[*tuple[Any, ...]]]:
    """Their rows, by table, without saying with whom or against whom."""
    figures = season_rows.c["group_id", "month", "is_pair", "played", "won", "scored", "conceded"]
    return {
        season_rows.name: select(*figures).where(_naming(person_id)).order_by(*figures),
        rivalries.name: select(*rivalries.c["played", "won", "lost"]).filter_by(
            person_id=person_id
        ),
    }


async def forget(connection: AsyncConnection, person_id: int) -> None:
    """Their pairs go too. Their partners' and their rivals' own rows of a season stay whole."""
    await connection.execute(delete(season_rows).where(_naming(person_id)))
    theirs = rivalries.alias()
    rivals = select(theirs.c.rival_id).filter_by(person_id=person_id)
    about_them = delete(rivalries).filter_by(rival_id=person_id)
    await connection.execute(about_them.where(rivalries.c.person_id.in_(rivals)))
    await connection.execute(delete(rivalries).filter_by(person_id=person_id))


async def move_group(connection: AsyncConnection, old_id: int, new_id: int) -> None:
    """What has been played under the new id already is added to. A second call changes nothing."""
    taken = delete(season_rows).filter_by(group_id=old_id).returning(season_rows)
    moved = [{**row, "group_id": new_id} for row in (await connection.execute(taken)).mappings()]
    await counting.add_to(connection, season_rows, moved)
    told = delete(announced_seasons).filter_by(group_id=old_id)
    if month := await connection.scalar(told.returning(announced_seasons.c.month)):
        await winners.claim(connection, new_id, month)


def _naming(person_id: int) -> ColumnElement[bool]:
    return or_(season_rows.c.person_id == person_id, season_rows.c.partner_id == person_id)
