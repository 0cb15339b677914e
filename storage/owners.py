"""Who has been given the owners' menu, which Telegram keeps until it is taken back."""

from collections.abc import Collection

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.schema import owner_menus
from storage.upsert import upsert


async def load(connection: AsyncConnection) -> set[int]:
    return set(await connection.scalars(select(owner_menus)))


async def save(connection: AsyncConnection, person_ids: Collection[int]) -> None:
    await connection.execute(delete(owner_menus))
    for person_id in person_ids:
        await upsert(connection, owner_menus, person_id=person_id)
