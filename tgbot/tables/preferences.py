"""The options that each group, and each person alone, has chosen for new tables."""

from dataclasses import replace

from cachetools import LRUCache
from sqlalchemy.ext.asyncio import AsyncConnection

from core.computers import NEWCOMERS_LEVEL
from core.options import Options
from core.snapshot import Json
from storage import chats
from storage.database import Database
from storage.people import has_won
from tgbot.tables.view import Group

RECENT_CHATS = 1000
# Telegram's id for a forum's General topic. Messages there carry no topic id.
GENERAL_TOPIC = 1


class Preferences:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recent: LRUCache[int, Options] = LRUCache(RECENT_CHATS)
        self._topics: LRUCache[int, list[int]] = LRUCache(RECENT_CHATS)

    async def options(self, chat_id: int) -> Options:
        if chat_id in self._recent:
            return self._recent[chat_id]
        async with self._database.read() as connection:
            stored = await chats.load_settings(connection, chat_id)
            if eased := await _eased(connection, chat_id, stored):
                return eased
        return self._recent.setdefault(chat_id, Options.load(stored))

    async def choose(self, chat_id: int, choices: Json) -> Options:
        self.drop(chat_id)  # A write that seems to fail may have gone through.
        async with self._database.write() as connection:
            stored = await chats.load_settings(connection, chat_id) | choices
            await chats.save_settings(connection, chat_id, stored)
            eased = await _eased(connection, chat_id, stored)
        self._topics[chat_id] = stored.get("topics", [])
        if eased:
            return eased
        options = self._recent[chat_id] = Options.load(stored)
        return options

    async def topics(self, forum_id: int) -> list[int]:
        """The topics that a forum's admins keep the game to. Empty means all of them."""
        if forum_id in self._topics:
            return self._topics[forum_id]
        async with self._database.read() as connection:
            stored = await chats.load_settings(connection, forum_id)
        return self._topics.setdefault(forum_id, stored.get("topics", []))

    async def welcomes(self, group: Group) -> bool:
        topics = await self.topics(group.id)
        return not topics or (group.topic or GENERAL_TOPIC) in topics

    async def move(self, old_id: int, new_id: int) -> None:
        """A group has a new id, and all that it has stored follows. Safe to repeat."""
        async with self._database.write() as connection:
            await chats.move_group(connection, old_id, new_id)
        self.drop(old_id)
        self.drop(new_id)

    def drop(self, chat_id: int) -> None:
        self._recent.pop(chat_id, None)
        self._topics.pop(chat_id, None)


async def _eased(connection: AsyncConnection, chat_id: int, stored: Json) -> Options | None:
    """Easier options for a newcomer who has chosen no level.

    Their first win ends this, so it is never cached.
    """
    if chat_id < 0 or "level" in stored or await has_won(connection, chat_id):
        return None
    return replace(Options.load(stored), level=NEWCOMERS_LEVEL)
