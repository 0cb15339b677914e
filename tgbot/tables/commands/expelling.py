"""Taking someone off a table on the word of the bot's owners."""

from dataclasses import replace
from typing import NamedTuple

from core import lobby
from core.match import Presence
from tgbot.tables.commands.seating import Leave
from tgbot.tables.stages import at_stage
from tgbot.tables.table import Table


class Expel(NamedTuple):
    """The match does not count for them, so nobody has to play it out for their sake."""

    person: int

    def apply(self, table: Table, now: float) -> Table:
        if self.person not in table.seated:
            is_awaited = table.is_lobby and self.person in table.lobby.awaited
            return at_stage(table, lobby.release(table.lobby, self.person)) if is_awaited else table
        if not table.has_dealt_in(self.person):
            return Leave(self.person).apply(table, now)
        excused = replace(table.match.holder(self.person), presence=Presence.EXCUSED)
        return at_stage(table, table.match.with_player(excused))
