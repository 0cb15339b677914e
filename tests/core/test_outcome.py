import pytest

from core.match import call_time, step_away, tentatively
from core.outcome import Outcome, Verdict, decide, with_no_shows
from core.seats import leave, remove
from tests.core.matches import ANA, EVA, JOE, RUI, after, match_at, with_past
from tests.core.notation import position

WON, LOST, LEFT, FORFEITED, NOTHING = Verdict
BOTH = (0, 1)


def pairs(people=(ANA, RUI, EVA, JOE), *past):
    """The first seat is a card away from the match."""
    game = position(top="R7", hands=["R1", "R2", "R3", "R4"], scores=(99, 40))
    return with_past(match_at(game, people), *past)


def away(match, *people):
    for person in people:
        match = step_away(match, person)
    return match


def test_a_match_that_was_played_out_is_won_and_lost():
    outcome = decide(after(pairs((ANA, RUI, None, JOE)), "0: R1"))
    verdicts = (WON, LOST, None, LOST)
    assert outcome == Outcome((0, 1, 0, 1), (105, 40), 0, verdicts, held=(0, 1, 3), came=(0,))
    assert (outcome.has_result, outcome.played) == (True, (0, 1, 3))


def test_a_leavers_computer_can_win_where_nobody_has_to_attend():
    outcome = decide(after(leave(pairs((ANA, RUI, None, None)), ANA), "0: R1 (auto)"))
    assert (outcome.winner, outcome.verdicts) == (0, (LEFT, LOST, None, None))


def test_with_no_result_only_those_who_left_keep_a_loss():
    outcome = decide(away(leave(pairs(), ANA), RUI))
    assert (outcome.has_result, outcome.verdicts) == (False, (LEFT, NOTHING, NOTHING, NOTHING))


def test_someone_away_still_holds_their_seat_and_someone_who_left_or_was_put_out_does_not():
    assert decide(away(remove(leave(pairs(), ANA), RUI), EVA)).held == (2, 3)


class TestForfeits:
    def test_an_absent_pair_loses_although_its_computers_win_the_cards(self):
        match = away(tentatively(pairs((ANA, RUI, EVA, JOE), "1: draw", "3: draw")), ANA, EVA)
        outcome = decide(after(match, "0: R1 (auto)"), BOTH)
        assert (outcome.winner, outcome.forfeited, outcome.scores) == (1, (0,), (0, 0))
        assert outcome.verdicts == (FORFEITED, WON, FORFEITED, WON)

    def test_the_score_stands_against_an_absent_pair_that_is_behind(self):
        match = away(tentatively(pairs()), RUI, JOE)
        outcome = decide(after(match, "0: R1"), BOTH)
        assert (outcome.winner, outcome.forfeited, outcome.scores) == (0, (1,), (105, 40))

    def test_both_pairs_may_forfeit(self):
        outcome = decide(away(pairs(), ANA, RUI, EVA, JOE), BOTH)
        assert (outcome.winner, outcome.has_result) == (None, True)
        assert outcome.verdicts == (FORFEITED,) * 4

    def test_a_pair_of_computers_never_forfeits(self):
        outcome = decide(away(pairs((ANA, None, EVA, None)), ANA, EVA), must_attend=[0])
        assert (outcome.winner, outcome.verdicts) == (1, (FORFEITED, None, FORFEITED, None))

    def test_one_partner_is_enough_and_a_no_show_shares_no_win(self):
        match = away(tentatively(pairs((ANA, RUI, EVA, JOE), "1: draw")), EVA, JOE)
        outcome = decide(after(match, "0: R1"), BOTH)
        assert (outcome.forfeited, outcome.verdicts) == ((), (WON, LOST, NOTHING, NOTHING))

    def test_those_whose_seats_were_kept_in_vain_forfeit_too(self):
        match = call_time(pairs((None, RUI, None, JOE)))
        outcome = decide(with_no_shows(match, (ANA, None, EVA, None)), BOTH)
        assert outcome.verdicts == (FORFEITED, WON, FORFEITED, WON)

    @pytest.mark.parametrize(("past", "verdict"), [((), FORFEITED), (["0: draw"], LEFT)])
    def test_leaving_before_ones_first_move_does_not_spare_one_the_forfeit(self, past, verdict):
        match = leave(tentatively(pairs((ANA, RUI, None, None), *past)), ANA)
        assert decide(call_time(match), BOTH).verdicts[0] is verdict

    def test_putting_the_leaders_out_gains_no_forfeit(self):
        outcome = decide(call_time(remove(remove(pairs(), ANA), EVA)), BOTH)
        assert (outcome.winner, outcome.forfeited) == (0, ())
