"""Tables in play, each one row guarded by a version number."""

from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.errors import Outdated
from storage.schema import tables


class StoredTable(NamedTuple):
    id: str
    version: int
    state: str
    messages: str


# Built once: they run on nearly every move.
_UPDATE = update(tables).where(tables.c.id == bindparam("table"))
_UPDATE_IF_CURRENT = _UPDATE.where(tables.c.version == bindparam("was"))


async def load_all(connection: AsyncConnection) -> list[StoredTable]:
    return [StoredTable(*row) for row in await connection.execute(select(tables))]


async def load(connection: AsyncConnection, table_id: str) -> StoredTable | None:
    row = (await connection.execute(select(tables).where(tables.c.id == table_id))).first()
    return None if row is None else StoredTable(*row)


async def save(connection: AsyncConnection, table_id: str, version: int, state: str) -> None:
    """Store that version, the first being 1. Raises Outdated unless it is the very next."""
    values = {"version": version, "state": state}
    if version == 1:
        await connection.execute(insert(tables), {"id": table_id, "messages": "{}", **values})
        return
    saved = await connection.execute(
        _UPDATE_IF_CURRENT, {"table": table_id, "was": version - 1, **values}
    )
    if saved.rowcount != 1:
        raise Outdated(table_id)


async def save_messages(connection: AsyncConnection, table_id: str, messages: str) -> None:
    await connection.execute(_UPDATE, {"table": table_id, "messages": messages})


async def remove(connection: AsyncConnection, table_id: str) -> None:
    await connection.execute(delete(tables).where(tables.c.id == table_id))
