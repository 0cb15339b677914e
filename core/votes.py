"""Votes to end a table with no result, and to remove a player. A vote lasts for one round."""

from collections.abc import Collection
from typing import NamedTuple

from core import seats
from core.lobby import Lobby
from core.players import MatchView
from core.refusals import Reason, Refused

# Pairs of voter and target.
KickVotes = frozenset[tuple[int, int]]


class Tally(NamedTuple):
    cast: int
    needed: int


def voters(stage: Lobby | MatchView) -> set[int]:
    return set(stage.seated if isinstance(stage, Lobby) else stage.present)


def yet_to_agree(stage: Lobby | MatchView, agreed: Collection[int]) -> set[int]:
    """Who must still agree to end it with no result. Raises Refused if agreement cannot."""
    needed = voters(stage)
    if not isinstance(stage, Lobby):
        if seats.result_is_owed(stage):
            raise Refused(Reason.RESULT_IS_OWED)
        # Someone who has only just sat down cannot speak for those who played and are away.
        if all(seats.has_just_arrived(stage, stage.holder(one)) for one in needed):
            needed.update(stage.away)
    return needed.difference(agreed)


def is_agreed_to_end(stage: Lobby | MatchView, agreed: frozenset[int]) -> bool:
    return bool(agreed and agreed & voters(stage)) and not yet_to_agree(stage, agreed)


def kick_tally(stage: Lobby | MatchView, votes: KickVotes, target: int) -> Tally:
    """Removal takes most of the others.

    Raises Refused if one voter could remove someone present.
    """
    others = voters(stage) - {target}
    if len(others) < 2 and (isinstance(stage, Lobby) or target not in stage.away):
        raise Refused(Reason.TOO_FEW_TO_KICK)
    return Tally(sum((voter, target) in votes for voter in others), len(others) // 2 + 1)


def still_standing(
    before: Lobby | MatchView, after: Lobby | MatchView, to_end: frozenset[int], to_kick: KickVotes
) -> tuple[frozenset[int], KickVotes]:
    """Votes lapse with their round, and when anyone whom they concern leaves."""
    seated = set(after.seated if round_of(before) == round_of(after) else ())
    is_owed = not isinstance(after, Lobby) and seats.result_is_owed(after)
    kicks = frozenset(vote for vote in to_kick if seated.issuperset(vote))
    return frozenset() if is_owed else to_end & seated, kicks


def round_of(stage: Lobby | MatchView) -> int:
    """The round in play, or 0 in the lobby."""
    return 0 if isinstance(stage, Lobby) else stage.public.round
