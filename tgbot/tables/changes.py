"""What people can do to a table: pure functions from one state to the next. Core has the rules."""

import secrets
from dataclasses import replace

from core import lobby, match, seats
from core.actions import Action
from core.lobby import Lobby
from core.match import Match
from core.record import Record
from core.refusals import Reason, Refused
from core.shuffle import SEED_BYTES
from tgbot.tables.table import Ending, Table


class Declined(Exception):
    """A no that is not the game's own. It carries the catalogue key that explains it."""

    def __init__(self, key: str, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


def at_stage(table: Table, stage: Lobby | Match) -> Table:
    """The table at that stage, closed if the match is won or has nobody left."""
    after = replace(table, stage=stage)
    if after.round != table.round:
        after = replace(after, end_votes=frozenset(), kick_votes=frozenset())
    if isinstance(stage, Lobby):
        return close(after, Ending.DESERTED) if table.seated and not stage.seated else after
    if stage.game.winner is not None:
        return close(after, Ending.FINISHED)
    return close(after, Ending.DESERTED) if seats.is_deserted(stage) else after


def close(table: Table, ending: Ending) -> Table:
    return replace(table, ending=ending)


def join(table: Table, person: int) -> Table:
    sit = lobby.sit(table.lobby, person) if table.is_lobby else seats.join_late(table.match, person)
    return at_stage(table, sit)


def start(table: Table, person: int) -> Table:
    if person not in table.lobby.seated:
        raise Refused(Reason.NOT_SEATED)
    record = Record(secrets.token_bytes(SEED_BYTES), table.lobby.teams, table.options.rules)
    return at_stage(table, match.start(record, table.options.level, table.lobby.seats))


def move(table: Table, person: int, step: int, action: Action) -> Table:
    table.match.holder(person)
    if step != table.match.game.step:
        raise Declined("stale-tap")
    return at_stage(table, match.act(table.match, person, action))


def leave(table: Table, person: int) -> Table:
    gone = lobby.stand(table.lobby, person) if table.is_lobby else seats.leave(table.match, person)
    return at_stage(table, gone)


def remove(table: Table, person: int) -> Table:
    if table.is_lobby:
        return leave(table, person)
    return at_stage(table, seats.remove(table.match, person))


def lose_touch(table: Table, person: int) -> Table:
    """The bot can no longer write to them. A seat in a match is kept for their return."""
    if table.is_lobby or person in table.match.waiting:
        return leave(table, person)
    return at_stage(table, match.step_away(table.match, person))


def vote_to_end(table: Table, person: int) -> Table:
    if person not in table.seated:
        raise Declined("end-not-allowed")
    voted = replace(table, end_votes=table.end_votes | {person})
    return voted if yet_to_agree(voted) else close(voted, Ending.ENDED)


def yet_to_agree(table: Table) -> set[int]:
    if table.is_lobby:
        return set(table.seated) - table.end_votes
    return seats.missing_votes_to_end(table.match, table.end_votes)


def vote_to_kick(table: Table, voter: int, target: int) -> Table:
    if voter not in _kick_voters(table, target):
        raise Declined("kick-not-allowed")
    voted = replace(table, kick_votes=table.kick_votes | {(voter, target)})
    votes, needed = kick_tally(voted, target)
    return remove(voted, target) if votes >= needed else voted


def kick_tally(table: Table, target: int) -> tuple[int, int]:
    """The votes cast, and the votes needed."""
    voters = _kick_voters(table, target)
    votes = sum((voter, target) in table.kick_votes for voter in voters)
    return votes, len(voters) // 2 + 1 if table.is_lobby else seats.votes_to_kick(
        table.match, target
    )


def _kick_voters(table: Table, target: int) -> set[int]:
    return (
        set(table.seated) - {target} if table.is_lobby else seats.kick_voters(table.match, target)
    )
