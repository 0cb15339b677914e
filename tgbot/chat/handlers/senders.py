"""Who an update is from, and which language to answer in."""

import time

from telegram import User

from tgbot.chat.address import Address
from tgbot.chat.handlers.members import Members
from tgbot.chat.live.scenes import table_language
from tgbot.chat.live.screens import LiveScreens
from tgbot.locales import Say
from tgbot.tables.people import People, Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.retries import RetryQueue


class Senders:
    def __init__(
        self,
        people: People,
        preferences: Preferences,
        tables: Registry,
        screens: LiveScreens,
        retries: RetryQueue,
        members: Members,
    ) -> None:
        self._retries = retries
        self._people = people
        self._preferences = preferences
        self._tables = tables
        self._screens = screens
        self._members = members

    async def meet(self, user: User, address: Address) -> Person:
        # News of a block, say, that came before this update.
        await self._retries.caught_up()
        if not address.is_private:
            self._members.saw(address.chat_id, user.id)
        person = await self._people.get(user.id)
        person.last_active = time.monotonic()
        has_returned = address.is_private and person.stored.name and not person.is_reachable
        is_news = await self._people.update(
            person,
            name=user.first_name.replace("\0", ""),  # PostgreSQL cannot store it.
            telegram_language=user.language_code or person.stored.telegram_language,
            reachable=person.is_reachable or address.is_private,
        )
        if is_news:
            self._screens.person_changed(person.id)
        if has_returned:
            await self._screens.person_returned(person)
        return person

    async def language_of(self, address: Address, person: Person | None) -> Say:
        if tables := self._tables.at(address.group):
            return table_language(tables[0].state)
        chosen = address.group and (await self._preferences.options(address.chat_id)).language
        if chosen:
            return Say(chosen)
        return person.say if person else Say(None)
