"""Waiting for the bot, without polling: for a condition to hold, or for a tap's answer."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from tgbot.playground.standin.messages import Message
from tgbot.playground.standin.params import Json

T = TypeVar("T")


class Waiters:
    def __init__(self) -> None:
        self._conditions: dict[asyncio.Future[Any], Callable[[], object]] = {}

    async def until(
        self, condition: Callable[[], T | None], within: float, describe: Callable[[], str]
    ) -> T:
        """The condition's first true value. A timeout says what there was instead."""
        if value := condition():
            return value
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._conditions[future] = condition
        try:
            async with asyncio.timeout(within):
                return await future
        except TimeoutError:
            raise TimeoutError(f"Still waiting after {within:g} s.\n{describe()}") from None
        finally:
            del self._conditions[future]

    def check(self) -> None:
        for future, condition in list(self._conditions.items()):
            if future.done():
                continue
            try:
                if value := condition():
                    future.set_result(value)
            except Exception as error:  # It belongs to whoever waits, not to the bot's call.
                future.set_exception(error)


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
