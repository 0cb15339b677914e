"""Who is looking at the game in the Mini App, so that the chats can leave them in peace.

No client can say that: a page may be in front, and answer pings, behind another window. So someone
whose page is in front is only presumed to look, until they fail to touch it when they have cause.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from core.kinds import Holding
from tgbot.tables.view import TableView


@dataclass(slots=True)
class _Pages:
    """One person's pages that are in front."""

    # The id of the table on each.
    showing: dict[Hashable, str | None] = field(default_factory=dict)
    is_doubted: bool = False
    at_next_touch: set[Callable[[], None]] = field(default_factory=set)


class Attention:
    def __init__(self) -> None:
        self._pages: dict[int, _Pages] = {}
        self._waiting: dict[int, set[Callable[[int], None]]] = {}

    def look(self, person: int, page: Hashable, table_id: str | None) -> None:
        self._pages.setdefault(person, _Pages()).showing[page] = table_id
        self._changed(person)

    def look_away(self, person: int, page: Hashable) -> None:
        if (pages := self._pages.get(person)) and page in pages.showing:
            del pages.showing[page]
            if not pages.showing:
                del self._pages[person]
            self._changed(person)

    def doubt(self, person: int) -> None:
        """They do not count as looking until they touch a page."""
        if self.is_looking(person):
            self._pages[person].is_doubted = True
            self._changed(person)

    def touch(self, person: int) -> None:
        if pages := self._pages.get(person):
            pages.is_doubted = False
            while pages.at_next_touch:
                pages.at_next_touch.pop()()

    def at_next_change(self, person: int, then: Callable[[int], None]) -> None:
        self._waiting.setdefault(person, set()).add(then)

    def at_next_touch(self, person: int, then: Callable[[], None]) -> None:
        """It is dropped if their pages go first."""
        if pages := self._pages.get(person):
            pages.at_next_touch.add(then)

    def is_looking(self, person: int) -> bool:
        return person in self._pages and not self._pages[person].is_doubted

    def is_on(self, table_id: str, person: int) -> bool:
        return self.is_looking(person) and table_id in self._pages[person].showing.values()

    def covers(self, table: TableView, person: int) -> bool:
        """Whether the chat may stay silent about that table.

        A slow match is always in the chat too, and so is a live one that their page does not show.
        """
        if not self.is_looking(person) or (table.is_slow and not table.is_lobby):
            return False
        can_wait = table.is_lobby or table.holding is Holding.PRIVATE or person not in table.seated
        return can_wait or self.is_on(table.id, person)

    def share_elsewhere(self, table: TableView) -> float:
        """The share of its seated people who follow it in their chats, and so may move there."""
        if not self._pages or table.is_slow or not (seated := table.seated):
            return 1
        return 1 - sum(self.is_on(table.id, person) for person in seated) / len(seated)

    def _changed(self, person: int) -> None:
        for then in self._waiting.pop(person, ()):
            then(person)
