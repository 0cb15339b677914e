"""What a handler is given: something typed or a tap, with who sent it and from where."""

import time
from collections.abc import Awaitable, Callable, Hashable
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from telegram import CallbackQuery, Chat, MaybeInaccessibleMessage, Message
from telegram.error import TelegramError

from core.snapshot import Json
from tgbot.chat.buttons import Press, open_bot_screen
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.faults import insist
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.members import ChatMembers
from tgbot.chat.screen import Screen
from tgbot.locales import Argument, Say
from tgbot.locales.names import clean_title
from tgbot.tables.audience import Tables
from tgbot.tables.declined import Declined
from tgbot.tables.people import People, Person
from tgbot.tables.view import Group

# How long a greeting may wait in a busy queue. A tap must be answered soon, and has the start link
# to fall back on.
GREETING_SECONDS = 25.0
GREETING_SECONDS_FOR_A_TAP = 5.0

P_co = TypeVar("P_co", bound=Press, covariant=True)


class Answer(NamedTuple):
    """To a tap: a toast, or a link to open."""

    text: str | None = None
    url: str | None = None


class Services(NamedTuple):
    """What a request uses to reply, and to learn about its sender."""

    delivery: Delivery
    people: People
    members: ChatMembers
    # Lets another update be handled during a long wait.
    step_aside: Callable[[], AbstractAsyncContextManager[None]]


@dataclass(frozen=True)
class Request:
    chat: Chat
    address: Address
    # None for an anonymous admin, or someone posting as a channel.
    sender: Person | None
    # The chat's language, for what all of it reads.
    say: Say
    # Unix time.
    at: float
    # When it reached us, on the monotonic clock.
    received: float
    _services: Services

    @property
    def person(self) -> Person:
        if self.sender is None:
            raise Declined("anonymous")
        return self.sender

    @property
    def own_say(self) -> Say:
        """The language of what is meant for the sender alone, also in a group."""
        return self.sender.say if self.sender else self.say

    @property
    def sender_id(self) -> int | None:
        return self.sender.id if self.sender else None

    @property
    def group(self) -> Group | None:
        return self.address.group

    @property
    def group_title(self) -> str:
        return clean_title(self.chat.title or "")

    @property
    def is_in_a_forum(self) -> bool:
        return bool(self.chat.is_forum)

    @property
    def argument(self) -> str:
        """All that follows the command, if one was typed."""
        return ""

    @property
    def bot_name(self) -> str:
        return self.chat.get_bot().username

    def reply(self, screen: Screen, key: Hashable = None) -> None:
        """The same reply, or one under the same key, does not queue up twice."""
        self._services.delivery.send(self.address, screen, (self.address, key or screen))

    def aside(self) -> AbstractAsyncContextManager[None]:
        """Around a long wait, so that other people's updates are handled meanwhile."""
        return self._services.step_aside()

    def point_to_private(self, key: str = "private-only") -> None:
        """Reply with that text, and a button that leads to the private chat."""
        self.reply(open_bot_screen(self.own_say, self.own_say(key), self.bot_name))

    async def reach(self, greeting: str = "cards-come-here") -> bool:
        """Whether the bot can write to the sender in private. If not known, try that greeting."""
        person, (delivery, people, *_) = self.person, self._services
        if not person.is_reachable:
            seconds = GREETING_SECONDS_FOR_A_TAP if isinstance(self, Tap) else GREETING_SECONDS
            seconds = max(seconds - (time.monotonic() - self.received), seconds / 5)
            async with self.aside():
                has_arrived = await delivery.reaches(
                    person.id, Screen(person.say(greeting)), seconds
                )
            if has_arrived:
                await people.update(person, reachable=True)
        return person.is_reachable

    async def is_admin(self) -> bool:
        return bool(
            self.group and await self._services.members.is_admin(self.group.id, self.person.id)
        )

    async def is_admin_of(self, group: Group | None) -> bool:
        """Wherever they ask. An anonymous admin is known only in their own group."""
        if group and group.id == self.address.chat_id:
            return await self.is_admin()
        members = self._services.members
        return bool(group and self.sender and await members.is_admin(group.id, self.sender.id))


@dataclass(frozen=True)
class Text(Request):
    """A slash command, or anything else that is typed in private."""

    message: Message

    @property
    def argument(self) -> str:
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
    def message(self) -> MessageRef:
        message = self.query.message
        assert message is not None
        is_photo = isinstance(message, Message) and bool(message.photo)
        return MessageRef(self.address.chat_id, message.message_id, is_photo)

    @property
    def text(self) -> str:
        """What its message said when it was tapped."""
        message = self.query.message
        return (message.text if isinstance(message, Message) else None) or ""

    @property
    def is_on_its_message(self) -> bool:
        """Whether the message really has this button, since a client can make data up."""
        return any(self.query.data in row for row in button_data(self.query.message))

    def require_own(self, person_id: int) -> None:
        if person_id != self.person.id:
            raise Declined("not-your-button")

    def require_private(self) -> None:
        """Refuse a tap in a group, for a button that only private chats are sent."""
        if self.group:
            raise Declined("stale-tap")

    def rewrite(self, screen: Screen) -> None:
        if self.is_on_its_message:
            self._services.delivery.rewrite(self.address, self.message, screen)

    def toast(self, key: str, /, **arguments: Argument) -> Answer:
        return Answer(self.person.say.plain(key, **arguments))


# A handler with all its parameters supplied, apart from the request.
Bound = Callable[[Request], Awaitable[Answer | None]]


def slimmed(update: Json) -> Json:
    """Keep only what we read of our messages, since the library makes an object of each part."""
    tapped = (update.get("callback_query") or {}).get("message") or {}
    for unread in ("entities", "caption_entities", "from"):
        tapped.pop(unread, None)
    for message in (tapped, (update.get("message") or {}).get("reply_to_message") or {}):
        if markup := message.pop("reply_markup", None):
            rows = markup["inline_keyboard"]
            message["button_data"] = [[one.get("callback_data", "") for one in row] for row in rows]
    return update


def button_data(message: MaybeInaccessibleMessage | None) -> list[list[str]]:
    """What each button carries, row by row, in a message that was tapped or replied to."""
    return message.api_kwargs.get("button_data", []) if message else []


def address_of(message: MaybeInaccessibleMessage, tables: Tables) -> Address:
    chat = message.chat
    if (
        not (isinstance(message, Message) and message.message_thread_id)
        or chat.type == Chat.PRIVATE
    ):
        return Address(chat.id)
    thread = message.message_thread_id
    if message.is_topic_message:
        return Address(chat.id, thread if chat.is_forum else None)
    if chat.is_forum:
        return Address(chat.id)  # A reply in General.
    comments, replied = Group.under_post(chat.id, thread), message.reply_to_message
    if (replied and replied.is_automatic_forward) or tables.at(comments):
        return Address(*comments)
    return Address(chat.id, replying_to=thread)


async def place_for_a_table(request: Request, group: Group) -> Group:
    """Where a table asked for here belongs: in the group, or in the comments under a post.

    A reply to a comment names no post, so in a channel's group any thread is taken for comments.
    """
    thread = request.address.replying_to
    replied = request.message.reply_to_message if isinstance(request, Text) else None
    if thread and replied and replied.id != thread:
        with suppress(TelegramError):
            if (await insist(lambda: request.chat.get_bot().get_chat(group.id))).linked_chat_id:
                return Group.under_post(group.id, thread)
    return group
