import pytest

from core.actions import CALL, CATCH
from core.events import Called, Caught, Drew, Escaped, Exposed, Why
from core.refusals import Reason
from core.ultima import COOLDOWN_SECONDS, LastPress, press, timed_press
from tests.core.notation import card_counts, events, options, play, position, refusal


def two_cards_each(first="R1 B1", **details):
    return position(top="R7", hands=[first, "R2 B2", "R3 B3", "R4 B4 G4"], **details)


def test_a_player_who_reaches_one_card_uncalled_is_exposed():
    assert play(two_cards_each(), "0: R1").exposed == (0,)
    assert Exposed(0) in events(two_cards_each(), "0: R1")


def test_the_holder_who_presses_first_is_safe():
    exposed = play(two_cards_each(), "0: R1")
    assert events(exposed, "0: call") == [Called(0, early=False)]
    assert refusal(play(exposed, "0: call"), "3: catch") is Reason.NOT_ALLOWED


def test_if_another_player_presses_first_the_holder_draws_two():
    exposed = play(two_cards_each(), "0: R1")
    assert events(exposed, "3: catch") == [Caught(0, by=3), Drew(0, 2, Why.CAUGHT_UNCALLED)]
    assert card_counts(play(exposed, "3: catch")) == [3, 2, 2, 3]
    assert refusal(play(exposed, "3: catch"), "0: call") is Reason.NOT_ALLOWED


def test_it_may_be_pressed_before_playing_the_card():
    assert events(two_cards_each(), "0: call") == [Called(0, early=True)]
    assert play(two_cards_each(), "0: call", "0: R1").exposed == ()


def test_an_early_call_needs_ones_own_turn_and_two_cards():
    assert press(two_cards_each(), 1) is None
    assert press(two_cards_each("R1 B1 G1"), 0) is None
    assert press(two_cards_each("R1"), 0) is None


def test_an_early_call_covers_nobody_else():
    assert play(two_cards_each(), "0: call", "0: R1", "1: R2").exposed == (1,)


def test_an_early_call_lapses_on_a_draw():
    game = play(two_cards_each(pile="R9"), "0: call", "0: draw")
    assert (game.turn, game.called_early) == (0, False)


def test_an_early_call_lapses_when_the_turn_ends_without_a_card_played():
    game = position(top="R7", hands=["R1 B1", "G1 G2 G3"], discards="")
    assert play(game, "0: call", "0: draw", "1: draw", "0: R1").exposed == (0,)


def test_an_early_call_lapses_on_a_pass():
    game = play(two_cards_each("B1", pile="R9"), "0: draw", "0: call", "0: pass")
    assert play(game, "1: R2").exposed == (1,)


def test_an_early_call_outlasts_a_won_challenge():
    game = position(top="R7", hands=["W4 R1 R2", "B1 B2"])
    assert play(game, "0: W4=B", "1: call", "1: challenge", "1: B1").exposed == ()


def test_an_early_call_outlasts_catching_someone():
    game = play(two_cards_each(), "0: R1", "1: call", "1: catch", "1: R2")
    assert (card_counts(game), game.exposed) == ([3, 1, 2, 3], ())


def test_drawing_a_second_card_and_playing_it_needs_a_new_call():
    game = play(two_cards_each("B1", pile="R9"), "0: draw")
    assert play(game, "0: R9").exposed == (0,)
    assert play(game, "0: call", "0: R9").exposed == ()


def test_play_does_not_pause_and_several_can_be_exposed_at_once():
    assert play(two_cards_each(), "0: R1", "1: R2", "2: R3").exposed == (0, 1, 2)


def test_at_the_end_of_the_window_the_holder_is_safe():
    exposed = play(two_cards_each(), "0: R1", "1: R2")
    assert events(exposed, "table: close 0") == [Escaped(0)]
    game = play(exposed, "table: close 0")
    assert (card_counts(game)[0], game.exposed) == (1, (1,))


def test_a_window_that_closes_late_changes_nothing():
    game = play(two_cards_each(), "0: R1", "0: call")
    assert refusal(game, "table: close 0") is Reason.NOT_ALLOWED


def test_the_exposure_ends_when_the_holders_hand_changes():
    game = position(top="R7", hands=["R1 B1", "R+2 G2 G3"])
    assert play(game, "0: R1", "1: R+2").exposed == (0,)
    assert play(game, "0: R1", "1: R+2", "0: draw").exposed == ()


def test_the_end_of_the_round_ends_every_exposure():
    game = play(position(top="R7", hands=["R1 B1", "R2"]), "0: R1", "1: R2")
    assert (game.exposed, press(game, 0), press(game, 1)) == ((), None, None)


