"""People's names and languages, and whether the bot can write to them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.schema import chats, match_seats, matches, people, watchers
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


async def save(connection: AsyncConnection, person: StoredPerson) -> None:
    await upsert(connection, people, **person._asdict())


async def forget(connection: AsyncConnection, person_id: int) -> None:
    await connection.execute(delete(match_seats).where(match_seats.c.person_id == person_id))
    # A private chat's id is its person's, and nobody else played there.
    await connection.execute(delete(matches).where(matches.c.chat_id == person_id))
    await connection.execute(delete(watchers).where(watchers.c.person_id == person_id))
    await connection.execute(delete(chats).where(chats.c.id == person_id))
    await connection.execute(delete(people).where(people.c.id == person_id))
