from dataclasses import replace

import pytest

from core import seats
from core.actions import DRAW, TABLE, CallTime
from core.engine import apply, legal_actions
from core.match import call_time, step_away
from core.outcome import decide
from core.refusals import Refused
from core.tournament.outcomes import as_decided
from core.tournament.pairing import next_round
from core.tournament.pairs import Pair
from core.tournament.prizes import podium, prizes
from core.tournament.rounds import Meeting, Outcome, Round
from core.tournament.standings import standings
from tests.core.matches import ANA, EVA, JOE, RUI, match_at
from tests.core.notation import position

PAIRS = [Pair((2 * n + 1, 2 * n + 2)) for n in range(4)]
ALL_PLAYED = (0, 1, 2, 3)


def round_of(*results, played=ALL_PLAYED):
    """Each is the winner, the loser, and by how much."""
    return Round(tuple(Meeting((a, b), Outcome(0, (by, 0), played=played)) for a, b, by in results))


def three_rounds(played=ALL_PLAYED):
    schedule = (((0, 1, 9), (2, 3, 9)), ((0, 2, 9), (1, 3, 9)), ((0, 3, 9), (1, 2, 9)))
    return [round_of(*results, played=played) for results in schedule]


def stopped_at(scores, hands=("R1", "G1", "Y1", "B1")):
    return match_at(replace(position("R7", list(hands)), scores=scores), [ANA, RUI, EVA, JOE])


def test_pairs_with_like_scores_meet():
    second = next_round(PAIRS, [round_of((0, 1, 50), (3, 2, 10))])
    assert [set(meeting.pairs) for meeting in second.meetings] == [{0, 3}, {1, 2}]


def test_opponents_wins_rank_before_points():
    rounds = [round_of((0, 1, 1), (2, 3, 1)), round_of((0, 2, 1), (3, 1, 500))]
    first, second, third, last = standings(PAIRS, rounds)
    assert [first.pair, second.pair, third.pair, last.pair] == [0, 2, 3, 1]
    assert second.wins == third.wins
    assert second.difference < third.difference


def test_at_the_time_limit_the_leading_pair_wins():
    match = call_time(stopped_at((20, 64)))
    assert match.game.winner == 1
    assert as_decided(decide(match, (0, 1))) == Outcome(1, (20, 64), False, ALL_PLAYED)


def test_after_the_time_limit_nobody_has_a_move_and_only_the_table_calls_it():
    game = stopped_at((20, 64)).game
    with pytest.raises(Refused):
        apply(game, game.turn, CallTime())
    over, _ = apply(game, TABLE, CallTime())
    assert not any(legal_actions(over, seat) for seat in (TABLE, 0, 1, 2, 3))
    for seat, action in ((over.turn, DRAW), (TABLE, CallTime())):
        with pytest.raises(Refused, match="match-over"):
            apply(over, seat, action)


def test_with_the_score_level_the_fewer_points_in_hand_win():
    assert call_time(stopped_at((0, 0), ["W4", "R1 R2", "Y1", "B1"])).game.winner == 1


def test_a_pair_with_nobody_present_forfeits_even_if_it_leads():
    match = step_away(seats.leave(stopped_at((90, 0)), ANA), EVA)
    assert as_decided(decide(match, (0, 1)))[:3] == (1, (0, 0), True)


def test_eight_people_who_play_three_rounds_earn_the_champions_coins():
    assert prizes(PAIRS, three_rounds()) == {1: 40, 2: 40}


def test_a_trophy_takes_three_rounds():
    assert prizes(PAIRS, three_rounds()[:2]) == {}


def test_people_who_only_signed_up_add_no_coins_and_get_no_trophy():
    assert prizes(PAIRS, three_rounds(played=(0, 1))) == {1: 0}
    assert prizes(PAIRS, three_rounds(played=(0,))) == {}


def test_a_bye_alone_wins_no_tournament():
    nobody_came = Round((Meeting((0, 1), Outcome(None, is_forfeit=True)),), bye=2)
    assert podium(PAIRS[:3], [nobody_came]) == []
