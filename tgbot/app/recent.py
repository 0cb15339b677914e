"""The tables that home lists for someone who has no seat there."""

from collections.abc import Callable

from cachetools import TTLCache

from tgbot.app.news import removal
from tgbot.tables.audience import TableHandle
from tgbot.tables.view import TableView

PEOPLE_KEPT, TABLES_EACH, KEPT_SECONDS = 1000, 5, 3600


class Recent:
    """Those that they were watching, and those that closed or put them out behind their back.

    It goes by the person and not the page, since a phone's socket comes and goes.
    """

    def __init__(self) -> None:
        self._of: TTLCache[int, list[TableHandle]] = TTLCache(PEOPLE_KEPT, KEPT_SECONDS)

    def of(self, person: int) -> list[TableHandle]:
        """The newest first."""
        return self._of.get(person, [])

    def keep(self, person: int, table: TableHandle) -> None:
        others = (one for one in self.of(person) if one.state.id != table.state.id)
        self._of[person] = [table, *others][:TABLES_EACH]

    def drop(self, person: int, is_stale: Callable[[TableView], bool]) -> None:
        tables = self.of(person)
        tables[:] = (one for one in tables if not is_stale(one.state))

    def note_arrival(self, person: int, table: TableHandle) -> None:
        """They have now seen this table's news, and have had home's before them."""
        state = table.state
        self.drop(person, lambda one: one.id == state.id or not can_be_shown(one, person))
        if not (state.ending or person in state.attending):
            self.keep(person, table)


def can_be_shown(table: TableView, person: int) -> bool:
    return not ((table.ending and table.is_lobby) or removal(table, person))
