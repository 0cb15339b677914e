"""What a handler is given: something typed or a tap, with who sent it and from where."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from telegram import Bot, CallbackQuery, Chat, ChatMember, ChatMemberRestricted, Message
from telegram.error import BadRequest, ChatMigrated, Forbidden

from tgbot.chat.address import Address
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.faults import insist
from tgbot.chat.delivery.sender import Sent
from tgbot.chat.screens.buttons import Press
from tgbot.chat.screens.screen import Screen
from tgbot.locales import Say
from tgbot.tables.declined import Declined
from tgbot.tables.people import Person
from tgbot.tables.view import Group

P_co = TypeVar("P_co", bound=Press, covariant=True)


class Answer(NamedTuple):
    """To a tap: a toast, or a link to open."""

    text: str | None = None
    url: str | None = None


@dataclass(frozen=True)
class Request:
    chat: Chat
    address: Address
    # None for an anonymous admin, or someone posting as a channel.
    sender: Person | None
    # The chat's language. Toasts are in the person's own.
    say: Say
    # Unix time.
    at: float
    # When it reached us, on the monotonic clock.
    received: float
    _delivery: Delivery

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Declined("anonymous")
        return self.sender

    @property
    def sender_id(self) -> int | None:
        return self.sender.id if self.sender else None

    @property
    def group(self) -> Group | None:
        return self.address.group

    @property
    def bot_name(self) -> str:
        return self.chat.get_bot().username

    def reply(self, screen: Screen, key: Hashable = None) -> None:
        """The same reply, or one under the same key, does not queue up twice."""
        self._delivery.send(self.address, screen, (self.address, key or screen))

    async def is_admin(self) -> bool:
        member = self.group and await self.member(self.group.id, self.person.id)
        return bool(member and member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR))

    async def member(self, chat_id: int, person_id: int) -> ChatMember | None:
        try:
            return await look_up(self.chat.get_bot(), chat_id, person_id)
        except (ChatMigrated, Forbidden):
            return None


@dataclass(frozen=True)
class Text(Request):
    """A slash command, or anything else that is typed in private."""

    message: Message

    @property
    def argument(self) -> str:
        """All that follows the command."""
        return "".join((self.message.text or "").split(maxsplit=1)[1:]).strip()

    async def is_admin(self) -> bool:
        if behind := self.message.sender_chat:
            return behind.id == self.address.chat_id
        return await super().is_admin()


@dataclass(frozen=True)
class Tap(Request, Generic[P_co]):
    query: CallbackQuery
    button: P_co

    @property
    def message(self) -> Sent:
        message = self.query.message
        assert message is not None
        is_photo = isinstance(message, Message) and bool(message.photo)
        return Sent(self.address.chat_id, message.message_id, is_photo)

    @property
    def text(self) -> str:
        """What its message said when it was tapped."""
        message = self.query.message
        return (message.text if isinstance(message, Message) else None) or ""

    @property
    def is_on_its_message(self) -> bool:
        """Data can be made up, and sent with any message."""
        return self.rows_below is not None

    @property
    def rows_below(self) -> int | None:
        """Where the thumb is, since a chat is anchored at its bottom."""
        message = self.query.message
        markup = message.reply_markup if isinstance(message, Message) else None
        rows = markup.inline_keyboard if markup else ()
        data = ([button.callback_data for button in row] for row in reversed(rows))
        return next((below for below, row in enumerate(data) if self.query.data in row), None)

    def require_owner(self, person_id: int) -> None:
        if person_id != self.person.id:
            raise Declined("not-your-button")

    def rewrite(self, screen: Screen) -> None:
        if self.is_on_its_message:
            self._delivery.rewrite(self.address, self.message, screen)

    def toast(self, key: str, /, **arguments: str | int) -> Answer:
        return Answer(self.person.say.plain(key, **arguments))


async def look_up(bot: Bot, chat_id: int, person_id: int) -> ChatMember | None:
    """None when Telegram will not say. A group that hides its members still lists its admins."""
    with suppress(BadRequest):
        return await insist(lambda: bot.get_chat_member(chat_id, person_id))
    with suppress(BadRequest):
        admins = await insist(lambda: bot.get_chat_administrators(chat_id))
        return next((admin for admin in admins if admin.user.id == person_id), None)
    return None


def is_in_chat(member: ChatMember | None) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member is not None and member.status not in (ChatMember.LEFT, ChatMember.BANNED)
