"""A table with its secrets, and what follows from each change to its lobby or match."""

from dataclasses import dataclass, replace
from typing import cast

from core import lobby, seats, votes
from core.game import evolve
from core.lobby import Lobby
from core.match import Match, close_earlier_races, come_back
from core.outcome import Outcome, decide, with_no_shows
from tgbot.tables.view import Ending, Fixture, TableView


@dataclass(frozen=True)
class Table(TableView):
    stage: Lobby | Match

    @property
    def match(self) -> Match:
        return cast(Match, super().match)

    @property
    def recorded_match(self) -> Match:
        """The match with everyone for whom it may count."""
        return with_no_shows(self.match, self.fixture.kept) if self.fixture else self.match


def at_stage(table: Table, stage: Lobby | Match) -> Table:
    """The table with that lobby or match. Votes may lapse or carry, and the table may close."""
    if table.is_slow and isinstance(table.stage, Match) and isinstance(stage, Match):
        stage = close_earlier_races(table.stage, stage)
    after = evolve(table, stage=stage)
    if table.end_votes or table.kick_votes:
        ends, kicks = votes.still_standing(table.stage, stage, table.end_votes, table.kick_votes)
        after = evolve(after, end_votes=ends, kick_votes=kicks)
    if isinstance(stage, Lobby):
        if table.seated and not stage.seated:
            return close(after, Ending.DESERTED)
    elif stage.game.winner is not None:
        return close(after, Ending.FINISHED)
    elif seats.is_deserted(stage) and not (after.awaited or after.must_be_played_out):
        return close(after, Ending.DESERTED)
    return _with_votes_carried(after) if after.end_votes or after.kick_votes else after


def without(table: Table, person: int) -> Table:
    """The table once they have left it. A host is succeeded by the next in the lobby."""
    gone = lobby.stand(table.lobby, person) if table.is_lobby else seats.leave(table.match, person)
    if person == table.host and gone.seated:
        table = evolve(table, opener=gone.seated[0])
    return at_stage(table, gone)


def put_out(table: Table, person: int, by: int | None = None) -> Table:
    """`by` is None after a vote, or if it is not known who put them out."""
    if table.fixture and person in table.awaited:
        return _with_side_excused(table, table.fixture, person)
    if not table.has_dealt_in(person):
        return without(evolve(table, barred=table.barred | {person}), person)
    # In a tournament, whoever is away might have come back in time, so they have not left.
    match = come_back(table.match, person) if table.fixture else table.match
    return at_stage(table, seats.remove(match, person, by))


def close(table: Table, ending: Ending) -> Table:
    closed = evolve(table, ending=ending)
    if table.is_lobby:
        return closed
    return evolve(closed, outcome=outcome_of(closed), awaits_rewards=True)


def outcome_of(table: Table) -> Outcome:
    """Only a tournament's pairs can forfeit, and not in a match that has been called off."""
    match = table.recorded_match
    if table.fixture is None or table.ending is Ending.ENDED:
        return decide(match)
    with_people = (match.game.teams[one.seat] for one in match.players)
    must_attend = {*table.fixture.entered, *with_people}.difference(table.fixture.excused)
    return replace(decide(match, must_attend), computers=table.fixture.computers)


def _with_side_excused(table: Table, fixture: Fixture, awaited: int) -> Table:
    side = table.match.game.teams[fixture.kept.index(awaited)]
    fixture = fixture.without(awaited)._replace(excused=tuple(sorted({*fixture.excused, side})))
    return at_stage(evolve(table, fixture=fixture), table.stage)


def _with_votes_carried(table: Table) -> Table:
    """A vote carries when it is cast, and also when those who had not voted go."""
    if votes.is_agreed_to_end(table.stage, table.end_votes):
        return close(table, Ending.ENDED)
    target = next((vote.target for vote in table.votes if vote.target and vote.is_carried), None)
    return put_out(table, target) if target else table
