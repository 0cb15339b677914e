"""Whose chat a table leaves alone while they are in the Mini App, and catches up afterwards."""

from collections.abc import Callable
from typing import Protocol

from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableHandle


class Messages(Protocol):
    def has_message_for(self, person: int) -> bool: ...
    def catch_up(self, person: int) -> None: ...


class Sparing:
    def __init__(
        self,
        attention: Attention,
        running: TableHandle,
        messages: Messages,
        on_settled: Callable[[], None],
    ) -> None:
        self._attention = attention
        self._running = running
        self._messages = messages
        self._on_settled = on_settled
        # Whose chat has fallen behind.
        self.behind: set[int] = set()
        # They saw their part in it end and moved on, and their chat never knew of it.
        self._finished: set[int] = set()

    def spares(self, person: int) -> bool:
        table = self._running.state
        if person in self._finished and person not in table.seated:
            return True
        if not self._attention.covers(table, person):
            return False
        if person not in self.behind:
            self.behind.add(person)
            self._attention.at_next_change(person, self._reconsider)
        return True

    def _reconsider(self, person: int) -> None:
        table = self._running.state
        self.behind.discard(person)
        is_out = table.ending or not (table.is_lobby or person in table.seated)
        has_moved_on = self._attention.is_looking(person) and not self._attention.is_on(
            table, person
        )
        if is_out and has_moved_on and not self._messages.has_message_for(person):
            self._finished.add(person)
        if not self.spares(person):
            self._messages.catch_up(person)
        self._on_settled()
