import pytest

from core.actions import DRAW
from core.engine import silent_action
from core.events import Drew, Reshuffled, Rotated, Swapped, Why
from core.refusals import Reason
from core.rules import DEFAULT_RULES, ONE_ROUND, TARGETS, HouseRules
from tests.core.notation import card_counts, events, hand, options, play, position, refusal

FOURS = {"W4=R", "W4=B", "W4=G", "W4=Y"}


def hands(game):
    return [hand(game, seat) for seat in range(len(game.hands))]


def test_by_default_no_house_rule_is_on():
    assert HouseRules(100, False, False, False, False, False) == DEFAULT_RULES


class TestTarget:
    def test_the_choices_are_one_round_100_200_and_500(self):
        assert TARGETS == (ONE_ROUND, 100, 200, 500)

    def test_one_round_is_won_even_with_no_points(self):
        game = position(top="R7", hands=["B0", "R1"], turn=1, target=ONE_ROUND)
        assert play(game, "1: R1").winner == 1

    @pytest.mark.parametrize("target", [200, 500])
    def test_a_longer_match_goes_on_until_its_target(self, target):
        for short_by, winner in [(6, None), (5, 0)]:
            game = position(
                top="R7", hands=["R1", "B5"], scores=(target - short_by, 0), target=target
            )
            assert play(game, "0: R1").winner == winner


class TestStackingFours:
    def table(self, first, **details):
        held = [first, "W4 B+2 R5 W", "W4 G+2 Y3 Y4", "B8 B9 B6"]
        return position(top="R7", hands=held, stack_fours=True, **details)

    def test_a_plus_four_answers_a_plus_two(self):
        game = play(self.table("R+2 B1 B2"), "0: R+2")
        assert options(game, 1) == FOURS | {"B+2", "draw"}
        game = play(game, "1: W4=G", "2: draw")
        assert (card_counts(game), game.turn) == ([2, 3, 10, 3], 3)

    def test_a_plus_four_answers_a_plus_four(self):
        game = play(self.table("W4 B1 B2"), "0: W4=B", "1: W4=G", "2: W4=Y", "3: draw")
        assert card_counts(game) == [2, 3, 3, 15]

    def test_the_plus_four_that_opens_a_chain_can_be_challenged_or_answered(self):
        game = play(self.table("W4 R1 B2"), "0: W4=B")
        assert options(game, 1) == FOURS | {"accept", "challenge"}
        assert card_counts(play(game, "1: challenge")) == [6, 4, 4, 3]

    def test_a_plus_two_never_answers_a_plus_four(self):
        game = play(self.table("R+2 B1 B2"), "0: R+2", "1: W4=G")
        assert refusal(game, "2: G+2") is Reason.NOT_ALLOWED

    def test_one_that_answers_a_debt_is_always_honest(self):
        game = play(self.table("R+2 B1 B2"), "0: R+2", "1: W4=G")
        assert options(game, 2) == FOURS | {"draw"}

    def test_answering_waives_the_challenge(self):
        game = play(self.table("W4 R1 B2"), "0: W4=B", "1: W4=G")
        assert refusal(game, "2: challenge") is Reason.NOT_ALLOWED

    def test_a_last_plus_four_hands_on_the_whole_chain(self):
        game = position(top="R7", hands=["R+2 B1 B2", "W4", "Y3"], stack_fours=True)
        assert card_counts(play(game, "0: R+2", "1: W4=G")) == [2, 0, 7]


class TestDrawUntilACardFits:
    def table(self, held="B1 B2", **details):
        return position(top="R7", hands=[held, "G1 G2 G3"], draw_until_fit=True, **details)

    def test_the_player_draws_up_to_the_first_card_that_fits(self):
        before = self.table(pile="Y1 Y2 Y7 R3")
        assert events(before, "0: draw") == [Drew(0, 3, Why.TURN)]
        assert options(play(before, "0: draw"), 0) == {"Y7", "pass"}

    def test_a_first_card_that_fits_is_the_only_one(self):
        assert card_counts(play(self.table(pile="R3"), "0: draw")) == [3, 3]

    def test_the_drawing_goes_on_through_a_reshuffle(self):
        before = self.table(pile="Y1 Y2", discards="R3")
        assert events(before, "0: draw") == [Reshuffled(), Drew(0, 3, Why.TURN)]
        assert options(play(before, "0: draw"), 0) == {"R3", "pass"}

    def test_if_nothing_fits_the_player_takes_what_there_is_and_the_turn_passes(self):
        game = play(self.table(pile="Y1 Y2", discards="Y3"), "0: draw")
        assert (hand(game, 0), game.turn) == ("B1 B2 Y1 Y2 Y3", 1)

    def test_a_debt_is_still_just_the_debt(self):
        game = play(self.table("R+2 B1 B2", pile="Y1 Y2 Y3 R3"), "0: R+2", "1: draw")
        assert (card_counts(game), game.turn) == ([2, 5], 0)


