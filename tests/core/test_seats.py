import pytest

from core.actions import DRAW
from core.match import act, come_back, deal_next_round, step_away, time_out
from core.players import Presence
from core.refusals import Reason
from core.rules import ONE_ROUND
from core.seats import (
    UNATTENDED_SECONDS,
    Standing,
    has_room,
    is_active,
    is_attended,
    is_deserted,
    join_late,
    leave,
    remove,
    standing,
)
from core.votes import to_end, to_kick, voters
from tests.core.matches import ANA, EVA, JOE, LIA, RUI, after, match_at, reason, with_past
from tests.core.notation import card_counts, position

NOTHING_FITS = "Y1 Y2 Y3 Y4 Y5 Y6 Y8 Y9"


def yet_to_agree(match, agreed):
    return to_end(match, frozenset(agreed)).undecided


def votes_to_kick(match, target):
    return to_kick(match, frozenset(), target).needed


def pairs(people=(ANA, RUI, EVA, JOE), first="R1", **details):
    """Either side is a card away from the match."""
    game = position(top="R7", hands=[first, "R2", "R3", "R4"], scores=(99, 99), **details)
    return match_at(game, people)


def duel(people=(ANA, RUI), **details):
    return match_at(position(top="R7", hands=["R1", "R2"], pile=NOTHING_FITS, **details), people)


def after_automatic_turns(turns, people=(ANA, RUI)):
    """The first seat has drawn by itself that often; the second is left with R2, to win."""
    spent = ["R3", "R4"][:turns]
    hands = ["B1", " ".join(["R2", *spent])]
    game = position(top="R7", hands=hands, pile="Y8 Y9 G8", target=ONE_ROUND)
    moves = (move for card in spent for move in ("0: draw (auto)", f"1: {card}"))
    return after(match_at(game, people), *moves)


def standing_of(match, person):
    return standing(match, match.player(person))


class TestLeaving:
    def test_a_computer_takes_the_seat_and_cards_order_and_direction_stay(self):
        before = pairs(direction=-1)
        match = leave(before, ANA)
        assert match.game == before.game
        assert (match.person_playing(0), match.seated) == (None, (RUI, EVA, JOE))

    def test_the_partner_can_still_win_and_the_leaver_scores_nothing(self):
        match = after(leave(pairs(), ANA), "0: R1 (auto)")
        assert match.game.winner == 0
        assert standing_of(match, EVA) is Standing.PLAYED
        assert standing_of(match, ANA) is Standing.LEFT

    def test_the_seat_of_a_bluffer_who_leaves_pays_for_the_bluff(self):
        match = leave(after(pairs(first="W4 R1 R5"), "0: W4=B"), ANA)
        assert card_counts(after(match, "1: challenge").game) == [6, 1, 1, 1]

    def test_a_leaver_gets_no_fresh_hand_and_no_way_back(self):
        match = leave(duel(), ANA)
        assert reason(join_late, match, ANA) is Reason.NO_WAY_BACK
        assert reason(come_back, match, ANA) is Reason.NOT_SEATED
        assert reason(act, match, ANA, DRAW) is Reason.NOT_SEATED

    def test_one_leaves_once_and_only_a_seat_one_holds(self):
        assert reason(leave, leave(duel(), ANA), ANA) is Reason.NOT_SEATED
        assert reason(leave, duel(), LIA) is Reason.NOT_SEATED

    @pytest.mark.parametrize(("auto", "result"), [(1, Standing.PLAYED), (2, Standing.LEFT)])
    def test_fewer_than_half_of_the_seats_moves_counts_as_having_left(self, auto, result):
        match = after(after_automatic_turns(auto), "0: draw", "1: R2")
        assert standing_of(match, ANA) is result

    def test_pressing_ultima_does_not_make_up_for_turns(self):
        assert not is_active(after(after_automatic_turns(1), "0: call", "0: catch"), ANA)


