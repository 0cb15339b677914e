import pytest

from storage.errors import Outdated
from storage.in_play import open_tables


async def stored(database):
    async with database.read() as connection:
        return await open_tables.load_all(connection)


async def test_each_version_replaces_the_one_before(database):
    async with database.write() as connection:
        await open_tables.save(connection, "t", 1, "first")
        await open_tables.save_messages(connection, "t", "shown")
        await open_tables.save(connection, "t", 2, "second")
    assert await stored(database) == [("t", 2, "second", "shown")]


async def test_a_change_made_from_an_old_version_is_refused_with_its_whole_transaction(database):
    async with database.write() as connection:
        await open_tables.save(connection, "t", 1, "first")
        await open_tables.save(connection, "t", 2, "second")

    async def overwrite():
        async with database.write() as connection:
            await open_tables.save(connection, "other", 1, "bystander")
            await open_tables.save(connection, "t", 2, "rival")

    with pytest.raises(Outdated):
        await overwrite()
    assert await stored(database) == [("t", 2, "second", "{}")]
