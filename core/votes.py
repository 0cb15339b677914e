"""Votes to end a table with no result, and to remove a player. A vote lasts for one round."""

from contextlib import suppress
from typing import NamedTuple

from core import seats
from core.lobby import Lobby
from core.players import MatchView
from core.refusals import Reason, Refused

# Pairs of voter and target.
KickVotes = frozenset[tuple[int, int]]


class Vote(NamedTuple):
    # Whom it would remove. None for a vote to end the table.
    target: int | None
    cast: frozenset[int]
    # Who has a say, and has not agreed.
    undecided: frozenset[int]
    needed: int

    @property
    def is_carried(self) -> bool:
        return len(self.cast) >= self.needed


def voters(stage: Lobby | MatchView) -> set[int]:
    return set(stage.seated if isinstance(stage, Lobby) else stage.present)


def to_end(stage: Lobby | MatchView, agreed: frozenset[int]) -> Vote:
    """Ending with no result takes everyone. Raises Refused if agreement cannot do it."""
    needed = voters(stage)
    if not isinstance(stage, Lobby):
        if seats.result_is_owed(stage):
            raise Refused(Reason.RESULT_IS_OWED)
        # Someone who has only just sat down cannot speak for those who played and are away.
        if all(seats.has_just_arrived(stage, stage.holder(one)) for one in needed):
            needed.update(stage.away)
    return Vote(None, agreed & needed, frozenset(needed - agreed), len(needed))


def is_agreed_to_end(stage: Lobby | MatchView, agreed: frozenset[int]) -> bool:
    return bool(agreed and agreed & voters(stage)) and to_end(stage, agreed).is_carried


def to_kick(stage: Lobby | MatchView, votes: KickVotes, target: int) -> Vote:
    """Removal takes most of the others. Raises Refused if one could remove someone present."""
    others = frozenset(voters(stage) - {target})
    if len(others) < 2 and (isinstance(stage, Lobby) or target not in stage.away):
        raise Refused(Reason.TOO_FEW_TO_KICK)
    cast = frozenset(voter for voter in others if (voter, target) in votes)
    return Vote(target, cast, others - cast, len(others) // 2 + 1)


def open_votes(stage: Lobby | MatchView, ends: frozenset[int], kicks: KickVotes) -> list[Vote]:
    """The votes that someone has cast, and that could be carried."""
    found = [to_end(stage, ends)] if ends else []
    for target in sorted({target for _, target in kicks}):
        with suppress(Refused):
            found.append(to_kick(stage, kicks, target))
    return [vote for vote in found if vote.cast]


def still_standing(
    before: Lobby | MatchView, after: Lobby | MatchView, ends: frozenset[int], kicks: KickVotes
) -> tuple[frozenset[int], KickVotes]:
    """Votes lapse with their round, when anyone whom they concern leaves, or with no voter left."""
    seated = set(after.seated if round_of(before) == round_of(after) else ())
    is_owed = not isinstance(after, Lobby) and seats.result_is_owed(after)
    ends = frozenset() if is_owed else ends & seated
    kicks = frozenset(vote for vote in kicks if seated.issuperset(vote))
    targets = {vote.target for vote in open_votes(after, ends, kicks)}
    return (
        ends if None in targets else frozenset(),
        frozenset(vote for vote in kicks if vote[1] in targets),
    )


def round_of(stage: Lobby | MatchView) -> int:
    """The round in play, or 0 in the lobby."""
    return 0 if isinstance(stage, Lobby) else stage.public.round
