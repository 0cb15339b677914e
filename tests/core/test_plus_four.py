import pytest

from core.actions import ACCEPT
from core.cards import Colour
from core.engine import silent_action
from core.events import Challenged, Drew, Why
from core.refusals import Reason
from tests.core.notation import card_counts, events, options, play, position, refusal


def holding(cards, top="R7", **details):
    return position(top=top, hands=[cards, "G1 B5 R6", "Y3 Y4", "R9 R1"], **details)


def is_found_a_bluff(game):
    return events(game, "1: challenge")[0].was_bluff


def test_it_names_a_colour_and_the_next_player_draws_four_and_loses_the_turn():
    owing = play(holding("W4 B2 B3"), "0: W4=B")
    game = play(owing, "1: accept")
    assert (card_counts(game), game.turn, game.colour) == ([2, 7, 2, 2], 2, Colour.BLUE)
    assert events(owing, "1: accept") == [Drew(1, 4, Why.PLUS_FOUR)]


def test_a_bluff_that_is_accepted_works_and_is_never_told():
    bluff, honest = (play(holding(cards), "0: W4=B") for cards in ("W4 R2 R3", "W4 B2 B3"))
    assert card_counts(play(bluff, "1: accept")) == [2, 7, 2, 2]
    assert events(bluff, "1: accept") == events(honest, "1: accept")


def test_a_wrong_challenge_costs_six_cards_and_the_turn():
    game = play(holding("W4 B2 B3"), "0: W4=B", "1: challenge")
    assert (card_counts(game), game.turn) == ([2, 9, 2, 2], 2)


def test_a_caught_bluffer_draws_four():
    game = play(holding("W4 R2 B3"), "0: W4=B", "1: challenge")
    assert card_counts(game) == [6, 3, 2, 2]


def test_after_a_caught_bluff_the_challenger_plays_on_the_colour_named():
    game = play(holding("W4 R2 B3"), "0: W4=B", "1: challenge")
    assert options(game, 1) == {"B5", "draw"}
    assert card_counts(play(game, "1: draw"))[1] == 4


def test_a_challenge_shows_no_hand():
    game = play(holding("W4 R2 B3"), "0: W4=B")
    assert events(game, "1: challenge") == [
        Challenged(seat=1, against=0, was_bluff=True),
        Drew(0, 4, Why.CAUGHT_BLUFFING),
    ]


@pytest.mark.parametrize(
    ("top", "other"),
    [("R7", "R2"), ("R7", "B7"), ("RS", "GS"), ("R7", "W")],
    ids=["colour", "number", "type", "plain Wild"],
)
def test_any_other_card_that_fitted_makes_it_a_bluff(top, other):
    assert is_found_a_bluff(play(holding(f"W4 {other} B3", top), "0: W4=B"))


def test_a_second_plus_four_does_not_make_it_a_bluff():
    assert not is_found_a_bluff(play(holding("W4 W4 B3"), "0: W4=B"))


@pytest.mark.parametrize(("held", "is_bluff"), [("R2 B3", True), ("B2 B3", False)])
def test_one_just_drawn_is_judged_on_the_whole_hand(held, is_bluff):
    game = play(holding(held, pile="W4"), "0: draw", "0: W4=G")
    assert is_found_a_bluff(game) is is_bluff


@pytest.mark.parametrize(("held", "is_bluff"), [("G2", True), ("B2", False), ("R4", False)])
@pytest.mark.parametrize("top", ["W=G", "W4=G"])
def test_on_another_wild_it_is_judged_against_the_colour_then_in_force(top, held, is_bluff):
    assert is_found_a_bluff(play(holding(f"W4 {held} Y9", top), "0: W4=B")) is is_bluff


def test_an_honest_one_stays_honest_through_a_reshuffle():
    game = play(holding("W4 B2", discards="R2 R3 R4"), "0: W4=B", "3: catch")
    assert any(card.colour is Colour.RED for card in game.hands[0])
    assert not is_found_a_bluff(game)


def test_nothing_stacks_on_a_plus_four():
    game = position(top="R7", hands=["W4 B2 B3", "W4 W B+2 B1"])
    assert options(play(game, "0: W4=B"), 1) == {"accept", "challenge"}


def test_only_the_next_player_may_challenge():
    game = play(holding("W4 R2 B3"), "0: W4=B")
    assert refusal(game, "3: challenge") is Reason.NOT_YOUR_TURN


def test_silence_accepts_the_four_cards():
    assert silent_action(play(holding("W4 R2 B3"), "0: W4=B")) is ACCEPT


@pytest.mark.parametrize("first", ["accept", "challenge"])
@pytest.mark.parametrize("second", ["1: accept", "1: challenge", "2: accept", "2: challenge"])
@pytest.mark.parametrize("held", ["W4 R2 B3", "W4 B2 B3"])
def test_a_second_tap_costs_nobody_anything(held, first, second):
    game = play(holding(held), "0: W4=B", f"1: {first}")
    assert refusal(game, second) in (Reason.NOT_YOUR_TURN, Reason.NOT_ALLOWED)


def test_a_player_who_holds_only_a_plus_four_can_play_it():
    assert options(holding("W4"), 0) == {"W4=R", "W4=B", "W4=G", "W4=Y", "draw"}
