import pytest

from storage.people import StoredPerson, save
from tests.core.matches import ANA, EVA, JOE, RUI
from tests.support.games import Games


@pytest.fixture
async def games(database):
    async with database.write() as connection:
        for person in (ANA, RUI, EVA, JOE):
            await save(connection, StoredPerson(person, "Someone"))
    opened = Games(database)
    yield opened
    await opened.close()


@pytest.fixture
def registry(games):
    return games.tables
