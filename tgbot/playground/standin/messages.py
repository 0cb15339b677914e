"""A message as it stands now: edits change it in place."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tgbot.playground.standin.files import File
from tgbot.playground.standin.formatting import Formatted
from tgbot.playground.standin.keyboards import Button, Keyboard
from tgbot.playground.standin.params import Json
from tgbot.playground.standin.users import User

if TYPE_CHECKING:
    from tgbot.playground.standin.chats import Chat


@dataclass(eq=False, repr=False, slots=True)
class Message:
    chat: Chat
    sender: User
    body: Formatted = field(default_factory=Formatted)
    keyboard: Keyboard = ()
    file: File | None = None
    topic_id: int | None = None
    reply_to: Message | None = None
    silent: bool = False
    # Further Bot API fields, such as sender_chat or those of a service message.
    extra: Json = field(default_factory=dict)
    id: int = 0
    date: float = field(default_factory=time.time)
    edit_date: float | None = None
    edits: int = 0
    deleted: bool = False

    @property
    def text(self) -> str:
        """The text or the caption, as people read it."""
        return self.body.text

    @property
    def html(self) -> str:
        return self.body.source

    @property
    def entities(self) -> tuple[Json, ...]:
        return self.body.entities

    @property
    def photo(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "photo" else None

    @property
    def document(self) -> bytes | None:
        return self.file.content if self.file and self.file.kind == "document" else None

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    @property
    def thread_id(self) -> int | None:
        """Outside topics, a supergroup's replies form a thread named after its first message."""
        if self.topic_id or not self.reply_to or self.chat.to_json()["type"] != "supergroup":
            return self.topic_id
        return self.reply_to.thread_id or self.reply_to.id

    def button(self, label: str) -> Button:
        """The button with exactly this label, or else the first whose label contains it."""
        containing = [button for button in self.buttons if label in button.label]
        if not containing:
            raise LookupError(f"No button {label!r} on\n{self!r}")
        return next((button for button in containing if button.label == label), containing[0])

    def to_json(self, *, with_reply: bool = True) -> Json:
        message: Json = {"message_id": self.id, "chat": self.chat.to_json(), "date": 0}
        if self.deleted:
            return message
        message |= {"from": self.sender.to_json(), "date": int(self.date)}
        message |= self._content() | self.extra
        if self.edit_date:
            message["edit_date"] = int(self.edit_date)
        if self.thread_id:
            message["message_thread_id"] = self.thread_id
        if self.topic_id:
            message["is_topic_message"] = True
        if with_reply and self.reply_to and not self.reply_to.deleted:
            message["reply_to_message"] = self.reply_to.to_json(with_reply=False)
        return message

    def _content(self) -> Json:
        content = self.file.to_json() if self.file else {}
        if self.text:
            content["caption" if self.file else "text"] = self.text
        if self.entities:
            content["caption_entities" if self.file else "entities"] = self.entities
        if self.keyboard:
            rows = [[button.to_json() for button in row] for row in self.keyboard]
            content["reply_markup"] = {"inline_keyboard": rows}
        return content

    def __repr__(self) -> str:
        topic = f" in topic {self.topic_id}" if self.topic_id else ""
        file = f"({self.file.kind}) " if self.file else ""
        text = self.text or " ".join(self.extra)
        lines = f"#{self.id} {self.sender.name}{topic}: {file}{text}".splitlines()
        lines += [" ".join(f"[{button.label}]" for button in row) for row in self.keyboard]
        return "\n    ".join(lines)
