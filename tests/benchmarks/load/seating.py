"""How a party gets a table. Told that the bot is full, it tries again when it was told to."""

import asyncio
import time
from functools import partial

from tests.benchmarks.load.screens import PATIENCE_SECONDS

FULL = "is full"
RETRY_SECONDS = (120, 180)


class Seating:
    def __init__(self, people, screens, stopwatch, rng):
        self._opener, *self._others = people
        self._screens = screens
        self._group = screens.group
        self._stopwatch = stopwatch
        self._rng = rng
        self._lobby = None
        self._refusal = "refusal"

    async def open_lobby(self, rhythm):
        await self._get_lobby(self._say_play)
        for person in self._others:
            await rhythm.react()
            await self._tap(person, self._lobby, "Join")
        await self._start(rhythm)

    async def rematch(self, rhythm):
        await rhythm.react()
        await self._get_lobby(partial(self._tap_rematch, self._opener))
        for person in self._others:
            await rhythm.react()
            while not await self._is_let_in(partial(self._tap_rematch, person)):
                pass
        await self._start(rhythm)

    async def _get_lobby(self, ask):
        while not await self._is_let_in(ask, "lobby", [self._new_lobby]):
            pass
        self._lobby = await self._screens.until(self._new_lobby)

    async def _start(self, rhythm):
        await rhythm.react()
        while not await self._is_let_in(self._tap_start, "deal", self._screens.deal(1)):
            if self._group.find(button="Start") is not self._lobby:
                await self.open_lobby(rhythm)
                return

    async def _is_let_in(self, ask, measure=None, screens=()):
        """If not, it returns when it is time to try again.

        A request that is never answered is an endless wait both for the screens and for a refusal.
        """
        wait = measure and self._screens.expect(measure, time.monotonic(), screens)
        refusal = self._stopwatch.begin(self._refusal, time.monotonic())
        if FULL not in await ask():
            self._stopwatch.forget(refusal)
            return True
        refusal.end()
        self._refusal = "repeated refusal"
        self._stopwatch.count("refused")
        if wait:
            self._screens.forget(wait)
        await asyncio.sleep(self._rng.uniform(*RETRY_SECONDS))
        return False

    async def _say_play(self):
        """Returns the reply, if there is no lobby."""
        sent = self._opener.say("/play", to=self._group)
        refusal = partial(self._group.find, FULL, after=sent)
        await self._screens.until(lambda: self._new_lobby() or refusal())
        return "" if self._new_lobby() else refusal().text

    async def _tap_rematch(self, person):
        return await self._tap(person, self._screens.results[person.chat], "Rematch")

    async def _tap_start(self):
        return await self._tap(self._opener, self._lobby, "Start")

    async def _tap(self, person, message, label):
        """Returns the toast."""
        answer = await person.tap(message, label).answered(PATIENCE_SECONDS)
        if answer.url:
            sent = person.follow(answer.url)
            await self._screens.until(lambda: person.chat.find(after=sent))
        return answer.text

    def _new_lobby(self):
        return self._group.find(button="Start", after=self._lobby)
