"""A table with its secrets, and what follows from each change to its lobby or match."""

from dataclasses import dataclass
from typing import cast

from core import seats, votes
from core.game import evolve
from core.lobby import Lobby
from core.match import Match, close_earlier_races
from tgbot.tables.view import Ending, TableView


@dataclass(frozen=True)
class Table(TableView):
    stage: Lobby | Match

    @property
    def match(self) -> Match:
        return cast(Match, super().match)


def at_stage(table: Table, stage: Lobby | Match) -> Table:
    """The table with that lobby or match. Votes may lapse as a result, and the table may close."""
    if table.is_slow and isinstance(table.stage, Match) and isinstance(stage, Match):
        stage = close_earlier_races(table.stage, stage)
    after = evolve(table, stage=stage)
    if table.end_votes or table.kick_votes:
        to_end, to_kick = votes.still_standing(
            table.stage, stage, table.end_votes, table.kick_votes
        )
        after = evolve(after, end_votes=to_end, kick_votes=to_kick)
    if isinstance(stage, Lobby):
        if table.seated and not stage.seated:
            return close(after, Ending.DESERTED)
    elif stage.game.winner is not None:
        return close(after, Ending.FINISHED)
    elif seats.is_deserted(stage) and not after.awaited:
        return close(after, Ending.DESERTED)
    return close(after, Ending.ENDED) if votes.is_agreed_to_end(stage, after.end_votes) else after


def close(table: Table, ending: Ending) -> Table:
    return evolve(table, ending=ending, awaits_rewards=not table.is_lobby)
