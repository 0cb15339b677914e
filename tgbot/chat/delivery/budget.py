"""How many calls may be made, and when.

Telegram counts a call when it arrives, some time between our sending it and its reply. Counting
ours from the reply therefore keeps within the limits whatever the network does.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from math import inf
from typing import NamedTuple, Protocol

BURST = 3
SLOWDOWN_SECONDS = 600.0
# An idle chat's budget is forgotten after this long, and any slowdown with it.
MEMORY_SECONDS = 120.0
# Just under the strictest rate that has been reported for any chat.
SAFE_PER_MINUTE = 19.0
# A longer flood wait than this comes from a limit by the minute, not by the second.
BRIEF_WAIT_SECONDS = 10.0

# A call still unanswered after this long is taken to have arrived.
ARRIVAL_SECONDS = 3.0
# A call is taken to need at least this share of the quickest recent round trip.
TRUSTED_SHARE = 0.8
ROUND_TRIPS_KEPT = 200
LONGEST_TRAVEL_SECONDS = 0.1
# Calls that can wait are spread evenly, in bursts of this long at most.
PACE_BURST_SECONDS = 0.05
# This share of the slots is kept for turns and for calls that are overdue.
RESERVED_SHARE = 0.04


class Rates(Protocol):
    """How many sends and edits the host's settings allow."""

    group_per_minute: float
    private_per_minute: float
    global_per_second: float | None


class ChatBudget:
    """A token bucket whose burst and refill together stay within the rate, in any minute."""

    def __init__(self, per_minute: float, now: float) -> None:
        self._usual = self._per_minute = per_minute
        self._tokens = self._burst
        self._counted_at = now
        self.held_until = 0.0
        self._slow_until = 0.0
        self._spent: deque[float] = deque(maxlen=int(SAFE_PER_MINUTE))

    def wait(self, now: float, *, keep_one: bool) -> float:
        """Seconds until a call may go; with `keep_one`, until another could follow it at once."""
        self._refill(now)
        needed = min(2 if keep_one else 1, self._burst)
        return max(self.held_until - now, (needed - self._tokens) / self._per_second, 0)

    def spend(self, now: float) -> None:
        self._refill(now)
        self._tokens -= 1
        self._spent.append(now)

    @property
    def gap(self) -> float:
        """Seconds between two calls, once the burst is used up."""
        return 1 / self._per_second

    @property
    def last_spent(self) -> float:
        return self._spent[-1] if self._spent else -inf

    def is_busy(self, now: float) -> bool:
        """Whether the chat has had enough calls of late to have met a limit of its own."""
        return len(self._spent) == self._spent.maxlen and self._spent[0] > now - 60

    def hold(self, now: float, seconds: float) -> None:
        self.held_until = max(self.held_until, now + seconds)

    def slow_down(self, now: float, flood_wait: float) -> None:
        """After a 429: this chat's real limit is lower than the one we were given."""
        self.hold(now, flood_wait)
        is_brief = flood_wait <= BRIEF_WAIT_SECONDS
        slower = max(self._usual / 3, SAFE_PER_MINUTE) if is_brief else SAFE_PER_MINUTE
        self._per_minute = min(self._per_minute, slower, self._usual * 0.75)
        self._slow_until = now + flood_wait + SLOWDOWN_SECONDS

    def end_slowdown(self) -> None:
        """For a 429 that turns out to have come from the overall limit."""
        self._slow_until = 0.0

    @property
    def _burst(self) -> float:
        return max(1, min(BURST, self._per_minute // 4), self._per_minute // 20)

    @property
    def _per_second(self) -> float:
        return max(self._per_minute - self._burst, self._per_minute / 2) / 60

    def _refill(self, now: float) -> None:
        if now >= self._slow_until:
            self._per_minute = self._usual
        self._tokens = min(self._burst, self._tokens + (now - self._counted_at) * self._per_second)
        self._counted_at = now


class Slot(NamedTuple):
    taken_at: float
    release: asyncio.TimerHandle


class OverallBudget:
    """So many slots, each free again one second after its call arrived."""

    def __init__(self, per_second: float, on_free: Callable[[], None]) -> None:
        # Below zero for a moment, after the rate has been lowered.
        self.free = self._slots = 0
        self.set_rate(per_second)
        self._on_free = on_free
        self._paced_until = 0.0
        self._round_trips = deque([0.0], maxlen=ROUND_TRIPS_KEPT)
        self._loop = asyncio.get_running_loop()

    def set_rate(self, per_second: float) -> None:
        slots = max(1, int(per_second))
        self.free, self._slots = self.free + slots - self._slots, slots
        self._reserve = int(slots * RESERVED_SHARE)
        self._window = max(1, 1 / per_second)
        self._gap = self._window / slots

    @property
    def has_plenty(self) -> bool:
        """Whether one more call would still leave room for a bunch of turns."""
        return self.free > self._reserve

    def pace_wait(self) -> float:
        """Seconds until a call that can wait may go. A rush of them would block the urgent ones."""
        return self._paced_until - PACE_BURST_SECONDS - self._loop.time()

    def take(self) -> Slot:
        now = self._loop.time()
        self.free -= 1
        self._paced_until = min(max(self._paced_until, now) + self._gap, now + self._window)
        return Slot(now, self._loop.call_later(ARRIVAL_SECONDS + self._window, self._release))

    def answered(self, slot: Slot) -> None:
        now = self._loop.time()
        self._round_trips.append(now - slot.taken_at)
        # The slot can be freed early by the time that this reply spent on its way back, and that
        # the next call will spend on its way there.
        travel = min(TRUSTED_SHARE * min(self._round_trips), LONGEST_TRAVEL_SECONDS)
        if now - slot.taken_at < ARRIVAL_SECONDS:
            slot.release.cancel()
            self._loop.call_later(self._window - travel, self._release)

    def _release(self) -> None:
        self.free += 1
        self._on_free()
