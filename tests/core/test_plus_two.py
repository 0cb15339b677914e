from core.actions import DRAW
from core.engine import silent_action
from core.events import Drew, Why
from tests.core.notation import card_counts, events, options, play, position


def plus_two_on(next_hand, **details):
    game = position(top="R7", hands=["R+2 B1 B2", next_hand, "Y3 R4 Y+2", "B8 B9"], **details)
    return play(game, "0: R+2")


def test_the_next_player_draws_two_and_loses_the_turn():
    owing = plus_two_on("G1", pile="R1 R2")
    game = play(owing, "1: draw")
    assert (card_counts(game), game.turn) == ([2, 3, 3, 2], 2)
    assert events(owing, "1: draw") == [Drew(1, 2, Why.PLUS_TWO)]


def test_a_plus_two_answers_it_and_passes_the_growing_debt_on():
    game = play(plus_two_on("G+2 G1 G2"), "1: G+2", "2: Y+2", "3: draw")
    assert (card_counts(game), game.turn) == ([2, 2, 2, 8], 0)


def test_only_a_plus_two_of_any_colour_answers_a_plus_two():
    assert options(plus_two_on("G+2 B+2 R1 RS RR W W4"), 1) == {"G+2", "B+2", "draw"}


def test_a_chain_has_no_cap():
    game = position(top="R7", hands=["R+2 B+2 G+2 Y+2 B1 B2", "R+2 B+2 G+2 Y+2 G1 G2"])
    game = play(game, *(f"{seat}: {colour}+2" for colour in "RBGY" for seat in (0, 1)))
    assert card_counts(play(game, "0: draw")) == [18, 2]


def test_a_player_who_holds_a_plus_two_may_still_take_the_debt():
    assert card_counts(play(plus_two_on("G+2"), "1: draw"))[1] == 3


def test_a_plus_two_drawn_with_the_debt_cannot_answer_it():
    assert play(plus_two_on("G1", pile="B+2 B+2"), "1: draw").turn == 2


def test_once_paid_a_plus_two_is_an_ordinary_top_card():
    game = play(plus_two_on("G1"), "1: draw")
    assert options(game, 2) == {"R4", "Y+2", "draw"}
    assert card_counts(play(game, "2: draw"))[2] == 4
    assert play(game, "2: Y+2").debt == 2


def test_the_debt_follows_the_direction_of_play():
    assert card_counts(play(plus_two_on("G1", direction=-1), "3: draw")) == [2, 1, 3, 4]


def test_the_clock_takes_the_debt():
    assert silent_action(plus_two_on("G+2")) is DRAW
