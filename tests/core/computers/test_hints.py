from random import Random

import pytest

from core.actions import Play, notation
from core.computers import STRATEGIES, Level
from core.computers.hints import Because, hint
from core.deal import dealt, new_game
from core.engine import apply
from core.rules import HouseRules
from core.view import view
from tests.core.notation import play, position

OTHERS = ["G1 G2 G3 G4 G5", "Y1 Y2 Y3 Y4 Y5", "G6 G7 G8 Y6 Y7"]


def hint_at(game):
    action, because = hint(view(game, game.turn), [])
    return notation(action), because


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("R2", ("R2", Because.GOES_OUT)),
        ("B1 B2", ("draw", Because.NOTHING_FITS)),
        ("R2 B1 B3", ("R2", Because.ONLY_FIT)),
        ("R2 W B1 B3 B4", ("R2", Because.SAVES_WILD)),
    ],
)
def test_a_plain_turn_has_a_plain_reason(hand, expected):
    assert hint_at(position("R7", [hand, *OTHERS])) == expected


def test_a_debt_is_passed_on_or_taken():
    def facing(hand):
        return play(position("R7", [hand, *OTHERS[:2], "R+2 Y8 Y9"], turn=3), "3: R+2")

    assert hint_at(facing("B+2 B1")) == ("B+2", Because.PASSES_DEBT)
    assert hint_at(facing("R1 B1")) == ("draw", Because.NO_ANSWER)


@pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules(stack_fours=True, seven_zero=True, draw_until_fit=True)]
)
def test_every_hint_is_the_experts_move_and_its_reason_is_true(rules):
    for seed in range(3):
        game = new_game(bytes([seed]) * 32, rules=rules)
        history = [dealt(game)]
        while game.result is None:
            seen = view(game, game.turn)
            action, because = hint(seen, history)
            assert action == STRATEGIES[Level.EXPERT](seen, history, Random(game.step))
            game, events = apply(game, game.turn, action)
            assert is_true(because, seen, action, view(game, seen.seat)), (seen, because)
            history += events


def is_true(because, before, action, after):
    others = {one for one in before.actions if isinstance(one, Play)} - {action}
    colours_left = [card.colour for card in after.hand]
    match because:
        case Because.GOES_OUT:
            return not after.hand
        case Because.NOTHING_FITS | Because.NO_ANSWER | Because.ONLY_FIT:
            return not others
        case Because.KEEPS_COLOUR:
            return after.colour in colours_left
        case Because.EMPTIES_COLOUR:
            return action.card.colour not in colours_left
        case Because.HAS_TWIN:
            return action.card in after.hand
        case Because.SAVES_WILD:
            return any(card.is_wild for card in after.hand)
        case Because.STOPS_RIVAL:
            return not action.card.is_number
    return True
