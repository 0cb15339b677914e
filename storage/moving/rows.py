"""One table's rows, a batch at a time, so that no table need fit in memory."""

import hashlib
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import JSON, Connection, MetaData, Row, Table, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

# A finished match takes up to 13 KB.
BATCH_ROWS = 500

Batch = Sequence[Row[Any]]


@dataclass
class Checksum:
    """The same for the same rows in any order, since the two databases sort text differently."""

    rows: int = 0
    total: int = 0

    def add(self, batch: Batch) -> None:
        self.rows += len(batch)
        for row in batch:
            self.total += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())


def tables_in(connection: Connection) -> dict[str, Table]:
    """As the database describes them, each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection)
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)
    return {table.name: table for table in metadata.sorted_tables}


async def count(connection: AsyncConnection, table: Table) -> int:
    return await connection.scalar(select(func.count()).select_from(table)) or 0


@asynccontextmanager
async def batches(connection: AsyncConnection, table: Table) -> AsyncIterator[AsyncIterator[Batch]]:
    columns = sorted(table.columns, key=lambda column: column.name)
    query = select(*columns).execution_options(yield_per=BATCH_ROWS)
    async with connection.stream(query) as result:
        yield result.partitions()


async def continue_numbering(connection: AsyncConnection, table: Table) -> None:
    """SQLite goes on from the highest id by itself. PostgreSQL's sequence must be told."""
    if connection.dialect.name == "postgresql" and (ids := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(func.quote_ident(table.name), ids.name)
        await connection.execute(select(func.setval(sequence, func.max(ids))))
