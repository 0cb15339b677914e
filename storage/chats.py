"""What belongs to a chat: its settings, and who waits for its next lobby."""

from collections.abc import Collection

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from core.snapshot import Json
from storage.schema import chats, closed_matches, matches, watchers
from storage.tournaments import finished
from storage.upsert import upsert


async def load_settings(connection: AsyncConnection, chat_id: int) -> Json:
    return await connection.scalar(select(chats.c.settings).where(chats.c.id == chat_id)) or {}


async def save_settings(connection: AsyncConnection, chat_id: int, settings: Json) -> None:
    await upsert(connection, chats, id=chat_id, settings=settings)


async def watch(connection: AsyncConnection, chat_id: int, person_id: int) -> None:
    await upsert(connection, watchers, chat_id=chat_id, person_id=person_id)


async def watchers_of(connection: AsyncConnection, chat_id: int) -> list[int]:
    return list(await connection.scalars(select(watchers.c.person_id).filter_by(chat_id=chat_id)))


async def unwatch(connection: AsyncConnection, chat_id: int, person_ids: Collection[int]) -> None:
    theirs = watchers.c.person_id.in_(person_ids)
    await connection.execute(delete(watchers).filter_by(chat_id=chat_id).where(theirs))


async def take_watchers(connection: AsyncConnection, chat_id: int) -> list[int]:
    """Everyone who waits for this chat's next lobby, and from now on no longer does."""
    taken = delete(watchers).where(watchers.c.chat_id == chat_id).returning(watchers.c.person_id)
    return list(await connection.scalars(taken))


async def move(connection: AsyncConnection, old_id: int, new_id: int) -> None:
    """Follow a group that has become a supergroup. A second call changes nothing."""
    settings = await load_settings(connection, old_id) | await load_settings(connection, new_id)
    await connection.execute(delete(chats).where(chats.c.id == old_id))
    if settings:
        await save_settings(connection, new_id, settings)
    for person_id in await take_watchers(connection, old_id):
        await watch(connection, new_id, person_id)
    await connection.execute(
        update(matches).where(matches.c.chat_id == old_id), {"chat_id": new_id}
    )
    await connection.execute(
        update(closed_matches).filter_by(group_id=old_id), {"group_id": new_id}
    )
    await finished.move_group(connection, old_id, new_id)
