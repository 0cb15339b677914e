"""What the bot's owners have decided, and the record of it. All of it outlives /forget."""

from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import progress
from storage.progress import scores
from storage.schema import bans, given_names, maintenance, measures, people
from storage.upsert import upsert


class Measure(StrEnum):
    BAN = "ban"
    UNBAN = "unban"
    REPLACE_NAME = "replace-name"
    RESTORE_NAME = "restore-name"
    ERASE = "erase"
    CLOSE_TABLE = "close-table"
    START_MAINTENANCE = "start-maintenance"
    STOP_MAINTENANCE = "stop-maintenance"


class Entry(NamedTuple):
    at: float
    owner_id: int
    measure: Measure
    person_id: int | None = None
    table_id: str | None = None


async def record(connection: AsyncConnection, entry: Entry) -> None:
    await connection.execute(insert(measures), entry._asdict() | {"measure": entry.measure.value})


async def count(connection: AsyncConnection) -> int:
    return await connection.scalar(select(func.count()).select_from(measures)) or 0


async def latest(connection: AsyncConnection, limit: int, skipped: int = 0) -> list[Entry]:
    query = select(measures).order_by(measures.c.id.desc()).offset(skipped).limit(limit)
    return [
        Entry(row.at, row.owner_id, Measure(row.measure), row.person_id, row.table_id)
        for row in await connection.execute(query)
    ]


async def load_bans(connection: AsyncConnection) -> set[int]:
    return set(await connection.scalars(select(bans)))


async def ban(connection: AsyncConnection, person_id: int) -> None:
    """Their ledger stays, so their scores can be added up again."""
    await upsert(connection, bans, person_id=person_id)
    await scores.erase(connection, [person_id])


async def unban(connection: AsyncConnection, person_id: int) -> None:
    await connection.execute(delete(bans).filter_by(person_id=person_id))
    await progress.rebuild(connection, [person_id])


async def load_given_names(connection: AsyncConnection) -> dict[int, str]:
    return {row.person_id: row.name for row in await connection.execute(select(given_names))}


async def give_name(connection: AsyncConnection, person_id: int, name: str) -> None:
    await upsert(connection, given_names, person_id=person_id, name=name)
    await connection.execute(update(people).filter_by(id=person_id).values(name=name))


async def take_name_back(connection: AsyncConnection, person_id: int) -> None:
    await connection.execute(delete(given_names).filter_by(person_id=person_id))


async def is_in_maintenance(connection: AsyncConnection) -> bool:
    return await connection.scalar(select(maintenance)) is not None


async def set_maintenance(connection: AsyncConnection, is_on: bool) -> None:
    if is_on:
        await upsert(connection, maintenance, id=1)
    else:
        await connection.execute(delete(maintenance))
