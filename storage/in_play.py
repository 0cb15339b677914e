"""Open tables and tournaments: each is one row of JSON, guarded by a version number."""

import sqlite3
from typing import NamedTuple

from sqlalchemy import Table, Update, bindparam, delete, insert, select, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import schema
from storage.engines import driver_of
from storage.errors import Outdated, Unavailable


class StoredState(NamedTuple):
    id: str
    version: int
    state: str
    # Which of Telegram's messages show it.
    messages: str


class _FrequentUpdate:
    """An update that runs on nearly every move, and so is built only once."""

    def __init__(self, statement: Update, *columns: str) -> None:
        self._statement = statement
        dialect = sqlite.dialect(paramstyle="named")
        self._as_sqlite_text = str(statement.compile(dialect=dialect, column_keys=list(columns)))

    async def run(self, connection: AsyncConnection, **values: object) -> bool:
        """Whether it found its row."""
        if connection.dialect.name != "sqlite":
            return bool((await connection.execute(self._statement, values)).rowcount)
        # SQLAlchemy would make three trips to SQLite's thread, a tenth of a move's cost.
        try:
            return bool(
                (await driver_of(connection).execute(self._as_sqlite_text, values)).rowcount
            )
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError, sqlite3.DataError):
            raise  # This write's own fault: as an outage, it would fail all that share its commit.
        except sqlite3.DatabaseError as error:
            raise Unavailable(str(error)) from error


class VersionedRows:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._select = select(*table.c[StoredState._fields])
        update_row = update(table).where(table.c.id == bindparam("row"))
        self._update_if_current = update_row.where(table.c.version == bindparam("was"))
        self._save_state = _FrequentUpdate(self._update_if_current, "version", "state")
        self._save_messages = _FrequentUpdate(update_row, "messages")

    async def load(self, connection: AsyncConnection, row_id: str) -> StoredState | None:
        row = (await connection.execute(self._select.filter_by(id=row_id))).first()
        return None if row is None else StoredState(*row)

    async def load_all(self, connection: AsyncConnection) -> list[StoredState]:
        return [StoredState(*row) for row in await connection.execute(self._select)]

    async def save(
        self, connection: AsyncConnection, row_id: str, version: int, state: str
    ) -> None:
        """Store that version, the first being 1. Raises Outdated unless it is the very next."""
        values = {"version": version, "state": state}
        if version == 1:
            row = {"id": row_id, "messages": "{}", **values}
            await connection.execute(insert(self._table), row)
        elif not await self._save_state.run(connection, row=row_id, was=version - 1, **values):
            raise Outdated(row_id)

    async def load_messages(self, connection: AsyncConnection) -> dict[str, str]:
        rows = await connection.execute(select(*self._table.c["id", "messages"]))
        return {row.id: row.messages for row in rows}

    async def save_messages(self, connection: AsyncConnection, row_id: str, messages: str) -> None:
        await self._save_messages.run(connection, row=row_id, messages=messages)

    async def remove(self, connection: AsyncConnection, row_id: str) -> None:
        await connection.execute(delete(self._table).filter_by(id=row_id))


class TableRows(VersionedRows):
    """A slow table also has a summary, which is all that is loaded until the table is needed."""

    async def load_unsummarised(self, connection: AsyncConnection) -> list[StoredState]:
        rows = await connection.execute(self._select.filter_by(summary=None))
        return [StoredState(*row) for row in rows]

    async def load_summaries(self, connection: AsyncConnection) -> dict[str, str]:
        columns = self._table.c
        query = select(columns.id, columns.summary).where(columns.summary.is_not(None))
        return {row.id: row.summary for row in await connection.execute(query)}

    async def save_summary(
        self, connection: AsyncConnection, table_id: str, version: int, summary: str | None
    ) -> None:
        """Does nothing if the table has moved on from that version."""
        values = {"row": table_id, "was": version, "summary": summary}
        await connection.execute(self._update_if_current, values)


open_tables = TableRows(schema.tables)
open_tournaments = VersionedRows(schema.open_tournaments)
