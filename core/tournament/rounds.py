"""What has been played: each round's meetings, and how each came out."""

from dataclasses import dataclass, replace
from typing import NamedTuple

MIN_DEFAULT_ROUNDS = 3


class Outcome(NamedTuple):
    # The winning side, 0 or 1. None when both lose.
    winner: int | None
    points: tuple[int, int] = (0, 0)
    is_forfeit: bool = False
    # The seats whose people played the match through themselves.
    played: tuple[int, ...] = ()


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

    def with_outcome(self, place: int, outcome: Outcome) -> "Round":
        meetings = list(self.meetings)
        meetings[place] = replace(meetings[place], outcome=outcome)
        return replace(self, meetings=tuple(meetings))


def rounds_for(pairs: int, wanted: int | None = None) -> int:
    """By default, enough rounds to leave one pair unbeaten. Never enough to need a second bye."""
    rounds = wanted or max(MIN_DEFAULT_ROUNDS, (pairs - 1).bit_length())
    return min(rounds, pairs) if pairs % 2 and pairs > 1 else rounds
