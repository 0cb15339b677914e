"""Adding matches to the seasons and the rivalries. The caller sees that each comes only once."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Table
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.periods import month_of
from core.progress.season import Entry, meetings, standings
from storage.seasons.schema import NO_PARTNER, rivalries, season_rows
from storage.upsert import insert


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


async def add_to(
    connection: AsyncConnection, table: Table, rows: Sequence[Mapping[str, Any]]
) -> None:
    """Where a row has the same key already, their numbers add up."""
    if not rows:
        return
    statement = insert(connection, table)
    sums = {
        column.name: column + statement.excluded[column.name]
        for column in table.c
        if not column.primary_key and column.type.python_type is int
    }
    await connection.execute(
        statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=sums), rows
    )


def _season_rows(match: Counted) -> Iterable[dict[str, int]]:
    if match.group_id is None:
        return
    for (person, *partner), figures in standings(match.entries):
        yield figures._asdict() | {
            "person_id": person,
            "group_id": match.group_id,
            "month": month_of(match.at),
            "partner_id": partner[0] if partner else NO_PARTNER,
            "is_pair": bool(partner),
            "margin": figures.scored - figures.conceded,
        }
