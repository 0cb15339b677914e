"""Telegram's ids for the pictures already uploaded."""

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.schema import pictures
from storage.upsert import upsert


async def load_all(connection: AsyncConnection) -> dict[str, str]:
    return {row.key: row.file_id for row in await connection.execute(select(pictures))}


async def save(connection: AsyncConnection, key: str, file_id: str) -> None:
    await upsert(connection, pictures, key=key, file_id=file_id)
