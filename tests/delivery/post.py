"""A real outbox whose errands go to the stand-in's flood limits, with no HTTP between."""

import asyncio
from typing import NamedTuple

from telegram.error import RetryAfter

from tests.delivery.timeless import now
from tgbot.delivery.errand import Errand
from tgbot.delivery.outbox import Outbox
from tgbot.metrics import Metrics
from tgbot.place import Place
from tgbot.playground.standin import TELEGRAM_LIMITS
from tgbot.playground.standin.errors import Refused
from tgbot.playground.standin.flood import Flood
from tgbot.settings import Settings


class Arrival(NamedTuple):
    at: float
    chat: int
    name: str


class Post:
    """`travel` gives the seconds that each leg of a call takes."""

    def __init__(self, limits=TELEGRAM_LIMITS, travel=lambda: 0.025, **settings):
        self.outbox = Outbox(Settings.model_construct(**settings), Metrics(), None)
        self.arrivals = []
        self.flood_waits = 0
        self.finished = []
        self._limits = limits
        self._travel = travel
        self._flood = Flood()

    def send(self, chat, urgency, name="", *, key=None, failures=()):
        """`failures` are the errors that its first calls meet."""
        letter = _Letter(self, Place(chat), key, name, list(failures))
        self.outbox.post(letter, urgency)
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
            self._flood.admit(self._limits, letter.place.chat_id, now())
            self.arrivals.append(Arrival(now(), letter.place.chat_id, letter.name))
        except Refused as refused:
            self.flood_waits += 1
            raise RetryAfter(refused.error.parameters["retry_after"]) from None
        finally:
            await asyncio.sleep(self._travel())


class _Letter(Errand):
    def __init__(self, post, place, key, name, failures):
        super().__init__(place, key)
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
