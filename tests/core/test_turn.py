import pytest

from core.actions import DRAW, PASS
from core.cards import Colour, card
from core.engine import silent_action
from core.events import Drew, Passed, Played, Skipped, Why
from core.refusals import Reason
from tests.core.notation import card_counts, events, hand, options, play, position, refusal

OTHERS = ["G1 G2 G3", "Y3 Y4 Y5", "B8 B9 B6"]


def holding(cards, top="R7", **details):
    return position(top=top, hands=[cards, *OTHERS], **details)


def test_a_card_fits_by_colour_or_number():
    assert options(holding("R2 RS B7 B2 GS"), 0) == {"R2", "RS", "B7", "draw"}


@pytest.mark.parametrize("kind", ["S", "R", "+2"])
def test_a_card_fits_by_type(kind):
    assert options(holding(f"B{kind} B7 G4", top=f"R{kind}"), 0) == {f"B{kind}", "draw"}


def test_a_played_card_tops_the_table_and_the_turn_moves_on():
    before = holding("B7 B7 B2 G4")
    game = play(before, "0: B7")
    assert (game.top, game.colour, game.turn) == (card("B7"), Colour.BLUE, 1)
    assert (hand(game, 0), game.discards) == ("B2 B7 G4", (card("R7"),))
    assert events(before, "0: B7") == [Played(0, card("B7"), Colour.BLUE)]


def test_a_wild_fits_anything_and_names_a_colour():
    game = play(holding("W B2 B3"), "0: W=G")
    assert game.colour is Colour.GREEN
    assert options(game, 1) == {"G1", "G2", "G3", "draw"}


def test_only_the_named_colour_or_another_wild_fits_on_a_wild():
    game = holding("W B4 R4", top="W4=B")
    assert options(game, 0) == {"B4", "W=R", "W=B", "W=G", "W=Y", "draw"}


@pytest.mark.parametrize("move", ["0: W", "0: W4", "0: R2=B", "0: R2=R", "0: R2>1"])
def test_a_wild_is_never_played_without_a_colour_nor_another_card_with_one(move):
    assert refusal(holding("W W4 R2"), move) is Reason.NOT_ALLOWED


def test_a_player_who_cannot_play_draws_one_card():
    game = holding("B1 B2 B3", pile="G9")
    assert options(game, 0) == {"draw"}
    assert hand(play(game, "0: draw"), 0) == "B1 B2 B3 G9"
    assert events(game, "0: draw") == [Drew(0, 1, Why.TURN)]


def test_a_player_who_could_play_may_draw_instead():
    assert card_counts(play(holding("R1 R2 R3"), "0: draw")) == [4, 3, 3, 3]


def test_after_a_draw_only_the_drawn_card_may_be_played():
    game = play(holding("R1 R2 W", pile="G7"), "0: draw")
    assert options(game, 0) == {"G7", "pass"}
    assert play(game, "0: G7").top is card("G7")


def test_a_drawn_card_that_fits_may_be_kept():
    drawn = play(holding("B1 B2", pile="G7"), "0: draw")
    game = play(drawn, "0: pass")
    assert (hand(game, 0), game.turn, game.drawn) == ("B1 B2 G7", 1, None)
    assert events(drawn, "0: pass") == [Passed(0)]


def test_a_drawn_card_that_does_not_fit_passes_the_turn_by_itself():
    assert play(holding("R1 R2", pile="G9"), "0: draw").turn == 1


def test_nobody_passes_without_drawing():
    assert refusal(holding("B1 B2"), "0: pass") is Reason.NOT_ALLOWED


def test_skip_costs_the_next_player_their_turn():
    game = holding("RS B1 B2")
    assert play(game, "0: RS").turn == 2
    assert events(game, "0: RS")[1:] == [Skipped(1)]


def test_reverse_turns_the_direction():
    game = play(holding("RR B1 B2", pile="G9"), "0: RR")
    assert (game.direction, game.turn) == (-1, 3)
    assert play(game, "3: draw").turn == 2


def test_a_second_reverse_turns_it_back():
    game = play(holding("RR B1 B2", direction=-1), "0: RR")
    assert (game.direction, game.turn) == (1, 1)


def test_skip_follows_the_direction_of_play():
    game = position(top="R7", hands=["RS B1 B2", "G1", "G2", "G3", "G4"], direction=-1)
    assert play(game, "0: RS").turn == 3


@pytest.mark.parametrize("played", ["RS", "RR"])
def test_with_two_players_reverse_acts_as_skip(played):
    game = position(top="R7", hands=[f"{played} B1 B2", "G1"])
    assert play(game, f"0: {played}").turn == 0
    assert Skipped(1) in events(game, f"0: {played}")


def test_with_three_players_reverse_only_reverses():
    assert play(position(top="R7", hands=["RR B1 B2", "G1", "G2"]), "0: RR").turn == 2


def test_the_clock_draws_and_passes_but_never_plays():
    game = holding("R1 R2", pile="R3")
    assert silent_action(game) is DRAW
    assert silent_action(play(game, "0: draw")) is PASS


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1: G1", Reason.NOT_YOUR_TURN),
        ("2: draw", Reason.NOT_YOUR_TURN),
        ("0: R9", Reason.NOT_IN_HAND),
        ("0: B1", Reason.NOT_ALLOWED),
        ("0: accept", Reason.NOT_ALLOWED),
        ("0: challenge", Reason.NOT_ALLOWED),
        ("0: deal", Reason.NOT_ALLOWED),
        ("table: deal", Reason.NOT_ALLOWED),
        ("table: draw", Reason.NOT_ALLOWED),
        ("4: draw", Reason.NO_SUCH_SEAT),
        ("-2: draw", Reason.NO_SUCH_SEAT),
    ],
)
def test_a_refusal_says_why(move, reason):
    assert refusal(holding("R1 B1 B2"), move) is reason


def test_every_move_of_a_turn_makes_the_last_buttons_stale():
    game = position(top="R7", hands=["B1 B2", "R1 W4 G2", "R5 W4 G4"], pile="R3")
    for step, move in enumerate(
        ["0: draw", "0: pass", "1: W4=R", "2: challenge", "2: W4=B", "0: accept"], 1
    ):
        game = play(game, move)
        assert game.step == step
