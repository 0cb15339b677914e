"""One way out of any table, for a screen that has one button for it."""

from typing import NamedTuple

from core import seats
from tgbot.tables.commands.arranging import Stand
from tgbot.tables.commands.seating import Leave
from tgbot.tables.commands.votes import End
from tgbot.tables.table import Kind, Table


class Quit(NamedTuple):
    """At no cost wherever that is allowed: in a lobby, and against computers alone."""

    person: int

    def apply(self, table: Table, now: float) -> Table:
        if table.is_lobby:
            return Stand(self.person).apply(table, now)
        is_free = table.kind is Kind.SOLO and not seats.result_is_owed(table.match)
        return (End(self.person) if is_free else Leave(self.person)).apply(table, now)
