"""Finding out how many calls a second Telegram takes from this bot, over all chats."""

import logging
from collections import deque
from collections.abc import Callable

from tgbot.chat.delivery.budget import ChatBudget

log = logging.getLogger(__name__)

# What Telegram publishes, though only for broadcasts.
FIRST_RATE = 30.0
LOWEST_RATE = 10.0
RISE, FALL = 1.3, 0.85
# Calls are counted over this long, and the rate changes no more often.
WINDOW_SECONDS = 2.0
# The rate rises only while at least this share of it is in use.
IN_USE = 0.65
# Replies come in bunches, so a window can count a few more calls than Telegram took in that time.
TRUSTED_SHARE = 0.95
# A 429 from this many quiet chats within this long is no fault of any one of them.
MANY_CHATS, SUSPICION_SECONDS = 3, 5.0
FIRST_REST_SECONDS, LONGEST_REST_SECONDS = 300.0, 3600.0
REST_AFTER_LAG_SECONDS = 10.0


class RateFinder:
    def __init__(self, cap: float | None, set_rate: Callable[[float], None], now: float) -> None:
        """If the host has set a cap, that is the rate, and nothing changes it."""
        self.rate = cap or FIRST_RATE
        # The most that has been carried with no complaint.
        self.proven = self.rate
        self._is_fixed = cap is not None
        self._set_rate = set_rate
        self._answered: deque[float] = deque()
        self._suspects: dict[ChatBudget, float] = {}
        self._steady_from = now + WINDOW_SECONDS
        self._fell_until = self._rests_until = now
        self._rest = FIRST_REST_SECONDS

    def accepted(self, now: float, *, is_backed_up: bool) -> None:
        if self._is_fixed:
            return
        self._answered.append(now)
        carried = self._carried(now)
        may_rise = now >= max(self._steady_from, self._rests_until)
        if may_rise and is_backed_up and carried >= IN_USE * self.rate:
            self.proven = max(self.proven, min(TRUSTED_SHARE * carried, self.rate))
            self._change(RISE * self.rate, now)

    def refused(self, chat: ChatBudget, now: float) -> None:
        """A 429. If the overall limit is to blame, the chats that met it are not slowed down."""
        if self._is_fixed or chat.is_busy(now):
            return
        self._steady_from = max(self._steady_from, now + WINDOW_SECONDS)
        recent = {one: at for one, at in self._suspects.items() if now - at < SUSPICION_SECONDS}
        self._suspects = recent | {chat: now}
        if now < self._fell_until or (len(self._suspects) >= MANY_CHATS and self._falls_back(now)):
            for suspect in self._suspects:
                suspect.end_slowdown()
            self._suspects.clear()

    def lagged(self, now: float) -> None:
        """The process cannot keep up, whatever Telegram would take."""
        if not self._is_fixed and self.rate > FIRST_RATE and now >= self._fell_until:
            self._fall_to(max(FIRST_RATE, FALL * min(self.rate, self.proven)), now)
            self._rests_until = max(self._rests_until, now + REST_AFTER_LAG_SECONDS)

    def _falls_back(self, now: float) -> bool:
        if self.rate > self.proven == FIRST_RATE:
            # Exactly this rate, since the number of tables allowed depends on it.
            self._fall_to(FIRST_RATE, now)
        elif self.rate > self.proven:
            self._fall_to(max(self.proven, TRUSTED_SHARE * self._carried(now)), now)
        elif self._carried(now) >= LOWEST_RATE:
            self._fall_to(max(LOWEST_RATE, FALL * self.rate), now)
        else:
            return False
        if now >= self._rests_until:
            self._rests_until = now + self._rest
            self._rest = min(2 * self._rest, LONGEST_REST_SECONDS)
        log.info("Telegram takes about %d calls a second", self.rate)
        return True

    def _fall_to(self, rate: float, now: float) -> None:
        self.proven = rate
        # Calls made at the old rate are still being answered.
        self._fell_until = now + WINDOW_SECONDS
        self._change(rate, now)

    def _change(self, rate: float, now: float) -> None:
        self.rate, self._steady_from = rate, now + WINDOW_SECONDS
        self._set_rate(rate)

    def _carried(self, now: float) -> float:
        while self._answered and self._answered[0] <= now - WINDOW_SECONDS:
            self._answered.popleft()
        return len(self._answered) / WINDOW_SECONDS
