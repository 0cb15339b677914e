"""People's names and languages, and whether the bot can write to them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import quick
from storage.learning.schema import finished_lessons, reminders
from storage.schema import chats, dead_hands, match_seats, matches, people, watchers
from storage.tournaments import finished
from storage.upsert import upsert


class StoredPerson(NamedTuple):
    id: int
    name: str = ""
    telegram_language: str | None = None
    chosen_language: str | None = None
    reachable: bool = False


async def load(connection: AsyncConnection, ids: Collection[int]) -> dict[int, StoredPerson]:
    rows = await connection.execute(select(people).where(people.c.id.in_(ids)))
    return {row.id: StoredPerson(*row) for row in rows}


async def count(connection: AsyncConnection) -> int:
    return await connection.scalar(select(func.count()).select_from(people)) or 0


async def save(connection: AsyncConnection, person: StoredPerson) -> None:
    await upsert(connection, people, **person._asdict())


async def add_dead_hand(connection: AsyncConnection, person_id: int, message_id: int) -> None:
    await upsert(connection, dead_hands, person_id=person_id, message_id=message_id)


async def take_dead_hands(connection: AsyncConnection, person_id: int) -> list[int]:
    taken = delete(dead_hands).filter_by(person_id=person_id).returning(dead_hands.c.message_id)
    return list(await connection.scalars(taken))


async def forget(connection: AsyncConnection, person_id: int) -> None:
    await connection.execute(delete(match_seats).where(match_seats.c.person_id == person_id))
    # A private chat's id is its person's, and nobody else played there.
    await connection.execute(delete(matches).where(matches.c.chat_id == person_id))
    await connection.execute(delete(watchers).where(watchers.c.person_id == person_id))
    await take_dead_hands(connection, person_id)
    for table in (finished_lessons, reminders):
        await connection.execute(delete(table).filter_by(person_id=person_id))
    await quick.forget(connection, person_id)
    await finished.forget(connection, person_id)
    await connection.execute(delete(chats).where(chats.c.id == person_id))
    await connection.execute(delete(people).where(people.c.id == person_id))
