"""Asking a computer what it would do."""

from collections import Counter
from random import Random

from core.actions import notation
from core.computers import STRATEGIES
from core.deal import dealt
from core.engine import apply
from core.record import parse_move
from core.view import view

ASKED = 200


def after(game, *moves):
    """The position after the moves, and the history that led to it."""
    history = [dealt(game)]
    for move in map(parse_move, moves):
        game, events = apply(game, move.seat, move.action)
        history += events
    return game, history


def choices(level, game, *moves, earlier=()):
    """How often the level makes each move, once those moves are made, as shares of 1."""
    game, history = after(game, *moves)
    seen, rng = view(game, game.turn), Random(0)
    made = Counter(
        notation(STRATEGIES[level](seen, [*earlier, *history], rng)) for _ in range(ASKED)
    )
    return Counter({move: count / ASKED for move, count in made.items()})
