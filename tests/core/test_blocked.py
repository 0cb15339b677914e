"""A round in which nobody goes out."""

import json
from dataclasses import replace
from random import Random

import pytest

from core.actions import TABLE, holding_back
from core.cards import cards
from core.computers import STRATEGIES, Level
from core.deal import new_game
from core.engine import legal_actions
from core.events import MatchWon, RoundWon
from core.match import time_out
from core.players import Player
from core.progress.deeds import Deed
from core.progress.feats import feats
from core.record import move_notation, steps
from core.refusals import Reason
from core.replay import read_replay, write_replay
from core.rules import ONE_ROUND
from core.scoring import MOST_REFILLS
from core.simulation import play_out
from core.snapshot import dump_match, load_match
from tests.core.matches import ANA, DUEL, RUI, after, hoarded, match_at
from tests.core.notation import options, play, position, refusal


def nothing_to_draw(*hands, top="R7", **details):
    return match_at(position(top=top, hands=hands, discards="", **details), (ANA, RUI))


def a_lap(match):
    return after(match, *(f"{seat}: draw" for seat in range(len(match.game.hands))))


def hoard(view, history, rng):
    return holding_back(view.actions)


def test_the_side_with_the_fewest_points_in_hand_wins_a_blocked_round_and_scores_as_usual():
    match = a_lap(nothing_to_draw("B1", "G5", "YS", "B2 B3"))
    counted = (0, cards("B1")), (2, cards("YS"))
    assert match.game.result == RoundWon(1, seat=1, counted=counted, held=(21, 10))
    assert match.game.scores == (0, 21)
    assert move_notation(match.moves[-1]) == "table: blocked"


def test_each_for_themselves_the_lowest_hand_scores_all_the_others():
    assert a_lap(nothing_to_draw("B9", "G1 G2 G3", "Y9")).game.scores == (0, 18, 0)


def test_where_a_partners_cards_score_the_dearer_hand_of_the_pair_is_counted():
    match = a_lap(nothing_to_draw("B3", "G9", "Y1", "B8", partner_scores=True))
    assert (match.game.result.seat, match.game.scores) == (2, (20, 0))


def test_a_blocked_round_can_win_the_match():
    assert a_lap(nothing_to_draw("B1", "W W4")).history[-1] == MatchWon(0)


@pytest.mark.parametrize("target", [ONE_ROUND, 100])
def test_after_a_tie_nobody_scores_and_there_is_another_deal(target):
    match = a_lap(nothing_to_draw("B5", "G2 G3", "Y9", target=target))
    assert match.game.result == RoundWon(1, seat=None, counted=(), held=(5, 5, 9))
    assert (match.game.scores, match.game.winner) == ((0, 0, 0), None)
    assert after(match, "table: deal", "1: draw").game.result is None


def test_every_seat_first_has_a_turn_with_nothing_to_draw():
    game = position(top="R7", hands=["B1", "G1", "Y1"], pile="G9", discards="")
    game = play(game, "0: draw", "1: draw", "2: draw")
    assert refusal(game, "table: blocked") is Reason.NOT_ALLOWED
    assert options(play(game, "0: draw"), TABLE) == {"blocked"}


def test_a_card_that_is_played_starts_the_count_again():
    match = after(nothing_to_draw("B1", "R1 G2 G3"), "0: draw", "1: R1", "0: draw", "0: pass")
    assert after(match, "1: draw").game.result is None
    assert after(match, "1: draw", "0: draw").game.result.is_blocked


def test_a_turn_lost_to_a_debt_or_a_skip_is_not_a_turn_without_a_card():
    owing = after(nothing_to_draw("R+2 B1 B2", "G1"), "0: R+2", "1: draw", "0: draw")
    skipped = after(nothing_to_draw("RS B1 B2", "G1"), "0: RS", "0: draw", "0: pass", "1: draw")
    assert (owing.game.result, skipped.game.result) == (None, None)


@pytest.mark.parametrize("draw_until_fit", [False, True])
def test_turns_that_run_out_block_a_round_too(draw_until_fit):
    match = nothing_to_draw("R1", "R2", draw_until_fit=draw_until_fit)
    assert time_out(time_out(match)).game.scores == (2, 0)


@pytest.mark.parametrize("rival", ["G1", "G2"])
def test_an_open_race_ends_with_the_round(rival):
    match = nothing_to_draw("B1", rival)
    match = a_lap(replace(match, game=replace(match.game, exposed=(0,))))
    assert (match.game.exposed, legal_actions(match.game, 1)) == ((), [])


def test_two_skips_cannot_go_round_for_ever():
    match = after(nothing_to_draw("RS G1 G2", "Y9 W", top="BS"), "0: RS")
    for skip in ["BS", "RS"] * (MOST_REFILLS // 2):
        match = after(match, "0: draw", f"0: {skip}")
    assert match.game.result.held == (3, 59)


@pytest.mark.parametrize("level", Level)
def test_a_hoarder_cannot_keep_a_computer_from_winning(level):
    duels = (new_game(Random(luck).randbytes(32), DUEL.teams, DUEL.rules) for luck in range(20))
    ends = [play_out(duel, (hoard, STRATEGIES[level]), Random(0))[0] for duel in duels]
    assert {end.winner for end in ends} == {1}
    assert any(end.result.is_blocked for end in ends)


def test_a_blocked_match_is_stored_and_replayed():
    match = hoarded()
    assert load_match(json.loads(json.dumps(dump_match(match)))) == match
    assert read_replay(write_replay(match.record, ["Ana", "Rui"])).record == match.record


def test_a_match_that_was_stuck_before_this_rule_replays_and_is_blocked_after_one_more_lap():
    *moves, _ = hoarded().moves
    record = replace(DUEL, moves=(*moves, *moves[-2:] * 3))
    *_, last = steps(record)
    stored = dump_match(replace(hoarded(), record=record, game=last.after))
    del stored["game"]["empty_turns"], stored["game"]["refills"]
    match = time_out(time_out(load_match(stored)))
    assert match.game.result.is_blocked
    assert [*steps(match.record)][-1].after.scores == match.game.scores


def test_a_blocked_round_is_won_but_nobody_went_out():
    match = hoarded()
    winner = Player(ANA, match.game.result.seat)
    deeds = feats(match.game, [*steps(match.record)], winner, against_people=True).deeds
    assert (deeds[Deed.ROUND_WON], deeds[Deed.WENT_OUT]) == (1, 0)
