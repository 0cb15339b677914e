"""When the people at one table tap."""

import asyncio
import time

REACTION_SECONDS = 1.0
# These people may tap the instant that a screen comes. The guard does its work, and lets them by.
NEVER_A_DOUBLE_TAP = {"MAUMAU_DOUBLE_TAP_SECONDS": "0.000001"}


class Rhythm:
    def __init__(self, pace, phase, rng):
        """A move every `pace` seconds. `phase`, from 0 to 1, sets the tables apart."""
        self._pace = pace
        self._rng = rng
        self._due = time.monotonic() + phase * pace

    async def react(self):
        """Before a tap in a lobby or on a result."""
        await asyncio.sleep(min(REACTION_SECONDS, self._pace))


class Even(Rhythm):
    """On the table's own beat, which is missed if nobody has a move to make by then."""

    async def next_move(self):
        now = time.monotonic()
        while self._due < now:
            self._due += self._pace
        await asyncio.sleep(self._due - now)
        self._due += self._pace


class Uneven(Rhythm):
    """From a quarter of the pace to seven quarters after the last move, so moves bunch."""

    async def next_move(self):
        await asyncio.sleep(self._due - time.monotonic())
        self._due = time.monotonic() + self._pace * self._rng.uniform(0.25, 1.75)
