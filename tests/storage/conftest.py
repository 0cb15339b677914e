import pytest

from storage.database import Database


@pytest.fixture
async def opened():
    databases = []

    def open_one(url):
        databases.append(Database(str(url)))
        return databases[-1]

    yield open_one
    for database in databases:
        await database.close()
