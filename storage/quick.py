"""Who waits for a quick match, and who has abandoned one lately."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.periods import DAY
from storage.schema import quick_leavers, quick_waits, reports
from storage.sql import count_of, insert, upsert

REMEMBERED_SECONDS = DAY


class StoredWait(NamedTuple):
    person_id: int
    since: float
    delay: float
    skill: float
    partner_id: int | None = None


async def load_waits(connection: AsyncConnection) -> list[StoredWait]:
    query = select(*quick_waits.c[StoredWait._fields]).order_by(quick_waits.c.since)
    return [StoredWait(*row) for row in await connection.execute(query)]


async def save_wait(connection: AsyncConnection, wait: StoredWait) -> None:
    await upsert(connection, quick_waits, **wait._asdict(), message_id=None)


async def remove_waits(connection: AsyncConnection, person_ids: Collection[int]) -> None:
    await connection.execute(delete(quick_waits).where(quick_waits.c.person_id.in_(person_ids)))


async def reported_among_waiting(connection: AsyncConnection) -> list[tuple[int, int]]:
    """Each reporter with whom they have reported, whatever became of the report."""
    two, waiting = reports.c["reporter_id", "reported_id"], select(quick_waits.c.person_id)
    rows = await connection.execute(select(*two).where(*(one.in_(waiting) for one in two)))
    return [(row.reporter_id, row.reported_id) for row in rows]


async def load_messages(connection: AsyncConnection) -> dict[int, int]:
    rows = await connection.execute(select(quick_waits))
    return {row.person_id: row.message_id for row in rows if row.message_id}


async def save_message(connection: AsyncConnection, person_id: int, message_id: int) -> None:
    theirs = update(quick_waits).filter_by(person_id=person_id)
    await connection.execute(theirs.values(message_id=message_id))


async def add_leaver(
    connection: AsyncConnection, person_id: int, match_id: str, now: float
) -> None:
    """A second call changes nothing. It also deletes what is too old to count."""
    await connection.execute(
        delete(quick_leavers).where(quick_leavers.c.at <= now - REMEMBERED_SECONDS)
    )
    row = {"person_id": person_id, "match_id": match_id, "at": now}
    await connection.execute(insert(connection, quick_leavers).on_conflict_do_nothing(), row)


async def abandoned_lately(connection: AsyncConnection, person_id: int, now: float) -> int:
    is_recent = quick_leavers.c.at > now - REMEMBERED_SECONDS
    return await count_of(
        connection, quick_leavers, quick_leavers.c.person_id == person_id, is_recent
    )
