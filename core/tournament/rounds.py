"""What has been played: each round's meetings, and how each came out."""

from dataclasses import dataclass, replace
from typing import NamedTuple

MIN_DEFAULT_ROUNDS = 3
SIDES = (0, 1)


class Outcome(NamedTuple):
    """What a tournament keeps of its match's outcome. It is stored as a list: add at the end."""

    # The winning side, 0 or 1. None if both forfeit, or if the match was stopped.
    winner: int | None
    points: tuple[int, int] = (0, 0)
    is_forfeit: bool = False
    # The seats whose people played the match through themselves.
    played: tuple[int, ...] = ()
    # The seats whose people made a move. Version 1.1 did not store them.
    came: tuple[int, ...] = ()
    # Its table closed with no result, so computers played the match afresh.
    is_replayed: bool = False

    @property
    def has_result(self) -> bool:
        return self.winner is not None or self.is_forfeit

    @property
    def seen(self) -> tuple[int, ...]:
        return (*self.played, *self.came)

    def has_seen(self, side: int) -> bool:
        return any(seat % 2 == side for seat in self.seen)

    def is_forfeited_by(self, side: int) -> bool:
        return self.is_forfeit and self.winner != side

    def is_lost_by(self, side: int) -> bool:
        return self.winner == 1 - side or self.is_forfeited_by(side)


@dataclass(frozen=True, slots=True)
class Meeting:
    # The two pairs' numbers, by side.
    pairs: tuple[int, int]
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Round:
    meetings: tuple[Meeting, ...]
    bye: int | None = None

    @property
    def is_over(self) -> bool:
        return all(meeting.outcome for meeting in self.meetings)

    def meeting_of(self, pair: int) -> Meeting | None:
        return next((meeting for meeting in self.meetings if pair in meeting.pairs), None)

    def rivals_of(self, pair: int) -> int | None:
        meeting = self.meeting_of(pair)
        return meeting.pairs[1 - meeting.pairs.index(pair)] if meeting else None

    def with_outcome(self, place: int, outcome: Outcome) -> "Round":
        meetings = list(self.meetings)
        meetings[place] = replace(meetings[place], outcome=outcome)
        return replace(self, meetings=tuple(meetings))


def rounds_for(pairs: int, wanted: int | None = None) -> int:
    """By default, enough rounds to leave one pair unbeaten. Never enough to need a second bye."""
    rounds = wanted or max(MIN_DEFAULT_ROUNDS, (pairs - 1).bit_length())
    return min(rounds, pairs) if pairs % 2 and pairs > 1 else rounds
