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
        self._waits = defaultdict(set)
        self._is_open = False

    def open(self):
        self._is_open = True

    def close(self):
        self._is_open = False

    def count(self, what):
        self.counts[what] += self._is_open

    def begin(self, measure, since):
        wait = Wait(measure, since)
        if self._is_open:
            self._waits[measure].add(wait)
        return wait

    def forget(self, wait):
        self._waits[wait.measure].discard(wait)

    def is_waiting(self):
        return any(wait.seconds == math.inf for waits in self._waits.values() for wait in waits)

    def figures(self):
        figures = {}
        for measure, waits in sorted(self._waits.items()):
            if seconds := sorted(wait.seconds for wait in waits):
                figures[f"{measure}, count"] = len(seconds)
                for name, share in (("median", 0.5), ("p95", 0.95), ("longest", 1)):
                    figures[f"{measure}, {name} (s)"] = seconds[math.ceil(share * len(seconds)) - 1]
        return figures
