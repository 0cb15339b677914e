"""Each person's next daily reminder."""

from typing import NamedTuple

from sqlalchemy import delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.reminders import Reminder
from storage.schema import reminders, results
from storage.sql import has_row, upsert


class Due(NamedTuple):
    person_id: int
    reminder: Reminder
    # When their last match ended; 0 with none.
    played_at: float


async def is_on(connection: AsyncConnection, person_id: int) -> bool:
    return await has_row(connection, reminders.c.person_id == person_id)


async def save(connection: AsyncConnection, person_id: int, reminder: Reminder) -> None:
    await upsert(connection, reminders, person_id=person_id, **reminder._asdict())


async def remove(connection: AsyncConnection, person_id: int) -> None:
    await connection.execute(delete(reminders).filter_by(person_id=person_id))


async def mark_heeded(connection: AsyncConnection, person_id: int) -> None:
    await connection.execute(update(reminders).filter_by(person_id=person_id).values(ignored=0))


async def earliest(connection: AsyncConnection) -> int | None:
    due_at: int | None = await connection.scalar(select(func.min(reminders.c.due_at)))
    return due_at


async def due(connection: AsyncConnection, now: float, most: int) -> list[Due]:
    theirs = select(results.c.at).where(results.c.person_id == reminders.c.person_id)
    played_at = theirs.order_by(results.c.id.desc()).limit(1).scalar_subquery()
    rows = await connection.execute(
        select(reminders, played_at.label("played_at"))
        .where(reminders.c.due_at <= int(now))
        .order_by(reminders.c.due_at)
        .limit(most)
    )
    return [
        Due(row.person_id, Reminder(row.due_at, row.ignored, row.sent_at), row.played_at or 0)
        for row in rows
    ]
