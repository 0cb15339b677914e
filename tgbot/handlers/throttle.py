"""How many commands and taps one person may send."""

import time
from collections import deque
from dataclasses import dataclass, field
from math import inf

from cachetools import TTLCache

MINUTE = 60.0


@dataclass(slots=True)
class _Record:
    accepted: deque[float] = field(default_factory=deque)
    warned_at: float = -inf


class Throttle:
    def __init__(self, per_minute: float) -> None:
        self._allowed = max(1, int(per_minute))
        self._window = max(MINUTE, MINUTE / per_minute)
        self._records: TTLCache[int, _Record] = TTLCache(50_000, self._window)

    def admits(self, sender: int) -> bool:
        now = time.monotonic()
        record = self._records[sender] = self._records.get(sender) or _Record()
        while record.accepted and record.accepted[0] <= now - self._window:
            record.accepted.popleft()
        if len(record.accepted) >= self._allowed:
            return False
        record.accepted.append(now)
        return True

    def should_warn(self, sender: int) -> bool:
        """Once a window: a warning for each command would be a flood of our own."""
        record, now = self._records[sender], time.monotonic()
        if now - record.warned_at < self._window:
            return False
        record.warned_at = now
        return True
