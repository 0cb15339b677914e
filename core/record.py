"""A match is its seed and its moves: all else can be played again from them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.actions import TABLE, Action, notation, parse_action
from core.deal import new_game
from core.engine import apply
from core.events import Event
from core.game import Game
from core.refusals import Refused
from core.rules import HouseRules, Teams

_AUTO = " (auto)"


class Move(NamedTuple):
    seat: int
    action: Action
    # Made for the seat, by a computer or the clock, and not by a person's tap.
    auto: bool = False


@dataclass(frozen=True, slots=True)
class Record:
    seed: bytes
    # As first dealt; latecomers arrive with the moves.
    teams: Teams
    rules: HouseRules
    moves: tuple[Move, ...] = ()

    def opening(self) -> Game:
        return new_game(self.seed, self.teams, self.rules)


class Step(NamedTuple):
    before: Game
    move: Move
    events: list[Event]
    after: Game


def steps(record: Record) -> Iterator[Step]:
    """Play the record again. Raises Refused at an illegal move."""
    before = record.opening()
    for move in record.moves:
        after, events = apply(before, move.seat, move.action)
        yield Step(before, move, events, after)
        before = after


def surviving_steps(record: Record) -> list[Step]:
    """The steps before any illegal one. A fix to a rule can make a stored move illegal."""
    survivors: list[Step] = []
    with suppress(Refused):
        survivors.extend(steps(record))
    return survivors


@lru_cache(maxsize=4096)
def move_notation(move: Move) -> str:
    """`0: W4=B`, `1: draw (auto)`, `table: deal`."""
    seat = "table" if move.seat == TABLE else move.seat
    return f"{seat}: {notation(move.action)}{_AUTO if move.auto else ''}"


@lru_cache(maxsize=4096)
def parse_move(text: str) -> Move:
    """The inverse of `move_notation`. Raises ValueError."""
    seat, _, action = text.removesuffix(_AUTO).partition(": ")
    move = Move(TABLE if seat == "table" else int(seat), parse_action(action), text.endswith(_AUTO))
    # `int` also reads "+1", "0_1" and other scripts' digits; a move has one spelling.
    if move_notation(move) != text:
        raise ValueError(f"not a move: {text!r}")
    return move
