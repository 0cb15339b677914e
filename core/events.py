"""What happened, as everyone at the table saw it. No event names a hidden card."""

from dataclasses import dataclass
from enum import Enum

from core.cards import Card, Cards, Colour, points


class Why(Enum):
    """Why a player drew."""

    TURN = "turn"
    PLUS_TWO = "plus-two"
    PLUS_FOUR = "plus-four"
    WRONG_CHALLENGE = "wrong-challenge"
    CAUGHT_BLUFFING = "caught-bluffing"
    CAUGHT_UNCALLED = "caught-uncalled"


@dataclass(frozen=True, slots=True)
class Dealt:
    round: int
    starter: int
    top: Card


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    card: Card
    colour: Colour


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int
    why: Why


@dataclass(frozen=True, slots=True)
class Passed:
    """Kept a drawn card that fitted."""

    seat: int


@dataclass(frozen=True, slots=True)
class Skipped:
    seat: int


@dataclass(frozen=True, slots=True)
class Challenged:
    seat: int
    against: int
    was_bluff: bool


@dataclass(frozen=True, slots=True)
class Swapped:
    seat: int
    other: int


@dataclass(frozen=True, slots=True)
class Rotated:
    direction: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    pass


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    early: bool


@dataclass(frozen=True, slots=True)
class Exposed:
    seat: int


@dataclass(frozen=True, slots=True)
class Caught:
    seat: int
    by: int


@dataclass(frozen=True, slots=True)
class Escaped:
    """Nobody pressed within the Última window."""

    seat: int


@dataclass(frozen=True, slots=True)
class RoundWon:
    round: int
    # Who went out or, in a blocked round, holds least on the winning side. None if that is a tie.
    seat: int | None
    # The seats whose cards score, each with those cards.
    counted: tuple[tuple[int, Cards], ...]
    # What decided a blocked round: the points in each team's hands.
    held: tuple[int, ...] = ()

    @property
    def is_blocked(self) -> bool:
        return bool(self.held)

    @property
    def points(self) -> int:
        return sum(points(hand) for _, hand in self.counted)


@dataclass(frozen=True, slots=True)
class MatchWon:
    team: int


Event = (
    Dealt
    | Played
    | Drew
    | Passed
    | Skipped
    | Challenged
    | Swapped
    | Rotated
    | Reshuffled
    | Called
    | Exposed
    | Caught
    | Escaped
    | RoundWon
    | MatchWon
)
