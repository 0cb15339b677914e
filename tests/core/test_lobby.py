from dataclasses import replace
from functools import reduce
from itertools import permutations

import pytest

from core.lobby import (
    Lobby,
    empty_lobby,
    release,
    rematch_lobby,
    sit,
    stand,
    take_side,
    with_computers,
    with_mode,
)
from core.refusals import Reason
from tests.core.matches import ANA, EVA, JOE, LIA, RUI, reason

EVERYONE = {ANA, RUI, EVA, JOE}


def pairs(*people):
    return reduce(sit, people, empty_lobby(individual=False))


def individual(*people):
    return reduce(sit, people, empty_lobby(individual=True))


def test_seats_follow_the_order_of_joining_and_partners_sit_opposite():
    lobby = pairs(ANA, RUI, EVA)
    assert (lobby.seats, lobby.teams, lobby.computers) == ((ANA, RUI, EVA, None), (0, 1, 0, 1), 1)


def test_a_person_takes_one_seat():
    assert reason(sit, pairs(ANA), ANA) is Reason.ALREADY_SEATED


def test_pairs_seat_four():
    assert reason(sit, pairs(ANA, RUI, EVA, JOE), LIA) is Reason.TABLE_FULL


def test_standing_up_frees_the_seat_and_keeps_the_sides():
    lobby = stand(pairs(ANA, RUI, EVA), RUI)
    assert lobby.seats == (ANA, None, EVA, None)
    assert sit(lobby, LIA).seats == (ANA, LIA, EVA, None)


def test_only_the_seated_stand_up_or_change_sides():
    assert reason(stand, pairs(ANA), RUI) is Reason.NOT_SEATED
    assert reason(take_side, pairs(ANA), RUI, 0) is Reason.NOT_SEATED


def test_changing_sides_takes_a_free_seat_there():
    assert take_side(pairs(ANA, RUI), RUI, 0).seats == (ANA, None, RUI, None)


def test_changing_to_a_full_side_trades_seats():
    assert take_side(pairs(ANA, RUI, EVA, JOE), JOE, 0).seats == (JOE, RUI, EVA, ANA)


def test_a_repeated_tap_does_not_change_sides_back():
    lobby = take_side(pairs(ANA, RUI), RUI, 0)
    assert take_side(lobby, RUI, 0) == lobby


def test_there_are_two_sides_and_only_in_pairs():
    assert reason(take_side, pairs(ANA), ANA, 2) is Reason.NOT_ALLOWED
    assert reason(take_side, individual(ANA), ANA, 1) is Reason.NOT_ALLOWED


def test_each_for_themselves_the_table_grows_to_ten():
    assert individual(ANA, RUI, EVA).teams == (0, 1, 2)
    assert reason(sit, individual(*range(10)), ANA) is Reason.TABLE_FULL


def test_there_is_always_an_opponent():
    assert individual(ANA).seats == (ANA, None)
    assert stand(individual(ANA, RUI), RUI).seats == (ANA, None)
    assert reason(with_computers, individual(ANA), 0) is Reason.NOT_ALLOWED


def test_each_for_themselves_standing_up_leaves_no_computer_behind():
    assert stand(individual(ANA, RUI, EVA), RUI).seats == (ANA, EVA)


@pytest.mark.parametrize("computers", [0, 1, 8])
def test_computers_are_added_as_wanted(computers):
    lobby = with_computers(with_computers(individual(ANA, RUI), 3), computers)
    assert lobby.seats == (ANA, RUI, *[None] * computers)


def test_computers_have_limits():
    assert reason(with_computers, individual(ANA, RUI), 9) is Reason.TABLE_FULL
    assert reason(with_computers, individual(ANA, RUI, EVA), -1) is Reason.NOT_ALLOWED
    assert reason(with_computers, pairs(ANA), 2) is Reason.NOT_ALLOWED


def test_a_person_takes_a_computers_place():
    assert sit(with_computers(individual(ANA), 2), RUI).seats == (ANA, RUI, None)


def test_switching_the_mode_keeps_the_people():
    assert with_mode(pairs(ANA, RUI, EVA), individual=True).seats == (ANA, RUI, EVA)
    assert with_mode(individual(ANA, RUI, EVA), individual=False) == pairs(ANA, RUI, EVA)


def test_switching_there_and_back_keeps_the_partners():
    each = sit(with_mode(take_side(pairs(ANA, RUI), RUI, 0), individual=True), EVA)
    assert with_mode(with_computers(each, 3), individual=False).seats == (ANA, EVA, RUI, None)
    assert with_mode(stand(each, ANA), individual=False).seats == (EVA, None, RUI, None)


def test_switching_to_the_same_mode_changes_nothing():
    lobby = take_side(pairs(ANA, RUI), RUI, 0)
    assert with_mode(lobby, individual=False) == lobby


def test_four_people_can_switch_to_pairs_and_five_cannot():
    assert with_mode(individual(*range(4)), individual=False) == pairs(*range(4))
    assert reason(with_mode, individual(*range(5)), individual=False) is Reason.TOO_MANY_FOR_PAIRS


def test_a_rematch_has_the_same_sides_whoever_taps_first():
    lobby = rematch_lobby((ANA, RUI, EVA, JOE), EVERYONE, individual=False)
    assert lobby.seated == ()
    assert reduce(sit, [JOE, EVA, ANA, RUI], lobby).seats == (ANA, RUI, EVA, JOE)


def test_a_newcomer_to_a_rematch_takes_a_computers_seat_and_never_a_kept_one():
    lobby = sit(rematch_lobby((ANA, RUI, None, JOE), EVERYONE, individual=False), LIA)
    assert lobby.seats == (None, None, LIA, None)
    assert reason(sit, lobby, EVA) is Reason.SEAT_KEPT
    assert sit(release(lobby, RUI), EVA).seats == (None, EVA, LIA, None)


def test_standing_up_from_a_rematch_frees_that_seat_alone():
    lobby = stand(sit(rematch_lobby((ANA, RUI, EVA), EVERYONE, individual=True), RUI), RUI)
    assert (lobby.seats, lobby.awaited) == ((None, None), (ANA, EVA))


def test_sides_outlast_the_time_for_which_seats_are_kept():
    lobby = replace(rematch_lobby((ANA, RUI, EVA, JOE), EVERYONE, individual=False), reserved=())
    for order in permutations(EVERYONE):
        assert reduce(sit, order, lobby).seats == (ANA, RUI, EVA, JOE)


def test_a_newcomer_takes_a_computers_seat_before_one_that_may_be_wanted_back():
    lobby = rematch_lobby((ANA, RUI, None, JOE), {ANA}, individual=False)
    assert lobby.awaited == (ANA,)
    assert reduce(sit, [LIA, JOE, EVA], lobby).seats == (None, EVA, LIA, JOE)


def test_someone_whose_old_seat_is_taken_stays_on_their_old_side():
    lobby = replace(Lobby(paired=(ANA, RUI, EVA, JOE)), seats=(None, LIA, None, None))
    assert sit(lobby, RUI).seats == (None, LIA, None, RUI)
