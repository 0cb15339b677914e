"""Who gets the calls that nothing is due for. Players look at their hands, so mostly those."""

import heapq
from collections import deque
from collections.abc import Container

from tgbot.chat.delivery.chat_queue import ChatQueue
from tgbot.chat.delivery.needs import Need

# A group's table goes before a waiting hand only once it has stood for this long.
TABLE_SECONDS = 11.5
HANDS_BETWEEN_TABLES = 1
HANDS_KEPT = 1000


class SpareCalls:
    """All of these are in the queue's own line too, so one that is passed over is not lost."""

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
        # The newest first: when not all can be served, it is the one that stays right for longest.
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