class TestClosing:
    def test_a_table_is_deserted_when_its_last_person_leaves(self):
        match = leave(duel(), ANA)
        assert not is_deserted(match)
        assert is_deserted(leave(match, RUI))

    def test_with_everyone_away_it_waits_five_minutes(self):
        match = step_away(duel(), ANA)
        assert is_attended(match)
        match = step_away(match, RUI)
        assert (is_attended(match), is_deserted(match), UNATTENDED_SECONDS) == (False, False, 300)

    def test_with_no_result_only_those_who_left_keep_a_loss(self):
        match = step_away(leave(pairs(), ANA), RUI)
        assert standing_of(match, ANA) is Standing.LEFT
        assert standing_of(match, RUI) is standing_of(match, EVA) is Standing.UNCOUNTED

    def test_ending_early_takes_everyone_who_is_still_playing(self):
        match = step_away(leave(pairs(), ANA), RUI)
        assert yet_to_agree(match, [EVA, LIA]) == {JOE}
        assert yet_to_agree(match, [EVA, JOE]) == set()


class TestLatecomers:
    def test_one_takes_over_a_seat_that_a_computer_has_had_from_the_start(self):
        before = duel((ANA, None))
        match = join_late(before, LIA)
        assert (match.person_playing(1), match.game) == (LIA, before.game)

    @pytest.mark.parametrize("go", [leave, step_away, remove])
    def test_a_seat_that_was_a_persons_is_never_taken_over(self, go):
        match = join_late(go(duel(), RUI), LIA)
        assert (match.waiting, match.person_playing(1)) == ((LIA,), None)

    def test_the_others_are_dealt_in_at_the_next_round_in_order(self):
        match = join_late(join_late(duel(), LIA), EVA)
        assert match.seated == (ANA, RUI, LIA, EVA)
        assert reason(act, match, LIA, DRAW) is Reason.NOT_SEATED
        match = deal_next_round(after(match, "0: R1"))
        assert [match.person_playing(seat) for seat in range(4)] == [ANA, RUI, LIA, EVA]
        assert (match.waiting, match.game.scores) == ((), (2, 0, 0, 0))

    def test_one_who_gives_up_waiting_loses_nothing(self):
        assert leave(join_late(duel(), LIA), LIA) == duel()

    def test_one_who_waits_keeps_the_table_open(self):
        match = leave(leave(join_late(duel(), LIA), ANA), RUI)
        assert (is_attended(match), is_deserted(match)) == (True, False)

    def test_nobody_holds_two_seats(self):
        match = join_late(duel(), LIA)
        assert reason(join_late, match, ANA) is Reason.ALREADY_SEATED
        assert reason(join_late, match, LIA) is Reason.ALREADY_SEATED

    def test_in_pairs_too_one_takes_over_a_computers_seat(self):
        before = pairs((ANA, RUI, None, JOE))
        assert has_room(before)
        match = join_late(before, LIA)
        assert (match.person_playing(2), match.game) == (LIA, before.game)

    def test_in_pairs_nobody_waits_for_a_seat_nor_takes_a_leavers(self):
        match = leave(pairs(), RUI)
        assert not has_room(match)
        assert reason(join_late, match, LIA) is Reason.NO_LATECOMERS

    def test_those_who_wait_count_towards_the_ten_seats(self):
        match = duel()
        for person in range(8):
            match = join_late(match, person)
        assert reason(join_late, match, LIA) is Reason.TABLE_FULL

    def test_nobody_waits_for_the_next_round_of_a_one_round_match(self):
        assert reason(join_late, duel(target=ONE_ROUND), LIA) is Reason.NO_NEXT_DEAL
        assert has_room(duel((ANA, None), target=ONE_ROUND))

    def test_nobody_joins_a_match_that_is_over(self):
        match = after(duel((None, RUI), scores=(99, 0)), "0: R1 (auto)")
        assert reason(join_late, match, LIA) is Reason.MATCH_OVER

    @pytest.mark.parametrize(("auto", "result"), [(1, Standing.PLAYED), (2, Standing.UNCOUNTED)])
    def test_a_match_that_a_computer_mostly_played_is_not_inherited(self, auto, result):
        match = join_late(after_automatic_turns(auto, (None, RUI)), LIA)
        match = after(match, "0: draw", "1: R2")
        assert standing_of(match, LIA) is result


