"""Who an update is from, and which language to answer in."""

from telegram import User

from tgbot.background import Background
from tgbot.chat.address import Address
from tgbot.chat.handlers.members import Members
from tgbot.chat.live.scenes import table_language
from tgbot.locales import Say
from tgbot.tables.people import People, Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry


class Senders:
    def __init__(
        self,
        people: People,
        preferences: Preferences,
        tables: Registry,
        background: Background,
        members: Members,
    ) -> None:
        self._background = background
        self._people = people
        self._preferences = preferences
        self._tables = tables
        self._members = members

    async def meet(self, user: User, address: Address) -> Person:
        # News of a block, say, that came before this update.
        await self._background.wait_for(user.id, address.chat_id)
        if not address.is_private:
            self._members.saw(address.chat_id, user.id)
        return await self._people.meet(
            user.id, user.first_name, user.language_code, in_private=address.is_private
        )

    async def language_of(self, address: Address, person: Person | None) -> Say:
        if tables := self._tables.at(address.group):
            return table_language(tables[0].state)
        chosen = address.group and (await self._preferences.options(address.chat_id)).language
        if chosen:
            return Say(chosen)
        return person.say if person else Say(None)
