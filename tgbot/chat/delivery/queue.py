"""Which call goes next, within each chat's budget and the overall one."""

import asyncio
import heapq
import itertools
from collections import deque
from collections.abc import Callable, Container

from cachetools import TTLCache

from tgbot.chat.delivery.budget import MEMORY_SECONDS, ChatBudget, OverallBudget, Rates
from tgbot.chat.delivery.chat_queue import ChatQueue, Ticket, Waiting
from tgbot.chat.delivery.needs import Need, Priority
from tgbot.chat.delivery.outgoing import Outgoing
from tgbot.chat.delivery.rate import FIRST_RATE

# A group's table goes before a waiting hand only once it has stood for this long.
TABLE_SECONDS = 11.5
HANDS_BETWEEN_TABLES = 1
HANDS_KEPT = 1000
# Even when turns and openings fill the budget, one call in this many goes to something overdue.
FAIR_SHARE = 15


class SurplusCalls:
    """Shares out the calls that nothing is due for: mostly to hands, which players watch.

    Each of these chats also has a ticket in the queue, so one that is passed over here is not lost.
    """

    def __init__(self) -> None:
        self._hands: deque[ChatQueue] = deque(maxlen=HANDS_KEPT)
        self._groups: dict[int, ChatQueue] = {}
        # When to look at each of those groups next, and its id.
        self._looks: list[tuple[float, int]] = []
        self._hands_since_table = 0

    def note(self, chat: ChatQueue, needs: Container[Need]) -> None:
        if Need.HAND in needs:
            self._hands.append(chat)
        elif Need.TABLE in needs:
            self._look_at(chat, chat.budget.last_spent + TABLE_SECONDS)

    def best_use(self, now: float) -> ChatQueue | None:
        if self._hands_since_table >= HANDS_BETWEEN_TABLES and (group := self._old_table(now)):
            self._hands_since_table = 0
            return group
        # The newest goes first: when not all can be served, it stays correct for longest.
        while self._hands:
            if (chat := self._hands.pop()).ticket and Need.HAND in chat.first().dues:
                self._hands_since_table += 1
                return chat
        return self._old_table(now)

    def _old_table(self, now: float) -> ChatQueue | None:
        while self._looks and self._looks[0][0] <= now:
            chat = self._groups.pop(heapq.heappop(self._looks)[1])
            if not any(Need.TABLE in waiting.dues for waiting in chat.waiting.values()):
                continue
            if not (chat.ticket and Need.TABLE in chat.first().dues):
                self._look_at(chat, now + 1)  # Something else in that chat has to go first.
            if chat.ticket:
                return chat
        return None

    def _look_at(self, chat: ChatQueue, when: float) -> None:
        if chat.id not in self._groups:
            heapq.heappush(self._looks, (when, chat.id))
        self._groups[chat.id] = chat


class Queue:
    """Hands each request to `serve` when its time comes. `serve` must then `release` the chat."""

    def __init__(self, rates: Rates, serve: Callable[[ChatQueue, Waiting], None]) -> None:
        self.overall = OverallBudget(rates.global_per_second or FIRST_RATE, self._wake)
        self._rates = rates
        self._serve = serve
        self._loop = asyncio.get_running_loop()
        self._chats: dict[int, ChatQueue] = {}
        self._idle_budgets: TTLCache[int, ChatBudget] = TTLCache(
            50_000, MEMORY_SECONDS, self._loop.time
        )
        self._turns: list[Ticket] = []
        self._others: list[Ticket] = []
        self._surplus = SurplusCalls()
        self._numbers = itertools.count()
        self._turns_in_a_row = 0
        self._pumping: asyncio.Handle | None = None
        self._pacing: asyncio.TimerHandle | None = None

    def add(self, waiting: Waiting) -> None:
        chat = self._chat(waiting.outgoing.address.chat_id)
        self._surplus.note(chat, waiting.dues)
        if earlier := chat.waiting.get(waiting.outgoing.key):
            waiting.take_over_from(earlier)
        chat.waiting[waiting.outgoing.key] = waiting
        self._line_up(chat)

    def has_already(self, outgoing: Outgoing, needs: tuple[Need, ...]) -> bool:
        """Whether the same request is waiting already, as most are when calls are scarce."""
        chat = self._chats.get(outgoing.address.chat_id)
        earlier = chat.waiting.get(outgoing.key) if chat else None
        if not (chat and earlier and earlier.covers(outgoing, needs)):
            return False
        self._surplus.note(chat, needs)
        return True

    def release(self, chat: ChatQueue) -> None:
        chat.busy = False
        self._line_up(chat)

    def length(self, chat_id: int) -> int:
        return len(self._chats[chat_id].waiting) if chat_id in self._chats else 0

    def held_for(self, chat_id: int) -> float:
        return self._chats[chat_id].budget.held_until - self._loop.time()

    def is_empty(self) -> bool:
        return not self._chats

    @property
    def is_backed_up(self) -> bool:
        """Whether only the overall rate keeps some call from going now."""
        return bool(self._turns or self._others)

    def oldest_age(self) -> float:
        now = self._loop.time()
        ages = (now - one.since for chat in self._chats.values() for one in chat.waiting.values())
        return max(ages, default=0)

    def _chat(self, chat_id: int) -> ChatQueue:
        if chat_id not in self._chats:
            rates = self._rates
            rate = rates.private_per_minute if chat_id > 0 else rates.group_per_minute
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
        if wait := chat.budget.wait(self._loop.time(), keep_one=chat.keeps_one(first)):
            chat.ticket = None
            chat.alarm = self._loop.call_later(wait, self._line_up, chat)
        elif chat.ticket is None or chat.ticket[:2] != first.rank:
            chat.ticket = Ticket(*first.rank, next(self._numbers), chat)
            heapq.heappush(self._others if chat.ticket.can_wait else self._turns, chat.ticket)
            self._wake()

    def _wake(self) -> None:
        # Deferred, because a move makes several screens stale and the most urgent must go first.
        self._pumping = self._pumping or self._loop.call_soon(self._pump)

    def _pump(self) -> None:
        self._pumping = None
        while self.overall.free > 0 and (line := self._next_line()):
            now, head = self._loop.time(), line[0]
            is_surplus = head.due > now and head.chat.first().priority is Priority.BACKGROUND
            chat = (is_surplus and self._surplus.best_use(now)) or heapq.heappop(line).chat
            waiting, chat.ticket = chat.next_to_go(now), None
            if waiting.gives_way(now):
                self._line_up(chat)
                continue
            del chat.waiting[waiting.outgoing.key]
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
