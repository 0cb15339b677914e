"""Everything that can be done to a game, and its short notation."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum
from typing import Final, NamedTuple

from core.cards import Card, Colour, card, colour

# The seat of what nobody chooses: the next deal, the end of an Última window, a time limit.
TABLE: Final = -1


class Play(NamedTuple):
    """A card with all that it needs said, so that a Wild is never left without a colour."""

    card: Card
    colour: Colour | None = None
    swap_with: int | None = None

    @property
    def colour_after(self) -> Colour:
        """The colour that is in force once it has been played."""
        in_force = self.card.colour if self.colour is None else self.colour
        assert in_force is not None
        return in_force


class Act(Enum):
    DRAW = "draw"
    PASS = "pass"
    ACCEPT = "accept"
    CHALLENGE = "challenge"
    CALL = "call"
    CATCH = "catch"

    # Storing a match hashes each of its moves, and Enum's own way is many times slower.
    __hash__ = object.__hash__


DRAW: Final = Act.DRAW
PASS: Final = Act.PASS
ACCEPT: Final = Act.ACCEPT
CHALLENGE: Final = Act.CHALLENGE
CALL: Final = Act.CALL
CATCH: Final = Act.CATCH


@dataclass(frozen=True, slots=True)
class Deal:
    newcomers: int = 0


@dataclass(frozen=True, slots=True)
class CloseWindow:
    seat: int


@dataclass(frozen=True, slots=True)
class CallTime:
    """A tournament's time limit ends the match where it stands."""


@dataclass(frozen=True, slots=True)
class Block:
    """A round in which nobody will go out is scored as it stands."""


Action = Play | Act | Deal | CloseWindow | CallTime | Block


def is_turn_move(action: Action) -> bool:
    return isinstance(action, Play) or action in (DRAW, PASS, ACCEPT, CHALLENGE)


def holding_back(legal: Collection[Action]) -> Act:
    """The one move of a turn that neither plays a card nor challenges."""
    return next(act for act in (ACCEPT, PASS, DRAW) if act in legal)


def notation(action: Action) -> str:
    """R7, W4=B, R7>2, draw, pass, call and the like; deal, deal 1, close 2, time, blocked."""
    match action:
        case Play(played, named, swap_with):
            return (
                played.code
                + ("" if named is None else f"={named.code}")
                + ("" if swap_with is None else f">{swap_with}")
            )
        case Deal(newcomers):
            return f"deal {newcomers}" if newcomers else "deal"
        case CloseWindow(seat):
            return f"close {seat}"
        case CallTime():
            return "time"
        case Block():
            return "blocked"
        case _:
            return action.value


def parse_action(text: str) -> Action:
    """The inverse of `notation`. Raises ValueError."""
    word, _, number = text.partition(" ")
    if word == "deal":
        return Deal(int(number or 0))
    if word == "close":
        return CloseWindow(int(number))
    if text == "time":
        return CallTime()
    if text == "blocked":
        return Block()
    if text.islower():
        return Act(text)
    rest, _, swap_with = text.partition(">")
    code, _, named = rest.partition("=")
    return Play(card(code), colour(named) if named else None, int(swap_with) if swap_with else None)
