"""Each chat's options, kept at hand."""

from cachetools import LRUCache

from core.snapshot import Json
from storage import chats, progress
from storage.database import Database
from tgbot.options import Options

RECENT_CHATS = 1000


class Chats:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: LRUCache[int, Options] = LRUCache(RECENT_CHATS)

    async def options(self, chat_id: int) -> Options:
        if chat_id in self._recent:
            return self._recent[chat_id]
        async with self._database.read() as connection:
            stored = await chats.load_settings(connection, chat_id)
        return self._recent.setdefault(chat_id, Options.load(stored))

    async def choose(self, chat_id: int, choices: Json) -> Options:
        self.drop(chat_id)  # A write that seems to fail may have gone through.
        async with self._database.write() as connection:
            stored = await chats.load_settings(connection, chat_id) | choices
            await chats.save_settings(connection, chat_id, stored)
        options = self._recent[chat_id] = Options.load(stored)
        return options

    async def move(self, old_id: int, new_id: int) -> None:
        """A group has become a supergroup. Telegram may say so several times."""
        async with self._database.write() as connection:
            await chats.move(connection, old_id, new_id)
            await progress.move_group(connection, old_id, new_id)
        self.drop(old_id)
        self.drop(new_id)

    def drop(self, chat_id: int) -> None:
        self._recent.pop(chat_id, None)
