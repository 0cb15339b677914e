"""Copying a whole database into an empty one of either kind, with both locked against bots."""

import hashlib
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from sqlalchemy import (
    JSON,
    URL,
    Connection,
    MetaData,
    Row,
    Table,
    delete,
    event,
    exc,
    func,
    insert,
    inspect,
    select,
)
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage import locks, migrations, signals
from storage.engines import create_engine, sqlite_file, tolerate_bad_text
from storage.errors import Unavailable, Unusable, outages_as_unavailable, refusals_as_unusable
from storage.sql import count_of

VERSION_TABLE = "alembic_version"
# JSON is copied as the text that it is, so that even a damaged value arrives as it was.
_VERBATIM = {"json_serializer": str, "json_deserializer": str}
# Rows go a batch at a time, so no table need fit in memory. A match takes up to 13 KB.
BATCH_ROWS = 500

Batch = Sequence[Row[Any]]


class BadSource(Exception):
    """The database to be copied cannot be read."""


class BadTarget(Exception):
    """The copy cannot be made there."""


class BeginStep(Protocol):
    def __call__(self, step: str, total: int) -> Callable[[int], object]:
        """A step begins. What it returns is told of each number of rows done."""


@dataclass
class Checksum:
    """The same for the same rows in any order, since the two databases sort text differently."""

    rows: int = 0
    total: int = 0

    def add(self, batch: Batch) -> None:
        self.rows += len(batch)
        for row in batch:
            self.total += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())


class Moved(NamedTuple):
    rows: int
    tables: int
    # Tables that are not the bot's.
    left_behind: list[str]


async def move(source_url: str, target_url: str, begin_step: BeginStep) -> Moved:
    """Raises BadSource or BadTarget, and the target is then as empty as it was.

    The copy has the source's revision: the bot migrates it when it starts, like any other.
    """
    async with AsyncExitStack() as opened:
        with _blaming(BadSource):
            source = await opened.enter_async_context(_reading(source_url))
            originals = await source.run_sync(tables_in)
            revision = await _revision(source, originals)
        with _blaming(BadTarget):
            target = await opened.enter_async_context(_filling(target_url))
            await target.run_sync(migrations.upgrade, revision)
            copies = await target.run_sync(tables_in)
            # A migration may have put rows in, which the source has too.
            for table in reversed(copies.values()):
                await target.execute(delete(table))
        with _blaming(BadSource):
            if missing := copies.keys() - originals.keys():
                raise BadSource(f"it has no table {min(missing)}")
            total = sum([await count_of(source, originals[name]) for name in copies])

        advance, checksums = begin_step("Copying", total), {}
        for name, table in copies.items():
            checksums[name] = await _copy(source, originals[name], target, table, advance)
        advance = begin_step("Verifying", total)
        with _blaming(BadTarget):
            for name, table in copies.items():
                if await _checksum(target, table, advance) != checksums[name]:
                    raise BadTarget(f"its copy of {name} differs from the original")
                await _continue_numbering(target, table)
            await target.commit()
    return Moved(total, len(copies), sorted(originals.keys() - copies.keys()))


async def _revision(source: AsyncConnection, tables: dict[str, Table]) -> str:
    revision = (
        await source.scalar(select(tables[VERSION_TABLE])) if VERSION_TABLE in tables else None
    )
    if revision is None:
        raise BadSource("no bot has run on it, so there is nothing to move")
    if revision not in migrations.REVISIONS:
        raise BadSource("it was written by a newer release, or another program")
    return str(revision)


async def _copy(
    source: AsyncConnection,
    original: Table,
    target: AsyncConnection,
    table: Table,
    advance: Callable[[int], object],
) -> Checksum:
    checksum = Checksum()
    if set(original.columns.keys()) != set(table.columns.keys()):
        raise BadSource(f"the columns of its table {table.name} are not the bot's")
    with _blaming(BadSource):
        async with _batches(source, original) as batches:
            async for batch in batches:
                with _blaming(BadTarget):
                    await target.execute(insert(table), [row._asdict() for row in batch])
                checksum.add(batch)
                advance(len(batch))
    return checksum


async def _checksum(
    connection: AsyncConnection, table: Table, advance: Callable[[int], object]
) -> Checksum:
    checksum = Checksum()
    async with _batches(connection, table) as batches:
        async for batch in batches:
            checksum.add(batch)
            advance(len(batch))
    return checksum


@contextmanager
def _blaming(end: type[BadSource | BadTarget]) -> Iterator[None]:
    try:
        with refusals_as_unusable(), outages_as_unavailable():
            yield
    except (Unavailable, Unusable) as error:
        # Further lines could quote a row.
        raise end(str(error).partition("\n")[0]) from None
    except exc.DBAPIError as error:
        raise end(str(error.orig).partition("\n")[0]) from None


@asynccontextmanager
async def _reading(url: str) -> AsyncIterator[AsyncConnection]:
    """One snapshot, on a connection that cannot write."""
    if file := sqlite_file(url):
        if not file.is_file():
            raise Unusable(f"there is no file {file}")
        engine = _read_only(file)
    else:
        engine = create_engine(
            url,
            isolation_level="REPEATABLE READ",
            execution_options={"postgresql_readonly": True},
            **_VERBATIM,
        )
    async with _locked(url, engine) as connection:
        yield connection


@asynccontextmanager
async def _filling(url: str) -> AsyncIterator[AsyncConnection]:
    """Nothing is kept unless the caller commits."""
    async with _locked(url, create_engine(url, **_VERBATIM)) as connection:
        if await connection.run_sync(lambda it: inspect(it).get_table_names()):
            raise Unusable("it is not empty. Give a new database, which no bot has run on")
        yield connection


def _read_only(file: Path) -> AsyncEngine:
    url = URL.create(
        "sqlite+aiosqlite", database=file.as_uri(), query={"mode": "ro", "uri": "true"}
    )
    engine = create_async_engine(url, hide_parameters=True, **_VERBATIM)
    event.listen(engine.sync_engine, "connect", tolerate_bad_text)
    return engine


@asynccontextmanager
async def _locked(url: str, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    async with AsyncExitStack() as held:
        if file := sqlite_file(url):
            held.callback(locks.lock_file(file).release)
        else:
            await signals.require_own_session(url)
        held.push_async_callback(engine.dispose)
        connection = await held.enter_async_context(engine.connect())
        if not (file or await locks.lock_transaction(connection)):
            raise Unusable("another process is already playing from it")
        yield connection


def tables_in(connection: Connection) -> dict[str, Table]:
    """As the database describes them, each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection)
    for table in metadata.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)
    return {table.name: table for table in metadata.sorted_tables}


@asynccontextmanager
async def _batches(
    connection: AsyncConnection, table: Table
) -> AsyncIterator[AsyncIterator[Batch]]:
    columns = sorted(table.columns, key=lambda column: column.name)
    query = select(*columns).execution_options(yield_per=BATCH_ROWS)
    async with connection.stream(query) as result:
        yield result.partitions()


async def _continue_numbering(connection: AsyncConnection, table: Table) -> None:
    """SQLite goes on from the highest id by itself. PostgreSQL's sequence must be told."""
    if connection.dialect.name == "postgresql" and (ids := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(func.quote_ident(table.name), ids.name)
        await connection.execute(select(func.setval(sequence, func.max(ids))))
