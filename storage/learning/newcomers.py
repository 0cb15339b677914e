"""How far someone has come: through the lesson, to a first result, to a first win."""

from sqlalchemy import Exists, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.career import Outcome
from storage.learning.schema import finished_lessons
from storage.progress.schema import results
from storage.upsert import upsert


async def finish_lesson(connection: AsyncConnection, person_id: int) -> None:
    await upsert(connection, finished_lessons, person_id=person_id)


async def has_learnt(connection: AsyncConnection, person_id: int) -> bool:
    return bool(await connection.scalar(select(_has_learnt(person_id))))


async def is_new(connection: AsyncConnection, person_id: int) -> bool:
    """They have finished neither the lesson nor a match."""
    has_played = exists().where(results.c.person_id == person_id)
    return not await connection.scalar(select(_has_learnt(person_id) | has_played))


async def has_won(connection: AsyncConnection, person_id: int) -> bool:
    wins = results.c.person_id == person_id, results.c.outcome == Outcome.WON.value
    return bool(await connection.scalar(select(exists().where(*wins))))


def _has_learnt(person_id: int) -> Exists:
    return exists().where(finished_lessons.c.person_id == person_id)
