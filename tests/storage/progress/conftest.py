import asyncio
from itertools import count

import pytest

from storage import people
from storage.database import Database
from storage.engines import create_engine
from storage.people import StoredPerson
from storage.progress import ledger
from tests.core.progress.matches import FOUR, NOON, closed

GROUP = -100_123_456_789


@pytest.fixture(scope="package", params=["sqlite", "postgres"])
def shared_url(request, tmp_path_factory):
    """Each kind of database in turn, migrated once, that knows Ana, Rui, Eva and Ivo."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path_factory.mktemp('progress') / 'maumau.db'}"
    else:
        url = request.getfixturevalue("postgres").new_database()
    asyncio.run(_prepare(url))
    return url


async def _prepare(url):
    database = Database(url)
    assert await database.try_to_lead()
    async with database.write() as connection:
        for person in FOUR:
            await people.save(connection, StoredPerson(person))
    await database.close()


@pytest.fixture
async def connection(shared_url):
    """A transaction that is rolled back after the test."""
    engine = create_engine(shared_url)
    async with engine.connect() as opened:
        yield opened
    await engine.dispose()


@pytest.fixture
def credit(connection):
    """Credits a match under a new id."""
    ids = map(str, count())

    async def credit(match, *, group=GROUP, now=NOON):
        return await ledger.credit(connection, next(ids), closed(match, group, now))

    return credit
