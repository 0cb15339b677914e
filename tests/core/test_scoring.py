import pytest

from core.actions import TABLE
from core.cards import cards
from core.events import MatchWon, RoundWon
from core.refusals import Reason
from tests.core.notation import card_counts, events, options, play, position, refusal


def last_card(card, **details):
    return position(top="R7", hands=[card, "G1 G+2", "W Y4", "B9"], **details)


def test_the_last_card_wins_the_round_and_scores_both_opponents_hands():
    game = play(last_card("R1"), "0: R1")
    assert game.result == RoundWon(1, seat=0, counted=((1, cards("G1 G+2")), (3, cards("B9"))))
    assert (game.scores, game.winner) == ((30, 0), None)


def test_the_points_go_to_the_winners_team_and_add_up():
    game = position(top="R7", hands=["W4", "W", "BS", "R1"], turn=3, scores=(10, 20))
    assert play(game, "3: R1").scores == (10, 90)


def test_each_for_themselves_the_winner_scores_all_the_other_hands():
    game = position(top="R7", hands=["B5", "R1", "G3 GR"], turn=1)
    assert play(game, "1: R1").scores == (0, 28, 0)


@pytest.mark.parametrize(("before", "winner"), [(69, None), (70, 0), (99, 0)])
def test_the_first_team_to_reach_100_wins_the_match(before, winner):
    game = last_card("R1", scores=(before, 99))
    assert play(game, "0: R1").winner == winner
    assert (MatchWon(0) in events(game, "0: R1")) is (winner is not None)


@pytest.mark.parametrize("move", ["R1", "RS", "RR", "R+2", "W=B", "W4=B"])
def test_any_card_may_be_the_last(move):
    assert play(last_card(move.partition("=")[0]), f"0: {move}").result.seat == 0


def test_after_a_last_plus_two_the_next_player_draws_with_no_answer_and_those_cards_count():
    game = play(last_card("R+2", pile="Y1 Y2"), "0: R+2")
    assert (card_counts(game), game.scores) == ([0, 4, 2, 1], (33, 0))


def test_a_last_plus_two_on_a_chain_hands_on_the_whole_debt():
    game = position(top="R7", hands=["R+2 B1", "G+2", "Y0", "B9"], pile="Y1 Y2 Y3 Y4")
    game = play(game, "0: R+2", "1: G+2")
    assert (card_counts(game), game.scores) == ([1, 0, 5, 1], (0, 11))


def test_a_last_plus_four_cannot_be_challenged_and_its_cards_count():
    game = play(last_card("W4", pile="Y1 Y2 Y3 Y5"), "0: W4=B")
    assert (card_counts(game), game.scores) == ([0, 6, 2, 1], (41, 0))
    assert (game.debt, game.four) == (0, None)
    assert refusal(game, "1: challenge") is Reason.ROUND_OVER


def test_between_rounds_there_is_only_the_next_deal():
    game = play(last_card("R1"), "0: R1")
    assert [options(game, seat) for seat in range(4)] == [set()] * 4
    assert options(game, TABLE) == {"deal"}


@pytest.mark.parametrize("move", ["0: R1", "1: draw", "table: deal"])
def test_a_match_is_won_once(move):
    assert refusal(play(last_card("R1", scores=(99, 0)), "0: R1"), move) is Reason.MATCH_OVER
