"""Tables in play, each one row guarded by a version number."""

import sqlite3
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.errors import Outdated, Unavailable
from storage.schema import tables


class StoredTable(NamedTuple):
    id: str
    version: int
    state: str
    messages: str


_SELECT = select(*(tables.c[name] for name in StoredTable._fields))
# Built once: they run on nearly every move.
_UPDATE = update(tables).where(tables.c.id == bindparam("table"))
_UPDATE_IF_CURRENT = _UPDATE.where(tables.c.version == bindparam("was"))
_AS_SQLITE_TEXT = str(
    _UPDATE_IF_CURRENT.compile(
        dialect=sqlite.dialect(paramstyle="named"), column_keys=["version", "state"]
    )
)


async def load_all(connection: AsyncConnection) -> list[StoredTable]:
    return [StoredTable(*row) for row in await connection.execute(_SELECT)]


async def load_unsummarised(connection: AsyncConnection) -> list[StoredTable]:
    rows = await connection.execute(_SELECT.where(tables.c.summary.is_(None)))
    return [StoredTable(*row) for row in rows]


async def load_summaries(connection: AsyncConnection) -> dict[str, str]:
    query = select(tables.c.id, tables.c.summary).where(tables.c.summary.is_not(None))
    return {row.id: row.summary for row in await connection.execute(query)}


async def save_summary(
    connection: AsyncConnection, table_id: str, version: int, summary: str | None
) -> None:
    """Unless the table has moved on from that version."""
    values = {"table": table_id, "was": version, "summary": summary}
    await connection.execute(_UPDATE_IF_CURRENT, values)


async def load(connection: AsyncConnection, table_id: str) -> StoredTable | None:
    row = (await connection.execute(_SELECT.where(tables.c.id == table_id))).first()
    return None if row is None else StoredTable(*row)


async def save(connection: AsyncConnection, table_id: str, version: int, state: str) -> None:
    """Store that version, the first being 1. Raises Outdated unless it is the very next."""
    values = {"version": version, "state": state}
    if version == 1:
        await connection.execute(insert(tables), {"id": table_id, "messages": "{}", **values})
        return
    if await _update_if_current(connection, {"table": table_id, "was": version - 1, **values}) != 1:
        raise Outdated(table_id)


async def load_messages(connection: AsyncConnection) -> dict[str, str]:
    rows = await connection.execute(select(tables.c.id, tables.c.messages))
    return {row.id: row.messages for row in rows}


async def save_messages(connection: AsyncConnection, table_id: str, messages: str) -> None:
    await connection.execute(_UPDATE, {"table": table_id, "messages": messages})


async def remove(connection: AsyncConnection, table_id: str) -> None:
    await connection.execute(delete(tables).where(tables.c.id == table_id))


async def _update_if_current(connection: AsyncConnection, values: dict[str, object]) -> int:
    """How many rows it changed."""
    if connection.dialect.name != "sqlite":
        return (await connection.execute(_UPDATE_IF_CURRENT, values)).rowcount
    # One trip to SQLite's thread where SQLAlchemy makes three, which were a tenth of a move's cost.
    driver: Any = (await connection.get_raw_connection()).driver_connection
    try:
        return int((await driver.execute(_AS_SQLITE_TEXT, values)).rowcount)
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError, sqlite3.DataError):
        raise  # This write's own fault: as an outage, it would fail all that share its commit.
    except sqlite3.DatabaseError as error:
        raise Unavailable(str(error)) from error
