"""Which errand goes next, within each chat's budget and the overall one."""

import asyncio
import heapq
import itertools
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from cachetools import TTLCache

from tgbot.delivery.budget import ChatBudget, OverallBudget
from tgbot.delivery.errand import Errand, Urgency
from tgbot.settings import Settings

# Even when turns and openings fill the budget, one call in this many goes to something overdue.
FAIR_SHARE = 15
# Tidying that found no spare call before it was due stands back, until it is this old.
TIDYING_AT_THE_LATEST_SECONDS = 300
BUDGET_MEMORY_SECONDS = 120


@dataclass(slots=True)
class Waiting:
    errand: Errand
    urgency: Urgency
    since: float
    due: float
    failures: int = 0
    # Of the failures, those after which the errand has changed its call.
    mends: int = 0

    @property
    def rank(self) -> tuple[bool, float]:
        return self.urgency.can_wait, self.due

    def succeed(self, earlier: "Waiting") -> None:
        """Take the place of an earlier request for the same thing, which loses nothing by it."""
        self.since = min(self.since, earlier.since)
        has_eased = self.urgency > earlier.urgency
        self.due = self.since + self.urgency if has_eased else min(self.due, earlier.due)

    def stands_back(self, now: float) -> bool:
        latest = self.since + TIDYING_AT_THE_LATEST_SECONDS
        if self.urgency is Urgency.TIDYING and self.due <= now < latest:
            self.due = latest
            return True
        return False


@dataclass(slots=True, eq=False)
class ChatQueue:
    """One chat's errands. It has one call under way at most, so its messages keep their order."""

    id: int
    budget: ChatBudget
    waiting: dict[Hashable, Waiting] = field(default_factory=dict)
    busy: bool = False
    # Its place in a line. Its other tickets there are void, and skipped when they come up.
    ticket: "Ticket | None" = None
    alarm: asyncio.TimerHandle | None = None

    def first(self) -> Waiting:
        return min(self.waiting.values(), key=lambda waiting: waiting.rank)


class Ticket(NamedTuple):
    can_wait: bool
    due: float
    number: int
    chat: ChatQueue


class Queue:
    """Hands each errand to `serve` when its time has come. That must `release` the chat after."""

    def __init__(self, settings: Settings, serve: Callable[[ChatQueue, Waiting], None]) -> None:
        self.overall = OverallBudget(settings.global_per_second, self._wake)
        self._settings = settings
        self._serve = serve
        self._loop = asyncio.get_running_loop()
        self._chats: dict[int, ChatQueue] = {}
        self._idle_budgets: TTLCache[int, ChatBudget] = TTLCache(
            50_000, BUDGET_MEMORY_SECONDS, self._loop.time
        )
        self._turns: list[Ticket] = []
        self._others: list[Ticket] = []
        self._numbers = itertools.count()
        self._turns_in_a_row = 0
        self._pumping: asyncio.Handle | None = None
        self._pacing: asyncio.TimerHandle | None = None

    def add(self, waiting: Waiting) -> None:
        chat = self._chat(waiting.errand.place.chat_id)
        if earlier := chat.waiting.get(waiting.errand.key):
            waiting.succeed(earlier)
        chat.waiting[waiting.errand.key] = waiting
        self._line_up(chat)

    def release(self, chat: ChatQueue) -> None:
        chat.busy = False
        self._line_up(chat)

    def length(self, chat_id: int) -> int:
        return len(self._chats[chat_id].waiting) if chat_id in self._chats else 0

    def is_empty(self) -> bool:
        return not self._chats

    def oldest_age(self) -> float:
        now = self._loop.time()
        ages = (now - one.since for chat in self._chats.values() for one in chat.waiting.values())
        return max(ages, default=0)

    def _chat(self, chat_id: int) -> ChatQueue:
        if chat_id not in self._chats:
            settings = self._settings
            rate = settings.private_per_minute if chat_id > 0 else settings.group_per_minute
            budget = self._idle_budgets.pop(chat_id, None) or ChatBudget(rate, self._loop.time())
            self._chats[chat_id] = ChatQueue(chat_id, budget)
        return self._chats[chat_id]

    def _line_up(self, chat: ChatQueue) -> None:
        if chat.alarm:
            chat.alarm.cancel()
            chat.alarm = None
        if chat.busy:
            return
        if not chat.waiting:
            self._idle_budgets[chat.id] = self._chats.pop(chat.id).budget
            return
        first = chat.first()
        if wait := chat.budget.wait(self._loop.time(), keep_one=first.urgency >= Urgency.TABLE):
            chat.ticket = None
            chat.alarm = self._loop.call_later(wait, self._line_up, chat)
        elif chat.ticket is None or chat.ticket[:2] != first.rank:
            chat.ticket = Ticket(*first.rank, next(self._numbers), chat)
            heapq.heappush(self._others if chat.ticket.can_wait else self._turns, chat.ticket)
            self._wake()

    def _wake(self) -> None:
        # Not at once: a move makes several screens stale, and the most urgent must go first.
        self._pumping = self._pumping or self._loop.call_soon(self._pump)

    def _pump(self) -> None:
        self._pumping = None
        while self.overall.free and (line := self._next_line()):
            chat = heapq.heappop(line).chat
            waiting, chat.ticket = chat.first(), None
            if waiting.stands_back(self._loop.time()):
                self._line_up(chat)
                continue
            del chat.waiting[waiting.errand.key]
            chat.busy = True
            self._turns_in_a_row = self._turns_in_a_row + 1 if line is self._turns else 0
            self._serve(chat, waiting)

    def _next_line(self) -> list[Ticket] | None:
        for line in (self._turns, self._others):
            while line and line[0] is not line[0].chat.ticket:
                heapq.heappop(line)
        if not self._others:
            return self._turns
        until_due = self._others[0].due - self._loop.time()
        if self._turns:
            is_owed = until_due <= 0 and self._turns_in_a_row >= FAIR_SHARE
            return self._others if is_owed else self._turns
        wait = max(self.overall.pace_wait(), 0 if self.overall.has_plenty else until_due)
        if wait <= 0:
            return self._others
        if self._pacing:
            self._pacing.cancel()
        self._pacing = self._loop.call_later(wait, self._wake)
        return None
