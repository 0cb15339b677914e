"""What follows from a table's lobby or match having changed: votes lapse, and it may close."""

from core import seats
from core.actions import TABLE, CloseWindow
from core.events import Exposed
from core.game import evolve
from core.lobby import Lobby
from core.match import Match, make
from core.record import Move
from tgbot.tables.table import Ending, Table


def at_stage(table: Table, stage: Lobby | Match) -> Table:
    if table.is_slow and isinstance(table.stage, Match) and isinstance(stage, Match):
        stage = _with_earlier_races_over(table.stage, stage)
    after = evolve(table, stage=stage)
    if table.end_votes or table.kick_votes:
        after = _with_votes_of(after, stage.seated if after.round == table.round else ())
    if isinstance(stage, Match) and seats.result_is_owed(stage):
        after = evolve(after, end_votes=frozenset())
    if isinstance(stage, Lobby):
        if table.seated and not stage.seated:
            return close(after, Ending.DESERTED)
    elif stage.game.winner is not None:
        return close(after, Ending.FINISHED)
    elif seats.is_deserted(stage) and not after.awaited:
        return close(after, Ending.DESERTED)
    return close(after, Ending.ENDED) if _is_agreed_to_end(after) else after


def close(table: Table, ending: Ending) -> Table:
    return evolve(table, ending=ending, awaits_rewards=not table.is_lobby)


def voters(table: Table) -> set[int]:
    return set(table.seated if table.is_lobby else table.match.present)


def yet_to_agree(table: Table) -> set[int]:
    """Before it may close with no result. Raises Refused if no agreement would do."""
    if table.is_lobby:
        return set(table.seated) - table.end_votes
    return seats.missing_votes_to_end(table.match, table.end_votes)


def _with_earlier_races_over(before: Match, match: Match) -> Match:
    """As at a real table, an exposure lasts until the next move."""
    if match.game.step != before.game.step:
        news = match.history[len(before.history) :]
        for seat in match.game.exposed:
            if Exposed(seat) not in news:
                match = make(match, Move(TABLE, CloseWindow(seat)))
    return match


def _is_agreed_to_end(table: Table) -> bool:
    return bool(table.end_votes & voters(table)) and not yet_to_agree(table)


def _with_votes_of(table: Table, people: tuple[int, ...]) -> Table:
    """A vote lasts for one round, and while those whom it concerns are seated."""
    kicks = frozenset(vote for vote in table.kick_votes if set(vote) <= set(people))
    return evolve(table, end_votes=table.end_votes.intersection(people), kick_votes=kicks)
