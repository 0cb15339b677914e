"""Flood limits on sends, edits and changes to the bot's profile."""

import math
from collections import defaultdict, deque
from dataclasses import dataclass

from tgbot.playground.standin.errors import Refused, too_many_requests


@dataclass(frozen=True)
class FloodLimits:
    """None is no limit. A count per minute or overall holds in any window of that length."""

    group_per_minute: int | None = None
    private_per_second: float | None = None
    private_burst: int = 3
    private_per_minute: int | None = None
    overall_per_second: int | None = None


TELEGRAM_LIMITS = FloodLimits(group_per_minute=20, private_per_second=1, overall_per_second=30)


class Flood:
    def __init__(self) -> None:
        self._overall: deque[float] = deque()
        self._by_chat: defaultdict[int, deque[float]] = defaultdict(deque)
        # A token bucket in one number: when it will be full again.
        self._full_at: dict[int, float] = {}

    def admit(self, limits: FloodLimits, chat_id: int, now: float) -> None:
        """Count a call, or refuse it. A refused call uses up nothing."""
        private = chat_id > 0
        per_minute = limits.private_per_minute if private else limits.group_per_minute
        interval = 1 / limits.private_per_second if private and limits.private_per_second else 0
        full_at = max(self._full_at.get(chat_id, now), now) if interval else now
        wait = max(
            _wait(self._overall, limits.overall_per_second, since=now - 1),
            _wait(self._by_chat[chat_id], per_minute, since=now - 60),
            full_at - now - (limits.private_burst - 1) * interval,
        )
        if wait > 1e-9:
            raise Refused(too_many_requests(math.ceil(wait)))
        self._full_at[chat_id] = full_at + interval
        if limits.overall_per_second:
            self._overall.append(now)
        if per_minute:
            self._by_chat[chat_id].append(now)


def _wait(calls: deque[float], limit: int | None, since: float) -> float:
    while calls and calls[0] <= since:
        calls.popleft()
    return calls[-limit] - since if limit and len(calls) >= limit else 0
