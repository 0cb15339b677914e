"""One chat's share of the queue."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from tgbot.chat.delivery.budget import ChatBudget
from tgbot.chat.delivery.needs import Need, Priority
from tgbot.chat.delivery.waiting import Waiting

# However much else its group is owed, that never puts a table further behind than this.
MOST_BEHIND_SECONDS = 19.0
_OF_A_TABLE = frozenset({Need.TABLE, Need.NEW_PAGE, Need.ALERT})


@dataclass(slots=True, eq=False)
class ChatQueue:
    """What one chat is owed. One call is under way at most, so its messages keep their order."""

    id: int
    budget: ChatBudget
    waiting: dict[Hashable, Waiting] = field(default_factory=dict)
    busy: bool = False
    # Its place in a line. Its other tickets there are void, and skipped when they come up.
    ticket: "Ticket | None" = None
    alarm: asyncio.TimerHandle | None = None
    failed_at: float = -inf

    def first(self) -> Waiting:
        return min(self.waiting.values(), key=lambda waiting: waiting.rank)

    def next_to_go(self, now: float) -> Waiting:
        """The first, unless a table cannot afford to let it pass."""
        tables, gap = self._tables(), self.budget.gap
        waits = (now - one.since + calls * gap for calls, one in enumerate(tables, 1))
        return tables[0] if max(waits, default=0) > MOST_BEHIND_SECONDS else self.first()

    def keeps_one(self, first: Waiting) -> bool:
        """Whether a call is saved for something more pressing. Three tables need them all."""
        return first.priority is Priority.BACKGROUND and len(self._tables()) < 3

    def _tables(self) -> list[Waiting]:
        tables = (one for one in self.waiting.values() if not _OF_A_TABLE.isdisjoint(one.dues))
        return sorted(tables, key=lambda waiting: waiting.since) if len(self.waiting) > 1 else []


class Ticket(NamedTuple):
    can_wait: bool
    due: float
    number: int
    chat: ChatQueue
