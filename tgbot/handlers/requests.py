"""What a handler is given: a command or a tap, with who sent it and from where."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from telegram import Bot, CallbackQuery, Chat, ChatMember, ChatMemberRestricted, Message
from telegram.error import BadRequest, ChatMigrated, Forbidden

from tgbot.chats import Chats
from tgbot.delivery.faults import insist
from tgbot.delivery.replies import Replies
from tgbot.delivery.wire import Sent
from tgbot.locales import Say
from tgbot.people import Person
from tgbot.place import Place
from tgbot.screens.screen import Screen
from tgbot.tables.changes import Declined
from tgbot.tables.house import House
from tgbot.tables.registry import Registry
from tgbot.tables.runner import Runner
from tgbot.tables.upsets import Upsets


@dataclass(frozen=True, slots=True)
class Services:
    bot: Bot
    house: House
    tables: Registry
    chats: Chats
    upsets: Upsets
    replies: Replies


class Answer(NamedTuple):
    """To a tap: a toast, or a link to open."""

    text: str | None = None
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Request:
    app: Services
    chat: Chat
    place: Place
    # None for an anonymous admin, or someone posting as a channel.
    sender: Person | None
    # The chat's language. Toasts are in the person's own.
    say: Say

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Declined("anonymous")
        return self.sender

    @property
    def sender_id(self) -> int | None:
        return self.sender.id if self.sender else None

    @property
    def group_id(self) -> int | None:
        return None if self.place.is_private else self.place.chat_id

    def reply(self, screen: Screen, key: Hashable = None) -> None:
        """The same reply, or one under the same key, does not queue up twice."""
        self.app.replies.send(self.place, screen, (self.place, key or screen))

    def table_here(self) -> Runner:
        """The group's table or, in private, the one where the person sits."""
        tables = self.app.tables
        runner = tables.seat_of(self.person.id) if self.place.is_private else tables.at(self.place)
        if runner is None:
            raise Declined("no-table")
        return runner

    async def is_admin(self) -> bool:
        if self.place.is_private:
            return False
        member = await self.member(self.place.chat_id, self.person.id)
        return member is not None and member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def require_membership(self, chat_id: int) -> None:
        """Links and buttons can be forwarded, so coming by one proves nothing."""
        if chat_id == self.place.chat_id:
            return
        if Place(chat_id).is_private or not is_in_chat(await self.member(chat_id, self.person.id)):
            raise Declined("not-a-member")

    async def member(self, chat_id: int, person_id: int) -> ChatMember | None:
        try:
            return await insist(lambda: self.app.bot.get_chat_member(chat_id, person_id))
        except (BadRequest, ChatMigrated, Forbidden):
            return None


@dataclass(frozen=True, slots=True)
class Command(Request):
    message: Message
    # All that follows the command.
    argument: str

    async def is_admin(self) -> bool:
        if behind := self.message.sender_chat:
            return behind.id == self.place.chat_id
        return await Request.is_admin(self)


@dataclass(frozen=True, slots=True)
class Tap(Request):
    query: CallbackQuery

    @property
    def message(self) -> Sent:
        message = self.query.message
        assert message is not None
        is_photo = isinstance(message, Message) and bool(message.photo)
        return Sent(self.place.chat_id, message.message_id, is_photo)

    @property
    def is_on_its_message(self) -> bool:
        """Data can be made up, and sent with any message."""
        message = self.query.message
        markup = message.reply_markup if isinstance(message, Message) else None
        rows = markup.inline_keyboard if markup else ()
        return any(button.callback_data == self.query.data for row in rows for button in row)

    def table(self, table_id: str) -> Runner:
        runner = self.app.tables.by_id(table_id)
        if runner is None:
            raise Declined("table-closed")
        return runner

    def require_owner(self, person_id: int) -> None:
        if person_id != self.person.id:
            raise Declined("not-your-button")

    def rewrite(self, screen: Screen) -> None:
        if self.is_on_its_message:
            self.app.replies.rewrite(self.place, self.message, screen)

    def toast(self, key: str, /, **arguments: str | int) -> Answer:
        return Answer(self.person.say.plain(key, **arguments))


def is_in_chat(member: ChatMember | None) -> bool:
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member is not None and member.status not in (ChatMember.LEFT, ChatMember.BANNED)


def place_of(message: Message) -> Place:
    # A thread of replies has an id too, and sending to it is refused.
    in_topic = message.is_topic_message and message.chat.type != Chat.PRIVATE
    return Place(message.chat.id, message.message_thread_id if in_topic else None)
