"""What comes next for a person in a tournament, decided and worded once for both front ends."""

from enum import Enum

from core.tournament.tournament import Tournament
from tgbot.locales import Say


class Next(Enum):
    """Each value is the key of its words."""

    MATCH = "tournament-next-match"
    OTHER_TABLES = "tournament-next-other-tables"
    LAST_TABLES = "tournament-next-last-tables"
    HELD = "tournament-will-pause"
    DEAL = "tournament-next-deal"
    BYE = "tournament-your-bye"
    PAUSE = "tournament-paused"
    NOTHING = "tournament-next-nothing"


def next_for(tournament: Tournament, person: int) -> Next:
    pair, coming = tournament.pair_of(person), tournament.coming_round
    if tournament.end or pair is None or coming is None or person not in tournament.playing:
        return Next.NOTHING
    meeting = coming.meeting_of(pair)
    if not tournament.round_in_play:
        return Next.PAUSE if tournament.is_paused else Next.DEAL if meeting else Next.BYE
    if person in tournament.awaiting_first_deal or (meeting and meeting.outcome):
        if tournament.is_last_round:
            return Next.LAST_TABLES
        return Next.HELD if tournament.is_paused else Next.OTHER_TABLES
    return Next.MATCH if meeting else Next.BYE


def outlook(say: Say, tournament: Tournament, person: int) -> str:
    """In plain text."""
    number = len(tournament.rounds_over) + 1
    return say.plain(
        next_for(tournament, person).value,
        round=number,
        following=number + 1,
        rounds=tournament.planned_rounds,
        minutes=tournament.minutes,
    )