class TestNoBluffing:
    def table(self, held, **details):
        return position(top="R7", hands=[held, "G1 G2 G3"], no_bluffing=True, **details)

    def test_a_plus_four_is_offered_only_when_honest(self):
        assert options(self.table("W4 B7 B2"), 0) == {"B7", "draw"}
        assert options(self.table("W4 B1 B2"), 0) == FOURS | {"draw"}

    def test_it_cannot_be_challenged(self):
        game = play(self.table("W4 B1 B2"), "0: W4=B")
        assert options(game, 1) == {"draw"}
        assert silent_action(game) is DRAW
        assert events(game, "1: draw") == [Drew(1, 4, Why.PLUS_FOUR)]
        assert play(game, "1: draw").turn == 0

    def test_a_drawn_plus_four_that_would_be_a_bluff_does_not_fit(self):
        assert play(self.table("R1 B2", pile="W4"), "0: draw").turn == 1

    def test_drawing_until_a_fit_goes_past_it(self):
        game = play(self.table("R1 B2", pile="W4 R3", draw_until_fit=True), "0: draw")
        assert options(game, 0) == {"R3", "pass"}

    def test_with_stacking_it_answers_a_debt_whatever_else_is_held(self):
        game = position(
            top="R7", hands=["R+2 B1 B2", "W4 R1 G+2"], no_bluffing=True, stack_fours=True
        )
        assert options(play(game, "0: R+2"), 1) == FOURS | {"G+2", "draw"}


class TestPartnerScores:
    def test_the_partners_cards_score_too(self):
        game = position(top="R7", hands=["R1", "G1", "W", "B9"], partner_scores=True)
        assert play(game, "0: R1").scores == (60, 0)


class TestSevenAndZero:
    def table(self, first, third="Y3 Y4", **details):
        held = [first, "G1 G2 G3", third, "B8 B9"]
        return position(top="R5", hands=held, seven_zero=True, **details)

    def test_without_the_rule_they_are_plain_numbers(self):
        game = position(top="R5", hands=["R7 R0 B1", "G1 G2"])
        assert options(game, 0) == {"R7", "R0", "draw"}
        assert hands(play(game, "0: R0")) == ["R7 B1", "G1 G2"]

    def test_a_seven_must_name_another_seat(self):
        assert options(self.table("R7 B1 B2"), 0) == {"R7>1", "R7>2", "R7>3", "draw"}

    def test_a_seven_swaps_hands(self):
        before = self.table("R7 B1 B2")
        game = play(before, "0: R7>1")
        assert (hands(game), game.turn) == (["G1 G2 G3", "B1 B2", "Y3 Y4", "B8 B9"], 1)
        assert Swapped(0, 1) in events(before, "0: R7>1")

    def test_a_drawn_seven_swaps_too(self):
        game = play(self.table("B1 B2", pile="R7"), "0: draw")
        assert options(game, 0) == {"R7>1", "R7>2", "R7>3", "pass"}

    @pytest.mark.parametrize(
        ("direction", "after"),
        [
            (1, ["B8 B9", "B1 B2", "G1 G2 G3", "Y3 Y4"]),
            (-1, ["G1 G2 G3", "Y3 Y4", "B8 B9", "B1 B2"]),
        ],
    )
    def test_a_zero_moves_every_hand_on_in_the_direction_of_play(self, direction, after):
        game = self.table("R0 B1 B2", direction=direction)
        assert hands(play(game, "0: R0")) == after
        assert Rotated(direction) in events(game, "0: R0")

    @pytest.mark.parametrize("last", ["R7", "R0"])
    def test_as_a_last_card_it_moves_no_hands(self, last):
        game = play(self.table(last), f"0: {last}")
        assert (hands(game), game.result.seat) == (["", "G1 G2 G3", "Y3 Y4", "B8 B9"], 0)

    def test_whoever_is_handed_a_single_card_is_exposed(self):
        assert play(self.table("R7 B1"), "0: R7>3").exposed == (3,)
        assert play(self.table("R7 B1 B2", third="Y3"), "0: R7>2").exposed == (0,)
        assert play(self.table("R0 B1", third="Y3"), "0: R0").exposed == (1, 3)

    def test_an_early_call_covers_the_mover_but_not_the_one_handed_their_card(self):
        assert play(self.table("R7 B1", third="Y3"), "0: call", "0: R7>2").exposed == (2,)

    @pytest.mark.parametrize(("move", "exposed"), [("R7>0", (1,)), ("R0", (1,)), ("R7>2", (0,))])
    def test_an_exposure_ends_when_its_hand_moves_away(self, move, exposed):
        game = position(top="R5", hands=["R1 B1", "R7 R0 G1", "Y3 Y4"], seven_zero=True)
        assert play(game, "0: R1", f"1: {move}").exposed == exposed
