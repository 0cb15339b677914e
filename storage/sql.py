"""Statements that many features need, written to work on both SQLite and PostgreSQL."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, Table, exists, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

Query = Select[*tuple[Any, ...]]
Rows = Sequence[Mapping[str, Any]]


async def count_of(connection: AsyncConnection, table: Table, *only: ColumnElement[bool]) -> int:
    return await connection.scalar(select(func.count()).select_from(table).where(*only)) or 0


async def has_row(connection: AsyncConnection, *where: ColumnElement[bool]) -> bool:
    return bool(await connection.scalar(select(exists().where(*where))))


def insert(connection: AsyncConnection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


async def upsert(connection: AsyncConnection, table: Table, /, **values: object) -> None:
    """Write these columns of the row with this primary key."""
    await upsert_all(connection, table, [values])


async def upsert_all(connection: AsyncConnection, table: Table, rows: Rows) -> None:
    statement = insert(connection, table)
    changes = {name: statement.excluded[name] for name in rows[0] if not table.c[name].primary_key}
    await connection.execute(
        statement.on_conflict_do_update(index_elements=table.primary_key, set_=changes)
        if changes
        else statement.on_conflict_do_nothing(),
        rows,
    )


async def add_to(connection: AsyncConnection, table: Table, rows: Rows) -> None:
    """Insert the rows. Where one has the same key already, their numbers add up."""
    if not rows:
        return
    statement = insert(connection, table)
    sums = {
        column.name: column + statement.excluded[column.name]
        for column in table.c
        if not column.primary_key and column.type.python_type is int
    }
    await connection.execute(
        statement.on_conflict_do_update(index_elements=table.primary_key, set_=sums), rows
    )
