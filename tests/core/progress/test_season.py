import pytest

from core.progress.career import Outcome
from core.progress.season import (
    FinalScore,
    entries,
    final_score,
    meetings,
    replayed_score,
    standings,
)
from tests.core.progress.matches import ANA, EVA, IVO, RUI, dealt, won_by

WON, LOST, LEFT = Outcome.WON, Outcome.LOST, Outcome.LEFT
SEATS = {ANA: 0, RUI: 1, EVA: 2, IVO: 3}


def in_pairs(outcomes, *, forgotten_seats=()):
    """Ana's and Eva's side has won, by 120 to 45."""
    seats = {one: SEATS[one] for one in outcomes}
    return entries(FinalScore((0, 1, 0, 1), (120, 45), 0, forgotten_seats), seats, outcomes)


def test_partners_and_their_pair_get_the_same_line():
    assert dict(standings(in_pairs({ANA: WON, RUI: LOST, EVA: WON, IVO: LOST}))) == {
        **dict.fromkeys([(ANA,), (EVA,), (ANA, EVA)], (1, 1, 120, 45)),
        **dict.fromkeys([(RUI,), (IVO,), (RUI, IVO)], (1, 0, 45, 120)),
    }


@pytest.mark.parametrize("outcomes", [{ANA: WON}, {ANA: WON, EVA: WON}, {ANA: LEFT, RUI: LEFT}])
def test_it_takes_people_on_both_sides_and_one_who_stayed(outcomes):
    assert in_pairs(outcomes) == []


def test_a_leaver_and_their_pair_lose_with_no_points_even_if_their_side_wins():
    lines = dict(standings(in_pairs({ANA: WON, RUI: LOST, EVA: LEFT})))
    assert lines[ANA,] == (1, 1, 120, 45)
    assert lines[EVA,] == lines[ANA, EVA] == (1, 0, 0, 45)


def test_a_rival_who_has_been_forgotten_was_still_a_person():
    assert [one.person for one in in_pairs({ANA: WON}, forgotten_seats=(0, 1))] == [ANA]


def test_each_for_themselves_the_best_other_score_is_against_and_two_losers_draw():
    final = FinalScore((0, 1, 2), (110, 60, 20), 0, ())
    match = entries(final, SEATS, {ANA: WON, RUI: LOST, EVA: LOST})
    assert [(one.scored, one.conceded) for one in match] == [(110, 60), (60, 110), (20, 110)]
    records = {(one, rival): record for one, rival, record in meetings(match)}
    assert (records[ANA, RUI], records[RUI, ANA]) == ((1, 1, 0), (1, 0, 1))
    assert records[RUI, EVA] == (1, 0, 0)


def test_a_record_gives_its_score_again_once_it_has_a_winner():
    match = won_by(1, (ANA, RUI, None, None))
    final = replayed_score(match.record)
    assert final == final_score(match.record, match.game)
    assert (final.winner, final.played_by_people) == (1, (0, 1))
    assert replayed_score(dealt((ANA, RUI)).record) is None
