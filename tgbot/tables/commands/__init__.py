"""All that can be asked of a table. Each command is a pure function from one state to the next."""

from typing import Protocol

from tgbot.tables.table import Table


class Command(Protocol):
    def apply(self, table: Table, now: float, /) -> Table:
        """Raises Refused or Declined to say no."""
