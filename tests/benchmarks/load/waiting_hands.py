"""The share of time in which the players who are not on turn see the true top card.

It is weighted by time, from the first screen of a deal to the tap that ends the round. The top card
changes at the tap that plays one, and the turn passes at each move's tap.
"""

import time
from collections import Counter


class WaitingHands:
    def __init__(self, people, stopwatch):
        self._stopwatch = stopwatch
        self._top = None
        self._shown = dict.fromkeys(people)
        self._counted_at = time.monotonic()
        # Whose turn it has been is known only afterwards, so until then all four are counted.
        self._turn_seconds = 0
        self._current_seconds = Counter()

    def set_top(self, top):
        """None while no round is in play."""
        self._count_time()
        self._top = top

    def see(self, person, top):
        self._count_time()
        self._shown[person] = top

    def add_up(self, on_turn):
        self._count_time()
        for person in self._shown.keys() - {on_turn}:
            self._stopwatch.counts["seconds waiting"] += self._turn_seconds
            self._stopwatch.counts["seconds current"] += self._current_seconds[person]
        self._turn_seconds = 0
        self._current_seconds.clear()

    def _count_time(self):
        since, self._counted_at = self._counted_at, time.monotonic()
        if self._top is None:
            return
        _, seconds = self._stopwatch.measured_part(since, self._counted_at)
        self._turn_seconds += seconds
        for person, top in self._shown.items():
            if top == self._top:
                self._current_seconds[person] += seconds


def figures(stopwatch):
    waiting, current = stopwatch.counts["seconds waiting"], stopwatch.counts["seconds current"]
    return {"waiting hands current (%)": 100 * current / waiting} if waiting else {}
