"""What the bot's side and the people's side of the stand-in share."""

from __future__ import annotations

import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import TYPE_CHECKING, Literal

from tgbot.playground.standin.apps import Apps
from tgbot.playground.standin.errors import CHAT_NOT_FOUND, Error, Refused
from tgbot.playground.standin.files import Files
from tgbot.playground.standin.messages import Message
from tgbot.playground.standin.params import Params
from tgbot.playground.standin.profile import Profile
from tgbot.playground.standin.updates import Updates, Webhook
from tgbot.playground.standin.users import User
from tgbot.playground.standin.waiting import Tap, Waiters

if TYPE_CHECKING:
    from tgbot.playground.standin.chats import Chat

# A tap can be answered for this long. Telegram publishes no figure.
ANSWER_SECONDS = 15.0


@dataclass(frozen=True, slots=True)
class Call:
    """A call from the bot, at the moment (`time.monotonic`) it took effect or was refused."""

    method: str
    params: Params
    error: Error | None
    at: float = field(default_factory=time.monotonic)

    @property
    def chat_id(self) -> int | None:
        return self.params.number("chat_id")


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["sent", "edited", "deleted"]
    message: Message
    at: float = field(default_factory=time.monotonic)


class Hub:
    def __init__(self, bot: User, token: str, history: int, patience: float) -> None:
        self.bot = bot
        self.history = history
        self.patience = patience
        self.chats: dict[int, Chat] = {}
        self.serials = count(1)
        self.updates = Updates()
        self.webhook = Webhook(self.updates)
        self.files = Files()
        self.profile = Profile()
        self.apps = Apps(token)
        self.waiters = Waiters()
        self.on_change: list[Callable[[Change], None]] = []
        self.open_taps: OrderedDict[str, Tap] = OrderedDict()

    def chat(self, params: Params) -> Chat:
        if not params.text("chat_id"):
            raise Refused("chat_id is empty")
        chat = self.chats.get(params.number("chat_id") or 0)
        if chat is None:
            raise Refused(CHAT_NOT_FOUND)
        return chat

    def announce(self, change: Change) -> None:
        for listener in self.on_change:
            listener(change)
        change.message.chat.waiters.check()
        self.waiters.check()

    def expire_taps(self) -> None:
        oldest = time.monotonic() - ANSWER_SECONDS
        while self.open_taps and next(iter(self.open_taps.values())).at < oldest:
            self.open_taps.popitem(last=False)
