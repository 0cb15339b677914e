"""Those who wait for a group's next match. They hear of each lobby, until one of them starts."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from cachetools import TTLCache
from telegram import Bot
from telegram.error import ChatMigrated, Forbidden, TelegramError

from storage import chats
from storage.database import Database
from storage.errors import Unavailable
from tgbot.background import Background
from tgbot.chat.address import Address
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.handlers.requests import is_in_chat, look_up
from tgbot.chat.screens.notify import news_screen
from tgbot.tables.audience import TableChanged
from tgbot.tables.people import People, Person
from tgbot.tables.view import TableView

# Anyone can open and close lobbies, so after this many messages a person is left in peace a while.
MOST_IN_A_ROW = 3
PEACE_SECONDS = 3600
REMEMBERED_WATCHERS = 10_000
LOOKUPS_AT_ONCE = 16


class Watchers:
    def __init__(
        self,
        bot: Bot,
        database: Database,
        people: People,
        delivery: Delivery,
        background: Background,
    ) -> None:
        self._bot = bot
        self._database = database
        self._people = people
        self._delivery = delivery
        self._background = background
        # By lobby: those who know of it, and whose wait its start would end.
        self._aware: dict[str, set[int]] = {}
        # By group and person.
        self._sent: TTLCache[tuple[int, int], int] = TTLCache(REMEMBERED_WATCHERS, PEACE_SECONDS)
        self._looking_up = asyncio.Semaphore(LOOKUPS_AT_ONCE)

    async def add(self, group_id: int, person_id: int, lobbies: Collection[TableView]) -> None:
        """They wait for a lobby after those, which are open now."""
        async with self._database.write() as connection:
            await chats.watch(connection, group_id, person_id)
        self._sent.pop((group_id, person_id), None)
        for lobby in lobbies:
            self._aware.get(lobby.id, set()).discard(person_id)

    async def remove(self, group_id: int, *person_ids: int) -> None:
        async with self._database.write() as connection:
            await chats.unwatch(connection, group_id, person_ids)

    async def of(self, group_id: int) -> set[int]:
        async with self._database.read() as connection:
            return set(await chats.watchers_of(connection, group_id))

    async def tell_of(self, lobby: TableView) -> None:
        """The lobby is open whatever happens here, and those not told now are told next time."""
        if lobby.group is None or not lobby.is_lobby or lobby.id in self._aware:
            return
        group_id, aware = lobby.group.id, self._aware.setdefault(lobby.id, set())
        with suppress(Unavailable):
            watching = await self.of(group_id)
            aware |= watching & lobby.everyone
            others = (
                await self._people.get_all(watching - lobby.everyone - self._people.banned)
            ).values()
            await asyncio.gather(*(self._tell(one, group_id, lobby) for one in others))

    def follow(self, change: TableChanged) -> None:
        table = change.after
        if table.is_lobby and not table.ending:
            return
        aware = self._aware.pop(table.id, None)
        if aware and table.group and not table.is_lobby:
            self._background.add(
                "Ending waits", partial(self.remove, table.group.id, *aware), table.group.id
            )

    async def _tell(self, person: Person, group_id: int, lobby: TableView) -> None:
        sent = self._sent.get((group_id, person.id), 0)
        if sent >= MOST_IN_A_ROW or not await self._is_still_in(group_id, person.id):
            return
        if lobby.id in self._aware:
            self._aware[lobby.id].add(person.id)
            self._sent[group_id, person.id] = sent + 1
            news = news_screen(person.say, person.id, group_id, lobby.title, lobby.id)
            self._delivery.send(Address(person.id), news)

    async def _is_still_in(self, group_id: int, person_id: int) -> bool:
        try:
            async with self._looking_up:
                member = await look_up(self._bot, group_id, person_id)
        except (ChatMigrated, Forbidden):
            member = None
        except TelegramError:
            return False
        # A refusal to say is not a no: they were a member when they asked.
        if member is None or is_in_chat(member):
            return True
        self._background.add("Ending a wait", partial(self.remove, group_id, person_id), group_id)
        return False
