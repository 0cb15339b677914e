from random import Random

import pytest

from core.actions import Play, notation
from core.cards import WILD_FOUR
from core.computers import MASTER
from core.computers.hints import Because, hint
from core.deal import dealt, new_game
from core.engine import apply
from core.rules import HouseRules
from core.view import view
from tests.core.notation import play, position

OTHERS = ["G1 G2 G3 G4 G5", "Y1 Y2 Y3 Y4 Y5", "G6 G7 G8 Y6 Y7"]


def hint_at(game):
    action, because, _ = hint(view(game, game.turn), [])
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


def test_it_reminds_of_ultima_until_it_has_been_called_and_only_if_a_card_is_to_be_played():
    def is_call_due(game):
        return hint(view(game, 0), []).is_call_due

    two_cards = position("R7", ["R2 B1", *OTHERS])
    assert is_call_due(two_cards)
    assert not is_call_due(play(two_cards, "0: call"))
    assert not is_call_due(position("R7", ["B2 B1", *OTHERS]))
    assert not is_call_due(position("R7", ["R2 B2 B1", *OTHERS]))


def test_a_debt_is_passed_on_or_taken():
    def facing(hand):
        return play(position("R7", [hand, *OTHERS[:2], "R+2 Y8 Y9"], turn=3), "3: R+2")

    assert hint_at(facing("B+2 B1")) == ("B+2", Because.PASSES_DEBT)
    assert hint_at(facing("R1 B1")) == ("draw", Because.NO_ANSWER)


@pytest.mark.parametrize(
    "rules", [HouseRules(), HouseRules(stack_fours=True, seven_zero=True, draw_until_fit=True)]
)
def test_every_hint_is_the_masters_move_and_its_reason_is_true(rules):
    for seed in range(3):
        game = new_game(bytes([seed]) * 32, rules=rules)
        history = [dealt(game)]
        while game.result is None:
            seen = view(game, game.turn)
            action, because, _ = hint(seen, history)
            assert action == MASTER.favourite(seen, history, Random(game.step))
            game, events = apply(game, game.turn, action)
            assert is_true(because, seen, action, view(game, seen.seat)), (seen, because)
            history += events


def is_true(because, before, action, after):
    others = {one for one in before.actions if isinstance(one, Play)} - {action}
    colours_left = [card.colour for card in after.hand]
    card = action.card if isinstance(action, Play) else None
    facts = {
        Because.GOES_OUT: not after.hand,
        Because.NOTHING_FITS: not others and not card,
        Because.NO_ANSWER: not others and before.debt,
        Because.ONLY_FIT: not others and card,
        Because.DRAWN_FITS: card is before.drawn,
        Because.PASSES_DEBT: card and before.debt,
        Because.SHEDS_A_CARD: card,
        Because.KEEPS_FIT: others and not card,
        Because.KEEPS_COLOUR: after.colour in colours_left,
        Because.EMPTIES_COLOUR: card and card.colour not in colours_left,
        Because.HAS_TWIN: card in after.hand,
        Because.SAVES_WILD: any(one.is_wild for one in after.hand),
        Because.STOPS_RIVAL: card and not card.is_number,
        Because.TURNS_AWAY: after.direction != before.direction,
        Because.SHEDS_POINTS: card and any(one.card.points < card.points for one in others),
        Because.AVOIDS_BLUFF: before.four_would_be_bluff and WILD_FOUR in after.hand,
        Because.BLUFF: card is WILD_FOUR and before.four_would_be_bluff,
        Because.HONEST_FOUR: card is WILD_FOUR and not before.four_would_be_bluff,
    }
    return bool(facts.get(because, True))
