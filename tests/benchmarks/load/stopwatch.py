"""Waits, as people see them. One that never ends counts as infinite."""

import math
import time
from collections import Counter, defaultdict
from dataclasses import dataclass


@dataclass(eq=False)
class Wait:
    measure: str
    since: float
    seconds: float = math.inf

    def end(self):
        self.seconds = max(0, time.monotonic() - self.since)


class Stopwatch:
    """Keeps the waits that begin, and counts what happens, between `open` and `close`."""

    def __init__(self):
        self.counts = Counter()
        self.counts_ever = Counter()
        self.races = []
        self.table_lags = []
        self._waits = defaultdict(set)
        self._opened_at = self._closed_at = -math.inf

    @property
    def is_open(self):
        return self._closed_at == math.inf

    def open(self):
        for kept in (self.counts, self.races, self.table_lags, self._waits):
            kept.clear()
        self._opened_at, self._closed_at = time.monotonic(), math.inf

    def close(self):
        self._closed_at = time.monotonic()

    def measured_part(self, since, until):
        """The start and the length of what that stretch shares with the measuring."""
        start = max(since, self._opened_at)
        return start, max(0, min(until, self._closed_at) - start)

    def count(self, what):
        self.counts[what] += self.is_open
        self.counts_ever[what] += 1

    def begin(self, measure, since):
        wait = Wait(measure, since)
        if self.is_open:
            self._waits[measure].add(wait)
        return wait

    def forget(self, wait):
        self._waits[wait.measure].discard(wait)

    def is_waiting(self):
        return any(race.is_awaited for race in self.races) or any(
            wait.seconds == math.inf for waits in self._waits.values() for wait in waits
        )

    def figures(self):
        figures = {}
        for measure, waits in sorted(self._waits.items()):
            if seconds := sorted(wait.seconds for wait in waits):
                figures[f"{measure}, count"] = len(seconds)
                for name, share in (("median", 0.5), ("p95", 0.95), ("longest", 1)):
                    figures[f"{measure}, {name} (s)"] = seconds[math.ceil(share * len(seconds)) - 1]
        return figures
