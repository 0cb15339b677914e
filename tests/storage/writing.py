"""The smallest write, and a way to see which were made."""

from storage import pictures


async def write(database, key="key"):
    async with database.write() as connection:
        await pictures.save(connection, key, "file")


async def written(database):
    async with database.read() as connection:
        return set(await pictures.load_all(connection))
