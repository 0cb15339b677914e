"""Taking someone off a table on the word of the bot's owners."""

from dataclasses import replace
from typing import NamedTuple

from core.players import Presence
from tgbot.tables.commands.seating import Leave
from tgbot.tables.table import Table, at_stage


class Expel(NamedTuple):
    """The match does not count for them, so nobody has to play it out for their sake."""

    person: int

    def apply(self, table: Table, now: float) -> Table:
        if self.person not in (table.everyone if table.is_lobby else table.seated):
            return table
        if not table.has_dealt_in(self.person):
            return Leave(self.person).apply(table, now)
        excused = replace(table.match.holder(self.person), presence=Presence.EXCUSED)
        return at_stage(table, table.match.with_player(excused))
