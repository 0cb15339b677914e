"""Who is looking at the game in the Mini App, so that the chats can leave them in peace."""

from collections.abc import Callable, Hashable

from tgbot.tables.view import TableView


class Attention:
    def __init__(self) -> None:
        # By person: each screen that is in front of them, and the id of the table on it.
        self._screens: dict[int, dict[Hashable, str | None]] = {}
        self._waiting: dict[int, set[Callable[[int], None]]] = {}

    def look(self, person: int, screen: Hashable, table_id: str | None) -> None:
        self._set(person, {**self._screens.get(person, {}), screen: table_id})

    def look_away(self, person: int, screen: Hashable) -> None:
        if screen in (screens := self._screens.get(person, {})):
            self._set(person, {one: shown for one, shown in screens.items() if one != screen})

    def at_next_change(self, person: int, then: Callable[[int], None]) -> None:
        self._waiting.setdefault(person, set()).add(then)

    def is_looking(self, person: int) -> bool:
        return person in self._screens

    def is_on(self, table: TableView, person: int) -> bool:
        return person in self._screens and table.id in self._screens[person].values()

    def covers(self, table: TableView, person: int) -> bool:
        """Whether the chat may stay silent about that table.

        For someone in the app, it speaks only of a match that they play in and are not looking at.
        """
        if self.is_on(table, person):
            return True
        return self.is_looking(person) and (table.is_lobby or person not in table.seated)

    def share_elsewhere(self, table: TableView) -> float:
        """The share of its seated people who are not looking at it in the app."""
        if not self._screens or not (seated := table.seated):
            return 1
        return 1 - sum(self.is_on(table, person) for person in seated) / len(seated)

    def _set(self, person: int, screens: dict[Hashable, str | None]) -> None:
        if screens:
            self._screens[person] = screens
        else:
            del self._screens[person]
        for then in self._waiting.pop(person, ()):
            then(person)
