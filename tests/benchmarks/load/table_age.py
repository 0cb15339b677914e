"""How old the group's table is: the time since the oldest move that it does not show, or else 0.

The p95 is weighted by time, from the first screen of a deal to the tap that ends the round. The
deal counts as the round's first move. A refresh is taken to show every move up to the latest one,
already tapped, that left the top card which it shows. So it gets the benefit of the doubt for a
draw or a pass that was tapped while it was on its way.
"""

import time
from bisect import bisect_left
from typing import NamedTuple

from tests.benchmarks.load.screens import Top

STEPS_A_SECOND = 100
LONGEST_SECONDS = 3600


class Move(NamedTuple):
    at: float
    top: Top


class Lag(NamedTuple):
    """A stretch of time in which a table grew older."""

    first_age: float
    last_age: float


class TableAge:
    def __init__(self, stopwatch):
        self._stopwatch = stopwatch
        self._is_in_play = False
        self._unshown = []
        self._counted_at = time.monotonic()

    def note_move(self, top):
        """None for the move that ends the round."""
        self.add_up()
        self._is_in_play = top is not None
        self._unshown = [*self._unshown, Move(self._counted_at, top)] if top else []

    def see(self, top):
        self.add_up()
        while any(move.top == top for move in self._unshown):
            del self._unshown[0]

    def add_up(self):
        since, self._counted_at = self._counted_at, time.monotonic()
        start, seconds = self._stopwatch.measured_part(since, self._counted_at)
        if not (self._is_in_play and seconds):
            return
        self._stopwatch.counts["seconds in play"] += seconds
        if self._unshown:
            age = start - self._unshown[0].at
            self._stopwatch.table_lags.append(Lag(age, age + seconds))


def figures(stopwatch):
    in_play = stopwatch.counts["seconds in play"]

    def is_rarely_older(steps):
        age = steps / STEPS_A_SECOND
        older = sum(max(0, lag.last_age - max(lag.first_age, age)) for lag in stopwatch.table_lags)
        return older <= 0.05 * in_play

    steps = bisect_left(range(LONGEST_SECONDS * STEPS_A_SECOND), True, key=is_rarely_older)
    longest = max((lag.last_age for lag in stopwatch.table_lags), default=0)
    ages = {"table's age, p95 (s)": steps / STEPS_A_SECOND, "table's age, longest (s)": longest}
    return ages if in_play else {}