def test_a_press_is_ones_own_call_before_it_is_a_catch():
    game = play(two_cards_each(), "0: R1")
    assert press(game, 1) is CALL
    assert "catch" not in options(game, 1)
    assert press(play(game, "1: call"), 1) is CATCH
    assert press(play(game, "1: R2"), 1) is CALL


def test_a_press_catches_the_opponent_exposed_longest():
    game = play(two_cards_each(), "0: R1", "1: R2", "2: R3")
    assert card_counts(play(game, "3: catch")) == [3, 1, 1, 3]


def test_an_opponent_is_caught_before_a_partner_exposed_longer():
    game = play(two_cards_each(turn=1), "1: R2", "2: R3")
    assert card_counts(play(game, "3: catch")) == [2, 1, 3, 3]


def test_with_no_opponent_exposed_a_press_catches_ones_partner():
    assert card_counts(play(two_cards_each(), "0: R1", "2: catch"))[0] == 3


def test_onlookers_may_not_catch():
    assert refusal(play(two_cards_each(), "0: R1"), "4: catch") is Reason.NO_SUCH_SEAT


@pytest.mark.parametrize("later", ["1: catch", "2: catch", "3: catch"])
def test_one_exposure_costs_two_cards_at_most(later):
    game = play(two_cards_each(), "0: R1", "3: catch")
    assert refusal(game, later) is Reason.NOT_ALLOWED


def test_a_catch_ends_the_exposure_even_with_no_card_left_to_draw():
    game = position(top="R7", hands=["R1 B1", "G1 G2 G3"], discards="")
    game = play(game, "0: R1", "1: draw", "1: pass", "1: catch")
    assert (card_counts(game), game.exposed) == ([1, 4], ())


def test_after_an_idle_press_a_player_cannot_catch_for_two_seconds_but_can_call():
    game = play(two_cards_each(), "0: R1")
    assert COOLDOWN_SECONDS == 2
    assert press(game, 3) is CATCH
    assert press(game, 3, cooling_down=True) is None
    assert press(game, 0, cooling_down=True) is CALL
    assert press(game, 1, cooling_down=True) is CALL


@pytest.mark.parametrize("move", ["0: call", "1: call", "3: catch", "table: close 0"])
def test_ultima_leaves_the_turn_and_its_buttons_alone(move):
    before = play(two_cards_each(), "0: R1")
    game = play(before, move)
    assert (game.turn, game.step) == (before.turn, before.step)


def test_a_bluffer_caught_twice_over_pays_both_penalties():
    game = play(two_cards_each("W4 R1"), "0: W4=B", "3: catch", "1: challenge")
    assert card_counts(game) == [7, 2, 2, 3]


def test_cards_drawn_for_ultima_do_not_turn_an_honest_four_into_a_bluff():
    game = play(two_cards_each("W4 B1", pile="R8 R9"), "0: W4=B", "3: catch", "1: challenge")
    assert card_counts(game) == [3, 8, 2, 3]


def test_a_caught_bluffer_has_too_many_cards_to_be_exposed():
    assert play(two_cards_each("W4 R1"), "0: W4=B", "1: challenge").exposed == ()


def test_being_caught_does_not_settle_a_debt():
    game = position(top="R7", hands=["R1 B1", "R+2 G2 G3"])
    assert card_counts(play(game, "0: R1", "1: R+2", "1: catch", "0: draw")) == [5, 2]


class TestAPersonsPress:
    CALM = position("R7", ["R1 B1", "R2 G1 G2", "Y1 Y2 Y3", "B2 B3 B4"])
    EXPOSED = play(CALM, "0: R1")

    def test_one_for_nothing_bars_a_catch_for_two_seconds_but_never_a_call(self):
        act, last = timed_press(self.CALM, 1, LastPress(), 10, was_warned=False)
        assert act is None
        assert timed_press(self.EXPOSED, 1, last, 11.9, was_warned=False)[0] is None
        assert timed_press(self.EXPOSED, 1, last, 12, was_warned=False)[0] is CATCH
        assert timed_press(self.EXPOSED, 0, last, 10.1, was_warned=False)[0] is CALL

    def test_a_partner_is_caught_only_after_a_warning_and_not_in_haste(self):
        def press_at(now, *, was_warned):
            return timed_press(self.EXPOSED, 2, LastPress(at=10), now, was_warned=was_warned)[0]

        assert press_at(12, was_warned=False) is None
        assert press_at(11.9, was_warned=True) is None
        assert press_at(12, was_warned=True) is CATCH
