"""A real outbox whose calls go to the stand-in's flood limits, with no HTTP between."""

import asyncio
from typing import NamedTuple

from telegram.error import RetryAfter

from tests.chat.delivery.timeless import now
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.outgoing import Address, Outgoing
from tgbot.playground.standin import TELEGRAM_LIMITS
from tgbot.playground.standin.errors import Refused
from tgbot.playground.standin.flood import Flood
from tgbot.server.metrics import Metrics
from tgbot.server.settings import Settings


class Arrival(NamedTuple):
    at: float
    chat: int
    name: str


class Post:
    """`travel` gives the seconds that each leg of a call takes."""

    def __init__(self, limits=TELEGRAM_LIMITS, travel=lambda: 0.025, chat_changed=None, **settings):
        self.outbox = Outbox(
            Settings.model_construct(**{"global_per_second": 30} | settings),
            Metrics().flood_waits,
            chat_changed,
        )
        self.arrivals = []
        self.flood_waits = 0
        self.finished = []
        self.limits = limits
        self._travel = travel
        self._flood = Flood()

    def send(self, chat, need, name="", *, key=None, failures=()):
        """`failures` are the errors that its first calls meet."""
        letter = _Letter(self, Address(chat), key, name, list(failures))
        self.outbox.post(letter, need)
        return letter

    async def emptied(self):
        while not self.outbox.queue.is_empty():  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    @property
    def names(self):
        return [one.name for one in self.arrivals]

    def times(self, *, chat=None, name=None):
        return [
            one.at for one in self.arrivals if chat in (None, one.chat) and name in (None, one.name)
        ]

    async def carry(self, letter):
        await asyncio.sleep(self._travel())
        try:
            if letter.failures:
                raise letter.failures.pop(0)
            self._flood.admit(self.limits, letter.address.chat_id, now())
            self.arrivals.append(Arrival(now(), letter.address.chat_id, letter.name))
        except Refused as refused:
            self.flood_waits += 1
            raise RetryAfter(refused.error.parameters["retry_after"]) from None
        finally:
            await asyncio.sleep(self._travel())


class _Letter(Outgoing):
    def __init__(self, post, address, key, name, failures):
        super().__init__(address, key)
        self.name = name
        self.failures = failures
        self._post = post

    def call(self):
        return lambda: self._post.carry(self)

    def finished(self):
        self._post.finished.append(self.name)


def most_in_any(seconds, times):
    first, most = 0, 0
    for last, at in enumerate(times):
        while times[first] <= at - seconds:
            first += 1
        most = max(most, last - first + 1)
    return most
