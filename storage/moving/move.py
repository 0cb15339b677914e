"""The move itself: build the source's schema, copy, verify, and only then commit."""

from collections.abc import Callable
from contextlib import AsyncExitStack
from typing import NamedTuple, Protocol

from sqlalchemy import Table, delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import migrations
from storage.moving import ends, rows
from storage.moving.ends import BadSource, BadTarget, blaming
from storage.moving.rows import Checksum

VERSION_TABLE = "alembic_version"


class Progress(Protocol):
    def __call__(self, step: str, total: int) -> Callable[[int], object]:
        """A step begins. What it returns is told of each number of rows done."""


class Moved(NamedTuple):
    rows: int
    tables: int
    # Tables that are not the bot's.
    left_behind: list[str]


async def move(source_url: str, target_url: str, progress: Progress) -> Moved:
    """Raises BadSource or BadTarget, and the target is then as empty as it was.

    The copy has the source's revision: the bot migrates it when it starts, like any other.
    """
    async with AsyncExitStack() as opened:
        with blaming(BadSource):
            source = await opened.enter_async_context(ends.reading(source_url))
            originals = await source.run_sync(rows.tables_in)
            revision = await _revision(source, originals)
        with blaming(BadTarget):
            target = await opened.enter_async_context(ends.filling(target_url))
            await target.run_sync(migrations.upgrade, revision)
            copies = await target.run_sync(rows.tables_in)
            # A migration may have put rows in, which the source has too.
            for table in reversed(copies.values()):
                await target.execute(delete(table))
        with blaming(BadSource):
            if missing := copies.keys() - originals.keys():
                raise BadSource(f"it has no table {min(missing)}")
            total = sum([await rows.count(source, originals[name]) for name in copies])

        advance, checksums = progress("Copying", total), {}
        for name, table in copies.items():
            checksums[name] = await _copy(source, originals[name], target, table, advance)
        advance = progress("Verifying", total)
        with blaming(BadTarget):
            for name, table in copies.items():
                if await _checksum(target, table, advance) != checksums[name]:
                    raise BadTarget(f"its copy of {name} differs from the original")
                await rows.continue_numbering(target, table)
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
    with blaming(BadSource):
        async with rows.batches(source, original) as batches:
            async for batch in batches:
                with blaming(BadTarget):
                    await target.execute(insert(table), [row._asdict() for row in batch])
                checksum.add(batch)
                advance(len(batch))
    return checksum


async def _checksum(
    connection: AsyncConnection, table: Table, advance: Callable[[int], object]
) -> Checksum:
    checksum = Checksum()
    async with rows.batches(connection, table) as batches:
        async for batch in batches:
            checksum.add(batch)
            advance(len(batch))
    return checksum
