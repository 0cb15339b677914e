"""One chat's share of the queue."""

import asyncio
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from tgbot.chat.delivery.budget import ChatBudget
from tgbot.chat.delivery.needs import TERMS, Need, Priority
from tgbot.chat.delivery.outgoing import Outgoing

# Tidying that is overdue gives way to other calls, until it is this old.
TIDYING_AT_THE_LATEST_SECONDS = 300
# A group's other calls may never put one of its tables further behind than this.
MOST_BEHIND_SECONDS = 19.0
_OF_A_TABLE = frozenset({Need.TABLE, Need.NEW_PAGE, Need.ALERT})


class Waiting:
    def __init__(self, outgoing: Outgoing, needs: Iterable[Need], now: float) -> None:
        self.outgoing = outgoing
        self.since = now
        self.failures = 0
        # How many of the failures were refusals, after which a different call is tried.
        self.fallbacks = 0
        self._owe({need: now + TERMS[need].due_in_seconds for need in needs})

    @property
    def rank(self) -> tuple[bool, float]:
        return self.priority is not Priority.FIRST, self.due

    def covers(self, outgoing: Outgoing, needs: Iterable[Need]) -> bool:
        """Whether posting the same thing again, with those needs, would change nothing."""
        is_lasting = self.priority is Priority.BACKGROUND
        return is_lasting and outgoing is self.outgoing and all(one in self.dues for one in needs)

    def take_over_from(self, earlier: "Waiting") -> None:
        """Replace an earlier request for the same thing, and keep its age and its deadlines."""
        self.since = min(self.since, earlier.since)
        still_owed = {
            need: due
            for need, due in earlier.dues.items()
            if need in self.dues or not TERMS[need].lapses
        }
        self._owe(self.dues | still_owed)

    def gives_way(self, now: float) -> bool:
        """Lower the urgency of overdue tidying or an overdue refusal. Returns whether it did."""
        latest = self.since + TIDYING_AT_THE_LATEST_SECONDS
        if self.dues.keys() == {Need.TIDYING} and self.due <= now < latest:
            self._owe({Need.TIDYING: latest})
        elif self.dues.keys() == {Need.REFUSAL} and self.due <= now:
            # Refusals go first, so a crowd of overdue ones would hold up every running table.
            self._owe({Need.REPLY: self.due})
        else:
            return False
        return True

    def _owe(self, dues: dict[Need, float]) -> None:
        self.dues = dues
        self.priority = min(TERMS[need].priority for need in dues)
        # Among those that go first, an old need that could wait is no reason to jump the line.
        self.due = min(
            due
            for need, due in dues.items()
            if self.priority is not Priority.FIRST or TERMS[need].priority is Priority.FIRST
        )


@dataclass(slots=True, eq=False)
class ChatQueue:
    """What one chat is owed. One call is under way at most, so its messages keep their order."""

    id: int
    budget: ChatBudget
    waiting: dict[Hashable, Waiting] = field(default_factory=dict)
    busy: bool = False
    # The chat's place in a line. Its older tickets are void, and skipped when they come up.
    ticket: "Ticket | None" = None
    alarm: asyncio.TimerHandle | None = None
    failed_at: float = -inf

    def first(self) -> Waiting:
        return min(self.waiting.values(), key=lambda waiting: waiting.rank)

    def next_to_go(self, now: float) -> Waiting:
        """The most urgent, unless that would put one of the chat's tables too far behind."""
        tables, gap = self._tables(), self.budget.gap
        waits = (now - one.since + calls * gap for calls, one in enumerate(tables, 1))
        return tables[0] if max(waits, default=0) > MOST_BEHIND_SECONDS else self.first()

    def keeps_one(self, first: Waiting) -> bool:
        """Whether to keep one call back for something urgent. With three tables, none can be."""
        return first.priority is Priority.BACKGROUND and len(self._tables()) < 3

    def _tables(self) -> list[Waiting]:
        tables = (one for one in self.waiting.values() if not _OF_A_TABLE.isdisjoint(one.dues))
        return sorted(tables, key=lambda waiting: waiting.since) if len(self.waiting) > 1 else []


class Ticket(NamedTuple):
    can_wait: bool
    due: float
    number: int
    chat: ChatQueue
