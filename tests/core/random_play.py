"""Whole matches played at random, with bluffs, needless draws, presses and latecomers."""

from dataclasses import replace
from random import Random

from core.actions import TABLE, Deal, Play, is_turn_move
from core.engine import apply, legal_actions
from core.record import Move, Step

# A match that goes on for this long is frozen.
MOST_MOVES = 20_000


def random_steps(record, luck):
    """Each step from the record's first deal to the end of the match."""
    rng, game = Random(luck), record.opening()
    for _ in range(MOST_MOVES):
        move = random_move(game, rng)
        after, events = apply(game, move.seat, move.action)
        yield Step(game, move, events, after)
        if after.winner is not None:
            return
        game = after
    raise AssertionError(f"no winner after {MOST_MOVES} moves")


def played_out(record, luck=0):
    return replace(record, moves=tuple(step.move for step in random_steps(record, luck)))


def random_move(game, rng):
    if game.result is not None:
        deal = rng.choice(legal_actions(game, TABLE)[:3]) if rng.random() < 0.3 else Deal()
        return Move(TABLE, deal)
    aside = [
        Move(seat, action)
        for seat in (TABLE, *range(len(game.hands)))
        for action in legal_actions(game, seat)
        if not is_turn_move(action)
    ]
    if aside and rng.random() < 0.4:
        return rng.choice(aside)
    actions = [action for action in legal_actions(game, game.turn) if is_turn_move(action)]
    plays = [action for action in actions if isinstance(action, Play)]
    action = rng.choice(plays if plays and rng.random() < 0.9 else actions)
    return Move(game.turn, action, auto=rng.random() < 0.2)
