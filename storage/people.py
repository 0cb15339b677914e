"""People: their names and languages, and how far a newcomer has come."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.outcome import Verdict
from storage.schema import dead_hands, finished_lessons, people, results
from storage.sql import count_of, has_row, upsert


class StoredPerson(NamedTuple):
    id: int
    name: str = ""
    telegram_language: str | None = None
    chosen_language: str | None = None
    reachable: bool = False
    is_muted: bool = False


async def load(connection: AsyncConnection, ids: Collection[int]) -> dict[int, StoredPerson]:
    rows = await connection.execute(select(people).where(people.c.id.in_(ids)))
    return {row.id: StoredPerson(*row) for row in rows}


async def known(connection: AsyncConnection, ids: Collection[int]) -> set[int]:
    """Those of them who are stored, and so have not asked to be forgotten."""
    return set(await connection.scalars(select(people.c.id).where(people.c.id.in_(ids))))


async def count(connection: AsyncConnection) -> int:
    return await count_of(connection, people)


async def save(connection: AsyncConnection, person: StoredPerson) -> None:
    await upsert(connection, people, **person._asdict())


async def add_dead_hand(connection: AsyncConnection, person_id: int, message_id: int) -> None:
    await upsert(connection, dead_hands, person_id=person_id, message_id=message_id)


async def take_dead_hands(connection: AsyncConnection, person_id: int) -> list[int]:
    taken = delete(dead_hands).filter_by(person_id=person_id).returning(dead_hands.c.message_id)
    return list(await connection.scalars(taken))


async def finish_lesson(connection: AsyncConnection, person_id: int) -> None:
    await upsert(connection, finished_lessons, person_id=person_id)


async def has_learnt(connection: AsyncConnection, person_id: int) -> bool:
    return await has_row(connection, finished_lessons.c.person_id == person_id)


async def is_new(connection: AsyncConnection, person_id: int) -> bool:
    """They have finished neither the lesson nor a match."""
    has_played = await has_row(connection, results.c.person_id == person_id)
    return not (has_played or await has_learnt(connection, person_id))


async def has_won(connection: AsyncConnection, person_id: int) -> bool:
    is_win = results.c.outcome == Verdict.WON.value
    return await has_row(connection, results.c.person_id == person_id, is_win)
