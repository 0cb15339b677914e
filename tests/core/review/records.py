"""Whole matches on record, in which computers of any level pass for people."""

import hashlib
from dataclasses import replace
from functools import cache
from random import Random

from core.actions import TABLE
from core.computers import STRATEGIES, Level
from core.deal import dealt
from core.engine import apply
from core.record import Record
from core.review.review import review
from core.rules import DEFAULT_RULES, PAIRS
from core.simulation import next_moves

CARELESS = (Level.RANDOM, Level.EXPERT) * 2


def recorded(seed, levels=CARELESS, teams=PAIRS, rules=DEFAULT_RULES, computers=()):
    """The moves of the seats in `computers` are marked as a computer's."""
    record = Record(hashlib.sha256(f"review/{seed}".encode()).digest(), teams, rules)
    game, rng, moves = record.opening(), Random(seed), []
    history, seats = [dealt(game)], [one if callable(one) else STRATEGIES[one] for one in levels]
    while game.winner is None:
        for move in next_moves(game, history, seats, rng):
            game, events = apply(game, move.seat, move.action)
            history += events
            moves.append(move._replace(auto=move.seat != TABLE and move.seat in computers))
    return replace(record, moves=tuple(moves))


@cache
def with_mistakes(computers=()):
    """Seat 0 plays at random, and has three mistakes and a best move."""
    records = (recorded(seed, computers=computers) for seed in range(200))
    return next(one for one in records if len(review(one).verdicts[0].moments) == 4)
