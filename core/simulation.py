"""Whole matches between computers, on the real engine, reproducible from a seed."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import NormalDist

from core.actions import TABLE, Block, Deal
from core.computers import Strategy, reflexes
from core.deal import dealt, new_game
from core.engine import apply
from core.events import Event
from core.game import Game
from core.record import Move
from core.rules import DEFAULT_RULES, HouseRules
from core.scoring import is_blocked
from core.view import view

Pair = tuple[Strategy, Strategy]

_Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Tally:
    matches: int = 0
    # Of the first pair named.
    wins: int = 0
    rounds: int = 0
    moves: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.matches + other.matches,
            self.wins + other.wins,
            self.rounds + other.rounds,
            self.moves + other.moves,
        )

    @property
    def win_rate(self) -> float:
        return self.wins / self.matches

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which holds for a handful of matches too."""
        losses, padding = self.matches - self.wins, _Z_95**2
        centre = self.wins + padding / 2
        reach = _Z_95 * sqrt(self.wins * losses / self.matches + padding / 4)
        total = self.matches + padding
        return max(0.0, (centre - reach) / total), min(1.0, (centre + reach) / total)


def play_matches(
    ours: Pair, theirs: Pair, seed: str, numbers: range, rules: HouseRules = DEFAULT_RULES
) -> Tally:
    """Those matches of the seed's series. Each depends on its number, and on no other match.

    Matches 0 and 1 share their shuffles, with the pairs changing places; so do 2 and 3.
    """
    tally = Tally()
    for number in numbers:
        deal, our_team = divmod(number, 2)
        first, second = (theirs, ours) if our_team else (ours, theirs)
        seats = (first[0], second[0], first[1], second[1])
        opening = new_game(hashlib.sha256(f"{seed}/{deal}".encode()).digest(), rules=rules)
        end, _ = play_out(opening, seats, Random(f"{seed}/{number}"))
        # A step is a turn move, or a deal after the first.
        tally += Tally(1, int(end.winner == our_team), end.round, end.step - (end.round - 1))
    return tally


def play_out(game: Game, seats: Sequence[Strategy], rng: Random) -> tuple[Game, list[Event]]:
    """From a deal to the end of the match: the last position, and all that happened."""
    history: list[Event] = [dealt(game)]
    while game.winner is None:
        for move in next_moves(game, history, seats, rng):
            game, events = apply(game, move.seat, move.action)
            history += events
    return game, history


def table_move(game: Game, rng: Random) -> Move | None:
    """What must happen before the seat on turn is asked, if anything."""
    if game.result is not None:
        return Move(TABLE, Deal())
    if is_blocked(game):
        return Move(TABLE, Block())
    if game.exposed:
        # With no clock, the race for Última is run before anyone else moves.
        return reflexes.react(game, game.exposed[0], range(len(game.teams)), rng)
    return None


def next_moves(
    game: Game, history: Sequence[Event], seats: Sequence[Strategy], rng: Random
) -> list[Move]:
    if move := table_move(game, rng):
        return [move]
    seen = view(game, game.turn)
    return reflexes.turn_moves(seen, seats[game.turn](seen, history, rng), rng)
