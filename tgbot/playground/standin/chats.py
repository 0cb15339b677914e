"""Chats: their messages, how to read and wait for them, and the private kind."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from typing import TypeVar

from tgbot.playground.standin import errors
from tgbot.playground.standin.errors import Refused
from tgbot.playground.standin.hub import Change, Hub
from tgbot.playground.standin.messages import Message
from tgbot.playground.standin.params import Json
from tgbot.playground.standin.users import User
from tgbot.playground.standin.waiting import Waiters

T = TypeVar("T")
TRANSCRIPT_MESSAGES = 12


class Feed(ABC):
    """Somewhere that messages appear: a chat, or one topic of a forum."""

    def __init__(self, hub: Hub, title: str, waiters: Waiters) -> None:
        self.title = title
        self.waiters = waiters
        self._hub = hub

    @property
    @abstractmethod
    def messages(self) -> list[Message]:
        """Everything on show, oldest first."""

    @property
    def from_bot(self) -> list[Message]:
        return [message for message in self.messages if message.sender is self._hub.bot]

    def find(
        self, text: str = "", *, button: str | None = None, after: Message | None = None
    ) -> Message | None:
        """The bot's newest message that contains the text, and a button that contains that."""
        for message in reversed(self.messages):
            if after and message.id <= after.id:
                break
            if message.sender is not self._hub.bot or text not in message.text:
                continue
            if button is None or any(button in label for label in message.labels):
                return message
        return None

    async def wait_for(
        self,
        text: str = "",
        *,
        button: str | None = None,
        after: Message | None = None,
        within: float | None = None,
    ) -> Message:
        return await self.until(lambda: self.find(text, button=button, after=after), within)

    async def until(self, condition: Callable[[], T | None], within: float | None = None) -> T:
        """The condition's first true value. It is checked only when this chat changes."""
        return await self.waiters.until(condition, within or self._hub.patience, self.transcript)

    def transcript(self) -> str:
        return "\n".join([f"== {self.title} ==", *map(repr, self.messages[-TRANSCRIPT_MESSAGES:])])


class Chat(Feed):
    def __init__(self, hub: Hub, chat_id: int, title: str) -> None:
        super().__init__(hub, title, Waiters())
        self.id = chat_id
        self._messages: dict[int, Message] = {}
        self._message_ids = count(2)  # In a forum, 1 is the General topic, which takes no id.
        hub.chats[chat_id] = self

    @property
    def messages(self) -> list[Message]:
        return list(self._messages.values())

    def message(self, message_id: int | None) -> Message | None:
        return self._messages.get(message_id or 0)

    def post(self, message: Message) -> Message:
        message.id = next(self._message_ids)
        self._messages[message.id] = message
        if len(self._messages) > self._hub.history:
            del self._messages[next(iter(self._messages))]
        self._hub.announce(Change("sent", message))
        return message

    def mark_edited(self, message: Message) -> None:
        message.edits += 1
        message.edit_date = time.time()
        self._hub.announce(Change("edited", message))

    def delete(self, message: Message) -> None:
        """Delete a message. Telegram does not tell the bot."""
        self._messages.pop(message.id, None)
        message.deleted = True
        self._hub.announce(Change("deleted", message))

    def report_member(self, by: User, old: Json, new: Json) -> None:
        kind = "my_chat_member" if new["user"]["id"] == self._hub.bot.id else "chat_member"
        change = {"chat": self.to_json(), "from": by.to_json(), "date": int(time.time())}
        self._hub.updates.push(kind, change | {"old_chat_member": old, "new_chat_member": new})

    @abstractmethod
    def to_json(self) -> Json: ...

    @abstractmethod
    def check_access(self, *, editing: bool = False) -> None:
        """Refuse a bot that has no business in this chat."""

    @abstractmethod
    def check_rights(self, kind: str, topic_id: int | None) -> None:
        """Refuse a text, photo or document that the bot may not put here."""

    @abstractmethod
    def bot_sees(self, message: Message) -> bool: ...

    @abstractmethod
    def menu_scopes(self, user: User) -> list[str]:
        """The scopes of the command menus that apply to this user here, narrowest first."""


class PrivateChat(Chat):
    def __init__(self, hub: Hub, user: User, *, started: bool) -> None:
        super().__init__(hub, user.id, user.name)
        self.user = user
        self.apps = hub.apps
        self.refusal = None if started else errors.NEVER_STARTED

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private", "first_name": self.user.name}

    def check_access(self, *, editing: bool = False) -> None:
        if self.refusal:
            raise Refused(self.refusal)

    def check_rights(self, kind: str, topic_id: int | None) -> None:
        if topic_id:
            raise Refused(errors.THREAD_NOT_FOUND)

    def bot_sees(self, message: Message) -> bool:
        return True

    def menu_scopes(self, user: User) -> list[str]:
        return [f"chat {self.id}", "all_private_chats", "default"]
