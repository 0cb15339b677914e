"""What the Mini App needs of Telegram's chats, asked with no update in hand."""

from collections.abc import Callable

from telegram import Bot, User
from telegram.error import TelegramError

from tgbot.chat.address import Address
from tgbot.chat.handlers.members import Members
from tgbot.chat.handlers.senders import Senders
from tgbot.chat.handlers.watchers import Watchers
from tgbot.tables.declined import Declined
from tgbot.tables.preferences import Preferences
from tgbot.tables.view import Group, TableView


class ChatsForApp:
    def __init__(
        self,
        bot: Bot,
        senders: Senders,
        members: Members,
        watchers: Watchers,
        preferences: Preferences,
    ) -> None:
        self._bot = bot
        self._senders = senders
        self._members = members
        self._watchers = watchers
        self._preferences = preferences

    async def meet(self, person_id: int, name: str, language: str | None) -> None:
        user = User(person_id, name, is_bot=False, language_code=language)
        await self._senders.meet(user, Address(person_id))

    async def require_member(self, group: Group, person_id: int, *, was_there: bool) -> None:
        try:
            await self._members.check(self._bot, group, person_id, was_there=was_there)
        except TelegramError:
            raise Declined("try-again") from None

    async def require_welcome(self, group: Group) -> None:
        if not await self._preferences.welcomes(group):
            raise Declined("other-topics")

    async def announce(self, lobby: TableView) -> None:
        await self._watchers.tell_of(lobby)

    def on_leaving(self, tell: Callable[[int, int], None]) -> None:
        self._members.on_leaving.append(tell)
