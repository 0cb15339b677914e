"""What people can do to a table: pure functions from one state to the next. Core has the rules."""

import secrets
from dataclasses import replace

from core import lobby, match, seats
from core.actions import Act, Action
from core.lobby import Lobby
from core.match import Match
from core.record import Record
from core.refusals import Reason, Refused
from core.shuffle import SEED_BYTES
from tgbot.tables.table import Ending, Table

PRESSES_KEPT = 8


class Declined(Exception):
    """A no that is not the game's own. It carries the catalogue key that explains it."""

    def __init__(self, key: str, **arguments: str | int) -> None:
        super().__init__(key)
        self.key = key
        self.arguments = arguments


def at_stage(table: Table, stage: Lobby | Match) -> Table:
    """The table at that stage, closed if the match is won or has nobody left who wants it."""
    after = replace(table, stage=stage)
    if table.end_votes or table.kick_votes:
        after = _with_votes_of(after, stage.seated if after.round == table.round else ())
    if isinstance(stage, Lobby):
        return close(after, Ending.DESERTED) if table.seated and not stage.seated else after
    if stage.game.winner is not None:
        return close(after, Ending.FINISHED)
    if seats.is_deserted(stage):
        return close(after, Ending.DESERTED)
    # Whoever had yet to agree may just have left.
    all_agree = after.end_votes and after.end_votes.issuperset(stage.seated)
    return close(after, Ending.ENDED) if all_agree and not seats.result_is_owed(stage) else after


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


def press(table: Table, person: int, act: Act, tap_id: str) -> Table:
    pressed = at_stage(table, match.act(table.match, person, act))
    return replace(pressed, presses=(*table.presses, tap_id)[-PRESSES_KEPT:])


def leave(table: Table, person: int) -> Table:
    gone = lobby.stand(table.lobby, person) if table.is_lobby else seats.leave(table.match, person)
    return at_stage(table, gone)


def stand_up(table: Table, person: int) -> Table:
    """Leave at no cost, which is possible only before being dealt in."""
    if table.has_dealt_in(person):
        raise Declined("already-started")
    return leave(table, person)


def remove(table: Table, person: int, by: int | None = None) -> Table:
    if table.is_lobby:
        return leave(table, person)
    return at_stage(table, seats.remove(table.match, person, by))


def lose_touch(table: Table, person: int) -> Table:
    """The bot can no longer write to them. A seat in a match is kept for their return."""
    if table.is_lobby or person in table.match.waiting:
        return leave(table, person)
    return at_stage(table, match.step_away(table.match, person))


def _with_votes_of(table: Table, people: tuple[int, ...]) -> Table:
    """A vote lasts for one round, and while those whom it concerns are seated."""
    kicks = frozenset(vote for vote in table.kick_votes if set(vote) <= set(people))
    return replace(table, end_votes=table.end_votes.intersection(people), kick_votes=kicks)
