"""How computers of every level press Última: well, but so that people can beat them."""

from collections.abc import Iterable
from random import Random

from core import ultima
from core.actions import CALL, CATCH, Action, Play
from core.game import Game
from core.record import Move
from core.view import View

FORGETS = 0.15
# The share of the Última window that a computer takes to react.
REACTION = (0.45, 0.65)


def calls_first(view: View, action: Action, rng: Random) -> bool:
    """Whether it calls Última before making this move."""
    is_due = isinstance(action, Play) and len(view.hand) == 2 and CALL in view.actions
    return is_due and rng.random() >= FORGETS


def turn_moves(view: View, action: Action, rng: Random) -> list[Move]:
    """The action, after a call of Última if one is due and remembered."""
    actions = [CALL, action] if calls_first(view, action, rng) else [action]
    return [Move(view.turn, one, auto=True) for one in actions]


def reaction_time(window: float, rng: Random) -> float:
    return window * rng.uniform(*REACTION)


def react(game: Game, exposed: int, computers: Iterable[int], rng: Random) -> Move | None:
    """The quickest computer's press on an exposure: the holder's call, or a rival's catch."""
    presses = [
        Move(seat, CALL if seat == exposed else CATCH, auto=True)
        for seat in computers
        if seat == exposed or _would_catch(game, seat, exposed)
    ]
    return rng.choice(presses) if presses else None


def _would_catch(game: Game, seat: int, exposed: int) -> bool:
    return (
        game.teams[seat] != game.teams[exposed]
        and ultima.press(game, seat) is CATCH
        and ultima.catch_target(game.teams, game.exposed, seat) == exposed
    )
