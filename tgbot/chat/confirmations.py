"""Questions with a Yes and a Cancel. The first answer stands, and a later tap is told of it.

The outcomes are remembered because a question keeps its buttons until its edit is delivered.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import TTLCache

from tgbot.chat.buttons import Press
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.requests import Answer, Tap
from tgbot.chat.screen import Screen

# A Yes that has scrolled away must not go on working.
CONFIRM_SECONDS = 600
REMEMBERED_OUTCOMES = 10_000


class Confirmations:
    def __init__(self) -> None:
        self._outcomes: TTLCache[MessageRef, str] = TTLCache(REMEMBERED_OUTCOMES, CONFIRM_SECONDS)
        self._locks: WeakValueDictionary[MessageRef, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def answering(self, tap: Tap[Press]) -> AsyncIterator[str | None]:
        """Lets in one answer at a time, and gives it the catalogue key of any earlier outcome."""
        async with self._locks.setdefault(tap.message, asyncio.Lock()):
            yield self._outcomes.get(tap.message)

    def settle(self, tap: Tap[Press], outcome: str, screen: Screen) -> None:
        if tap.is_on_its_message:
            self._outcomes[tap.message] = outcome
            tap.rewrite(screen)

    async def cancel(self, tap: Tap[Press], *, if_gone: str) -> Answer:
        """`if_gone` is the toast for a tap whose message no longer holds the question."""
        async with self.answering(tap) as outcome:
            if outcome or not tap.is_on_its_message:
                return tap.toast(outcome or if_gone)
            self.settle(tap, "cancelled", Screen(tap.own_say("cancelled")))
            return tap.toast("cancelled")


def is_in_time(tap: Tap[Press], asked_at: int) -> bool:
    return tap.is_on_its_message and 0 <= tap.at - asked_at <= CONFIRM_SECONDS
