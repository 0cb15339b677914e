"""Ending a table and removing a player: an admin's word does it, or else enough votes.

The asker is None when they post anonymously.
"""

from dataclasses import replace
from typing import NamedTuple

from core import seats
from core.refusals import Reason, Refused
from tgbot.tables.changes import Declined, close, remove
from tgbot.tables.table import Ending, Table


class Tally(NamedTuple):
    cast: int
    needed: int


def end(table: Table, asker: int | None, *, is_admin: bool) -> Table:
    if table.is_lobby and (is_admin or not table.seated):
        return close(table, Ending.ENDED)
    if table.has_dealt_in(asker) and seats.result_is_owed(table.match):
        raise Refused(Reason.RESULT_IS_OWED)
    # An admin who is playing has a loss to dodge, so votes like anyone else.
    if asker is not None and asker in table.seated:
        voted = replace(table, end_votes=table.end_votes | {asker})
        return voted if yet_to_agree(voted) else close(voted, Ending.ENDED)
    if not is_admin:
        raise Declined("end-not-allowed")
    return close(table, Ending.ENDED)


def yet_to_agree(table: Table) -> set[int]:
    if table.is_lobby:
        return set(table.seated) - table.end_votes
    return seats.missing_votes_to_end(table.match, table.end_votes)


def kick(table: Table, asker: int | None, target: int, *, is_admin: bool) -> Table:
    if target not in table.seated:
        raise Declined("kick-not-seated")
    if target == asker:
        raise Declined("kick-yourself")
    if is_admin:
        return remove(table, target, by=asker)
    if asker is None or asker not in _kick_voters(table, target):
        raise Declined("kick-not-allowed")
    voted = replace(table, kick_votes=table.kick_votes | {(asker, target)})
    cast, needed = kick_tally(voted, target)
    return remove(voted, target) if cast >= needed else voted


def kick_tally(table: Table, target: int) -> Tally:
    voters = _kick_voters(table, target)
    cast = sum((voter, target) in table.kick_votes for voter in voters)
    if table.is_lobby:
        return Tally(cast, len(voters) // 2 + 1)
    return Tally(cast, seats.votes_to_kick(table.match, target))


def _kick_voters(table: Table, target: int) -> set[int]:
    if table.is_lobby:
        return set(table.seated) - {target}
    return seats.kick_voters(table.match, target)
