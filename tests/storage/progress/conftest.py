from itertools import count

import pytest

from storage import people, progress
from storage.engines import create_engine
from storage.people import StoredPerson
from tests.core.progress.matches import FOUR, NOON

GROUP = -100_123_456_789


@pytest.fixture
async def connection(database, database_url):
    """A writing transaction, in a database that knows Ana, Rui, Eva and Ivo.

    It is not `database.write()`, whose time limit would then bound a whole test.
    """
    engine = create_engine(database_url)
    async with engine.begin() as opened:
        for person in FOUR:
            await people.save(opened, StoredPerson(person))
        yield opened
    await engine.dispose()


@pytest.fixture
def credit(connection):
    """Credits a match under a new id."""
    ids = map(str, count())

    async def credit(match, *, group=GROUP, now=NOON):
        return await progress.credit(connection, next(ids), match, group, now)

    return credit
