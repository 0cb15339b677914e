import pytest

from core.outcome import Outcome, Verdict
from core.progress.season import entries, meetings, standings
from tests.core.progress.matches import ANA, EVA, IVO, RUI

WON, LOST, LEFT, FORFEITED, NOTHING = Verdict
SEATS = {ANA: 0, RUI: 1, EVA: 2, IVO: 3}


def in_pairs(*verdicts, winner=0, seats=SEATS):
    """Ana's and Eva's side has 120 points, and the other 45."""
    return entries(Outcome((0, 1, 0, 1), (120, 45), winner, verdicts), seats)


def test_partners_and_their_pair_get_the_same_line():
    assert dict(standings(in_pairs(WON, LOST, WON, LOST))) == {
        **dict.fromkeys([(ANA,), (EVA,), (ANA, EVA)], (1, 1, 120, 45, 0)),
        **dict.fromkeys([(RUI,), (IVO,), (RUI, IVO)], (1, 0, 45, 120, 0)),
    }


@pytest.mark.parametrize(
    "verdicts", [(WON, None, WON, None), (WON, NOTHING, None, None), (LEFT, None, WON, None)]
)
def test_it_takes_people_on_both_sides(verdicts):
    assert in_pairs(*verdicts) == []


@pytest.mark.parametrize("verdict", [LEFT, FORFEITED])
def test_a_leaver_and_their_pair_lose_by_the_whole_winning_score_even_their_own_sides(verdict):
    lines = dict(standings(in_pairs(WON, LOST, verdict, None)))
    assert lines[ANA,] == (1, 1, 120, 45, 0)
    assert lines[EVA,] == lines[ANA, EVA] == (1, 0, 0, 120, 1)


def test_a_leavers_loss_counts_even_with_no_result():
    assert [one.person for one in in_pairs(NOTHING, LEFT, None, None, winner=None)] == [RUI]


def test_a_rival_who_has_been_forgotten_was_still_a_person():
    assert [one.person for one in in_pairs(WON, LOST, None, None, seats={ANA: 0})] == [ANA]


def test_each_for_themselves_the_best_other_score_is_against_and_two_losers_draw():
    outcome = Outcome((0, 1, 2), (110, 60, 20), 0, (WON, LOST, LOST))
    match = entries(outcome, {ANA: 0, RUI: 1, EVA: 2})
    assert [one.figures[2:4] for one in match] == [(110, 60), (60, 110), (20, 110)]
    records = {(one, rival): record for one, rival, record in meetings(match)}
    assert (records[ANA, RUI], records[RUI, ANA]) == ((1, 1, 0), (1, 0, 1))
    assert records[RUI, EVA] == (1, 0, 0)
