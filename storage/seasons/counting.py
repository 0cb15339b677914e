"""Adding matches to the seasons and the rivalries. The caller sees that each comes only once."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import delete
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.periods import month_of
from core.progress.season import Entry, meetings, standings
from storage.schema import NO_PARTNER, announced_seasons, rivalries, season_rows
from storage.seasons.standings import claim_announcement
from storage.sql import add_to


class Counted(NamedTuple):
    entries: list[Entry]
    group_id: int | None
    at: float


async def count(connection: AsyncConnection, matches: Sequence[Counted]) -> None:
    await add_to(connection, season_rows, [row for one in matches for row in _season_rows(one)])
    met = [
        {"person_id": person, "rival_id": rival, **record._asdict()}
        for one in matches
        for person, rival, record in meetings(one.entries)
    ]
    await add_to(connection, rivalries, met)


async def move_group(connection: AsyncConnection, old_id: int, new_id: int) -> None:
    """What has been played under the new id already is added to. A second call changes nothing."""
    taken = delete(season_rows).filter_by(group_id=old_id).returning(season_rows)
    moved = [{**row, "group_id": new_id} for row in (await connection.execute(taken)).mappings()]
    await add_to(connection, season_rows, moved)
    told = delete(announced_seasons).filter_by(group_id=old_id)
    if month := await connection.scalar(told.returning(announced_seasons.c.month)):
        await claim_announcement(connection, new_id, month)


def _season_rows(match: Counted) -> Iterable[dict[str, int]]:
    if match.group_id is None:
        return
    for (person, *partner), figures in standings(match.entries):
        row = figures._asdict()
        row["penalty"] = -row.pop("abandoned")
        yield row | {
            "person_id": person,
            "group_id": match.group_id,
            "month": month_of(match.at),
            "partner_id": partner[0] if partner else NO_PARTNER,
            "is_pair": bool(partner),
            "margin": figures.scored - figures.conceded,
        }
