from core.cards import Colour, card, cards, codes, in_order
from core.events import Drew, Reshuffled, Why
from tests.core.notation import card_counts, events, hand, options, play, position


def test_an_empty_pile_is_made_anew_from_the_discards_under_the_top_card():
    before = position(top="R7", hands=["B1", "G1"], discards="Y1 Y2 Y3 Y4")
    game = play(before, "0: draw")
    assert events(before, "0: draw") == [Reshuffled(), Drew(0, 1, Why.TURN)]
    assert (game.top, game.discards) == (card("R7"), ())
    assert codes(in_order(game.pile + game.hands[0])) == "B1 Y1 Y2 Y3 Y4"


def test_the_discards_are_shuffled_and_no_shuffle_is_used_twice():
    discards = "Y1 Y2 Y3 Y4 Y5 Y6 Y8 Y9"
    before = position(top="R7", hands=["B1", "G1"], discards=discards)
    game = play(before, "0: draw")
    assert game.hands[0][1:] + game.pile not in (cards(discards), cards(discards)[::-1])
    assert game.shuffles == before.shuffles + 1


def test_the_last_cards_of_the_pile_are_drawn_before_the_discards():
    game = position(top="R7", hands=["R+2 B1", "G1"], pile="B9", discards="Y1 Y2 Y3 Y4")
    assert play(game, "0: R+2", "1: draw").hands[1][1] is card("B9")


def test_a_pile_that_is_just_long_enough_is_not_reshuffled():
    game = position(top="R7", hands=["B1", "G1"], pile="B9", discards="Y1")
    assert events(game, "0: draw") == [Drew(0, 1, Why.TURN)]


def test_a_reshuffled_wild_has_lost_its_colour():
    game = position(top="W=R", hands=["R1 B1 B2", "G1 G2"], discards="")
    game = play(game, "0: R1", "1: draw")
    assert options(game, 1) == {"W=R", "W=B", "W=G", "W=Y", "pass"}


def test_the_wild_on_top_keeps_its_colour_through_a_reshuffle():
    game = position(top="W=G", hands=["B1", "G1"], discards="Y1 Y2")
    assert play(game, "0: draw").colour is Colour.GREEN


def test_when_six_are_owed_and_two_are_left_the_rest_is_forgiven():
    game = position(top="R7", hands=["W4 B1 B2", "G1", "Y1"], pile="G9", discards="")
    game = play(game, "0: W4=B")
    assert Drew(1, 2, Why.WRONG_CHALLENGE) in events(game, "1: challenge")
    game = play(game, "1: challenge")
    assert (hand(game, 1), game.debt, game.turn) == ("R7 G1 G9", 0, 2)


def test_with_nothing_to_play_or_to_draw_the_turn_still_passes():
    game = position(top="R7", hands=["B1", "G1"], discards="")
    assert options(game, 0) == {"draw"}
    game = play(game, "0: draw")
    assert (card_counts(game), game.turn) == ([1, 1], 1)


def test_drawing_nothing_offers_no_card_as_the_drawn_one():
    assert play(position(top="R7", hands=["R1", "G1"], discards=""), "0: draw").turn == 1
