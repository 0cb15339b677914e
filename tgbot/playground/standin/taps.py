"""A press of a callback button, and the bot's answer to it."""

from __future__ import annotations

import time
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any

from tgbot.playground.standin.messages import Message
from tgbot.playground.standin.params import Json
from tgbot.playground.standin.waiting import Waiters


@dataclass(frozen=True, slots=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str | None = None
    at: float = field(default_factory=time.monotonic, compare=False)


@dataclass(eq=False)
class Tap:
    """Already on its way to the bot. Await it for the answer."""

    message: Message
    data: str
    update: Json
    patience: float
    answer: Answer | None = None
    at: float = field(default_factory=time.monotonic)
    _waiters: Waiters = field(default_factory=Waiters)

    def resolve(self, answer: Answer) -> None:
        self.answer = answer
        self._waiters.check()

    async def answered(self, within: float | None = None) -> Answer:
        return await self._waiters.until(
            lambda: self.answer,
            within or self.patience,
            lambda: f"No answer to the tap {self.data!r} in {self.message.chat.transcript()}",
        )

    def __await__(self) -> Generator[Any, None, Answer]:
        return self.answered().__await__()