class TestKicks:
    def test_it_takes_a_majority_of_the_other_people_playing(self):
        assert voters(pairs()) - {ANA} == {RUI, EVA, JOE}
        assert votes_to_kick(pairs(), ANA) == 2
        assert votes_to_kick(pairs((ANA, RUI, EVA, None)), ANA) == 2
        five = match_at(position(top="R7", hands=["B1", "B2", "B3", "B4", "B5"]), range(5))
        assert votes_to_kick(five, 0) == 3

    def test_those_who_are_away_or_gone_have_no_vote(self):
        assert voters(step_away(leave(pairs(), RUI), EVA)) - {ANA} == {JOE}

    def test_one_rival_alone_cannot_put_out_someone_who_is_playing(self):
        assert reason(votes_to_kick, duel(), ANA) is Reason.TOO_FEW_TO_KICK

    def test_one_vote_is_enough_against_someone_who_is_away(self):
        assert votes_to_kick(step_away(duel(), ANA), ANA) == 1

    def test_a_computer_takes_the_seat_for_good(self):
        match = remove(duel(), ANA)
        assert (match.person_playing(0), match.seated, match.game) == (None, (RUI,), duel().game)
        assert reason(come_back, match, ANA) is Reason.NOT_SEATED
        assert reason(join_late, match, ANA) is Reason.NO_WAY_BACK

    def test_an_active_player_who_is_removed_keeps_the_seats_win(self):
        match = after(remove(with_past(pairs(), "0: draw"), ANA), "0: R1 (auto)")
        assert standing_of(match, ANA) is Standing.PLAYED

    @pytest.mark.parametrize("past", [(), ("0: draw (auto)", "0: draw (auto)", "0: draw")])
    def test_a_win_that_they_did_not_play_for_is_not_theirs(self, past):
        match = remove(with_past(pairs(), *past), ANA)
        assert yet_to_agree(match, [RUI, EVA, JOE]) == set()
        assert standing_of(after(match, "0: R1 (auto)"), ANA) is Standing.UNCOUNTED

    def test_one_silent_turn_does_not_make_them_easy_to_put_out(self):
        match = with_past(duel(), "0: draw (auto)", "0: pass (auto)", "0: draw")
        assert reason(votes_to_kick, match, ANA) is Reason.TOO_FEW_TO_KICK
        assert remove(match, ANA).player(ANA).presence is Presence.REMOVED

    def test_an_active_player_who_is_removed_takes_no_loss(self):
        match = after(remove(with_past(pairs(), "1: draw"), RUI), "0: R1")
        assert standing_of(match, RUI) is Standing.UNCOUNTED

    def test_after_that_the_match_is_played_out_whatever_the_others_do(self):
        match = remove(with_past(duel(), "0: draw"), ANA)
        assert reason(yet_to_agree, match, [RUI]) is Reason.RESULT_IS_OWED
        match = leave(match, RUI)
        assert (is_attended(match), is_deserted(match)) == (True, False)

    def test_removing_someone_who_is_away_counts_as_their_leaving(self):
        match = after(remove(step_away(pairs(), ANA), ANA), "0: R1 (auto)")
        assert standing_of(match, ANA) is Standing.LEFT

    def test_one_missed_turn_neither_lets_one_vote_remove_someone_nor_makes_it_a_loss(self):
        match = time_out(duel())
        assert reason(votes_to_kick, match, ANA) is Reason.TOO_FEW_TO_KICK
        assert standing_of(remove(match, ANA), ANA) is Standing.UNCOUNTED

    def test_a_latecomer_is_put_out_of_the_queue(self):
        assert remove(join_late(duel(), LIA), LIA).waiting == ()
