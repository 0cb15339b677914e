import copy
import pickle
from collections import Counter

import pytest

from core.cards import DECK, FACES, WILD, WILD_FOUR, card, cards, codes, in_order, points


def test_the_deck_has_108_cards():
    assert len(DECK) == 108


@pytest.mark.parametrize("colour", "RBGY")
def test_a_colour_has_one_zero_and_two_of_everything_else(colour):
    ranks = Counter(one.code[1:] for one in DECK if one.code.startswith(colour))
    assert ranks == {"0": 1} | dict.fromkeys([*"123456789", "S", "R", "+2"], 2)


def test_there_are_four_wilds_and_four_wild_fours():
    assert (DECK.count(WILD), DECK.count(WILD_FOUR)) == (4, 4)


def test_numbers_are_worth_their_face():
    assert [card(f"G{number}").points for number in range(10)] == list(range(10))


def test_skip_reverse_and_plus_two_are_worth_20_and_both_wilds_50():
    assert [one.points for one in cards("RS BR Y+2 W W4")] == [20, 20, 20, 50, 50]
    assert points(DECK) == 1240


def test_a_hand_sorts_by_colour_then_rank_with_the_wilds_last():
    assert codes(in_order(cards("W4 Y1 W RS B0 R9 G+2"))) == "R9 RS B0 G+2 Y1 W W4"


def test_every_face_reads_back_from_its_code():
    assert cards(codes(FACES)) == FACES


@pytest.mark.parametrize("code", ["", "R", "R10", "r7", "X1", "W2"])
def test_a_made_up_code_is_no_card(code):
    with pytest.raises(ValueError, match="not a card"):
        card(code)


def test_a_copied_card_is_still_the_same_card():
    assert copy.deepcopy(WILD) is pickle.loads(pickle.dumps(WILD)) is WILD
