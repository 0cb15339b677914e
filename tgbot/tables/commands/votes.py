"""Ending a table and removing a player: an admin's word does it, or else enough votes.

Until the deal, a host's word is as good as an admin's. An anonymous asker is None.
"""

from dataclasses import replace
from typing import NamedTuple

from core import seats
from core.match import come_back
from core.refusals import Reason, Refused
from core.votes import to_kick, voters
from tgbot.tables.declined import Declined
from tgbot.tables.table import Table, at_stage, close, put_out
from tgbot.tables.view import Ending, TableView


class End(NamedTuple):
    asker: int | None
    is_admin: bool = False
    # The round in which the question was put, if this answers one.
    asked_in: int | None = None
    # Someone who cannot be shown their cards stays away, even though they have asked.
    has_hand: bool = True

    def apply(self, table: Table, _: float) -> Table:
        if self.asked_in not in (None, table.round):
            raise Declined("stale-tap")
        if table.fixture and self.asker is not None:
            raise Declined("tournament-no-votes")
        asker = self.asker
        voted = replace(table, end_votes=table.end_votes | ({asker} if asker else set()))
        if table.is_lobby and (_is_host(table, asker) or not table.seated):
            return close(voted, Ending.ENDED)
        if table.has_dealt_in(asker) and seats.result_is_owed(table.match):
            raise Refused(Reason.RESULT_IS_OWED)
        if self.is_admin and not table.has_dealt_in(asker):
            return close(voted, Ending.ENDED)
        # An admin who has been dealt in might want to dodge a loss, so they only get a vote.
        comes_back = asker is not None and table.is_away(asker) and self.has_hand
        if asker is None or not (asker in voters(table.stage) or comes_back):
            raise Declined("end-not-allowed")
        stage = come_back(table.match, asker) if comes_back else table.stage
        return at_stage(voted, stage)


class Kick(NamedTuple):
    asker: int | None
    target: int
    is_admin: bool = False

    def apply(self, table: Table, _: float) -> Table:
        asker, target = self.asker, self.target
        check_may_kick(table)
        if target not in table.seated:
            raise Declined("kick-not-seated")
        if target == asker:
            raise Declined("kick-yourself")
        has_left = table.has_dealt_in(asker) and asker not in table.seated
        if (self.is_admin and not has_left) or _is_host(table, asker):
            return put_out(table, target, by=asker)
        if asker is None or asker not in voters(table.stage):
            raise Declined("kick-not-allowed")
        try:
            to_kick(table.stage, table.kick_votes, target)
        except Refused:
            if table.group:
                raise
            # The usual words refer them to an admin, and this table has none.
            raise Declined("kick-too-few") from None
        voted = replace(table, kick_votes=table.kick_votes | {(asker, target)})
        return at_stage(voted, table.stage)


class WithdrawVote(NamedTuple):
    voter: int
    # Whom the vote was to remove. None for a vote to end the table.
    target: int | None = None

    def apply(self, table: Table, _: float) -> Table:
        if self.target is None:
            after = replace(table, end_votes=table.end_votes - {self.voter})
        else:
            after = replace(table, kick_votes=table.kick_votes - {(self.voter, self.target)})
        if after == table:
            raise Declined("no-vote-to-withdraw")
        return after


def check_may_kick(table: TableView) -> None:
    """Where rivals could gang up, in a tournament or among strangers, nobody is voted out."""
    if table.fixture:
        raise Declined("tournament-no-votes")
    if table.has_strangers:
        raise Declined("quick-no-kick")


def _is_host(table: Table, asker: int | None) -> bool:
    return asker is not None and asker == table.host
