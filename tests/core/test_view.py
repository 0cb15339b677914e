import pytest

from core.cards import card, cards
from core.view import view
from tests.core.notation import play, position


def table(first="W4 B2 R1", partner="Y3 Y4", **details):
    return position(top="R7", hands=[first, "G1", partner, "R9 R8"], **details)


def test_a_seat_sees_its_own_hand_in_order_and_everyones_count():
    seen = view(table(), 0)
    assert (seen.hand, seen.counts, seen.pile_size) == (cards("R1 B2 W4"), (3, 1, 2, 2), 99)


def test_partners_do_not_see_each_others_cards():
    assert view(table(partner="Y3 Y4"), 0) == view(table(partner="W W"), 0)


def test_an_onlooker_sees_no_hand_and_has_no_actions():
    seen = view(table(), None)
    assert (seen.hand, seen.actions, seen.four_would_be_bluff) == ((), (), False)


def test_only_its_player_sees_the_card_just_drawn():
    game = play(table(pile="R3"), "0: draw")
    assert [view(game, seat).drawn for seat in (0, 1, 2, None)] == [card("R3"), None, None, None]


@pytest.mark.parametrize(("held", "warned"), [("W4 R1", True), ("W4 B1", False), ("R1", False)])
def test_the_player_on_turn_is_warned_when_a_plus_four_would_be_a_bluff(held, warned):
    assert view(table(held), 0).four_would_be_bluff is warned


def test_the_challenger_sees_whose_plus_four_it_is_but_not_its_truth():
    bluff, honest = (view(play(table(held), "0: W4=B"), 1) for held in ("W4 R1", "W4 B1"))
    assert bluff == honest
    assert (bluff.four_by, bluff.debt) == (0, 4)
