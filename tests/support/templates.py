"""Databases that are migrated once, for tests to start from copies of."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import sqlalchemy as sa

from storage import migrations
from storage.engines import create_engine


def migrate(url):
    # In a thread, since a test may ask for its database while its event loop runs.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _migrate(url)).result()


async def _migrate(url):
    engine = create_engine(url)
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade)
    await engine.dispose()


async def add_to_any_schema(connection, person):
    """Store someone in the columns that every release has had."""
    row = {"name": person.name, "telegram_language": "en", "reachable": True}
    people = sa.table("people", sa.column("id", sa.BigInteger), *map(sa.column, row))
    await connection.execute(people.insert().values(id=person.id, **row))
