"""The one guard that makes a double tap one tap, on every screen of the chats."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf

from cachetools import TTLCache

# A screen that is drawn later than this after a tap is no longer taken for that tap's doing.
REMEMBERED_SECONDS = 3.0
REMEMBERED_CHATS = 50_000


@dataclass(slots=True)
class Touch:
    """A tap, on the screen as its person saw it."""

    message_id: int
    data: str
    # What each of the message's buttons carries, row by row.
    keyboard: list[list[str]]
    at: float = -inf
    # When its chat first changed afterwards.
    redrawn_at: float = -inf
    # The id of the lowest message that has changed since. Those below it have not moved.
    lowest_changed: float = -inf
    toast: str | None = None

    def place_of(self, data: str) -> tuple[int, int, int] | None:
        """Rows are counted from the bottom, where a chat is anchored."""
        rows = enumerate(reversed(self.keyboard))
        return next(((up, row.index(data), len(row)) for up, row in rows if data in row), None)


class DoubleTaps:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._remembered = max(seconds, REMEMBERED_SECONDS)
        # Each person's last tap that counted, by chat and person.
        self._last: TTLCache[int, dict[int, Touch]] = TTLCache(
            REMEMBERED_CHATS, self._remembered, lambda: time.monotonic()
        )

    def first_half_of(self, chat_id: int, person_id: int, touch: Touch) -> Touch | None:
        """The tap that this one only repeats. None if it counts. Call it as the tap arrives."""
        if not self._seconds:
            return None
        touch.at, recent = time.monotonic(), self._recent(chat_id)
        if (first := recent.get(person_id)) and touch.at - _since(first, touch) < self._seconds:
            return first
        self._last[chat_id] = recent | {person_id: touch}
        return None

    @contextmanager
    def redrawing(self, chat_id: int, message_id: float = inf) -> Iterator[None]:
        """Around a call that edits that message, or sends one: it may show at any moment."""
        causes = []
        for touch in self._recent(chat_id).values():
            touch.lowest_changed = max(touch.lowest_changed, message_id)
            if touch.redrawn_at == -inf:
                touch.redrawn_at = time.monotonic()
                causes.append(touch)
        yield
        for touch in causes:
            touch.redrawn_at = time.monotonic()

    def _recent(self, chat_id: int) -> dict[int, Touch]:
        oldest = time.monotonic() - self._remembered
        return {one: it for one, it in self._last.get(chat_id, {}).items() if it.at > oldest}


def _since(first: Touch, second: Touch) -> float:
    """When the first tap put the second one's button under the thumb. Never, if it did not."""
    if second.message_id == first.message_id:
        if second.data == first.data:
            return first.at
        if second.place_of(second.data) == first.place_of(second.data):
            return -inf
    return first.redrawn_at if second.message_id <= first.lowest_changed else -inf
