"""The smallest write, and a way to see which were made."""

from storage import chats


async def write(database, key="key"):
    async with database.write() as connection:
        await chats.save_picture_id(connection, key, "file")


async def written(database):
    async with database.read() as connection:
        return set(await chats.load_picture_ids(connection))
