import pytest

from core.lobby import Lobby
from core.refusals import Reason
from tests.core.matches import ANA, EVA, JOE, LIA, RUI, match_at, reason, with_past
from tests.core.notation import position
from tests.tables.states import given, table_of
from tgbot.tables.commands.arranging import Start
from tgbot.tables.commands.seating import Join, Leave, LoseTouch, Remove, Withdraw
from tgbot.tables.commands.votes import End, Kick, WithdrawVote
from tgbot.tables.declined import Declined
from tgbot.tables.view import Ending

PEOPLE = (ANA, RUI, EVA, JOE)


MATCH = table_of(match_at(position(top="R7", hands=["R1", "R2", "R3", "R4"]), PEOPLE))
LOBBY = table_of(Lobby(seats=PEOPLE))


def yet_to_agree(table):
    return table.votes[0].undecided


def test_anyone_can_close_a_lobby_where_nobody_sits():
    assert given(table_of(Lobby()), End(LIA)).ending is Ending.ENDED


def test_a_seated_admin_closes_a_lobby_but_only_votes_in_a_match():
    assert given(LOBBY, End(ANA, is_admin=True)).ending is Ending.ENDED
    assert yet_to_agree(given(MATCH, End(ANA, is_admin=True))) == {RUI, EVA, JOE}


def test_an_admin_who_has_left_cannot_void_the_match_for_the_others():
    with pytest.raises(Declined, match="end-not-allowed"):
        given(MATCH, Leave(ANA), End(ANA, is_admin=True))
    with pytest.raises(Declined, match="kick-not-allowed"):
        given(MATCH, Leave(ANA), Kick(ANA, RUI, is_admin=True))


def test_asking_to_end_brings_back_only_someone_who_can_be_shown_their_cards():
    away = given(MATCH, LoseTouch(ANA))
    assert not given(away, End(ANA)).is_away(ANA)
    with pytest.raises(Declined, match="end-not-allowed"):
        given(away, End(ANA, has_hand=False))


def test_a_latecomer_cannot_void_it_for_those_who_are_away_nor_have_it_played_out():
    def away_at(*seats):
        game = position(top="R7", hands=["R1 R5", "R2", "R3"][: len(seats)])
        match = with_past(match_at(game, seats), "0: draw")
        return given(table_of(match), LoseTouch(ANA), LoseTouch(RUI), Join(LIA))

    waiting, seated = away_at(ANA, RUI), away_at(ANA, RUI, None)
    assert waiting.is_paused
    with pytest.raises(Declined, match="end-not-allowed"):
        given(waiting, End(LIA))
    assert yet_to_agree(given(seated, End(LIA))) == {ANA, RUI}


def test_a_vote_can_be_withdrawn_once():
    voted = given(MATCH, End(ANA), Kick(ANA, RUI))
    assert given(voted, WithdrawVote(ANA), WithdrawVote(ANA, RUI)) == MATCH
    with pytest.raises(Declined, match="no-vote-to-withdraw"):
        given(voted, WithdrawVote(EVA))


def test_in_a_lobby_of_two_one_vote_removes_nobody():
    two = table_of(Lobby(seats=(ANA, RUI, None, None)))
    assert reason(given, two, Kick(RUI, ANA)) is Reason.TOO_FEW_TO_KICK


def test_someone_removed_from_a_lobby_cannot_sit_down_again():
    with pytest.raises(Declined, match="barred"):
        given(LOBBY, Kick(ANA, RUI, is_admin=True), Join(RUI))


def test_an_admin_who_never_played_can_close_it_even_after_a_kick():
    assert given(MATCH, Remove(ANA), End(LIA, is_admin=True)).ending is Ending.ENDED


@pytest.mark.parametrize("table", [LOBBY, MATCH])
@pytest.mark.parametrize("goes", [Leave(JOE), LoseTouch(JOE)])
def test_it_closes_whether_the_last_to_disagree_goes_before_the_votes_or_after(table, goes):
    agreeing = [End(ANA), End(RUI), End(EVA)]
    assert given(table, *agreeing).ending is None
    assert (
        given(table, *agreeing, goes).ending is given(table, goes, *agreeing).ending is Ending.ENDED
    )


@pytest.mark.parametrize("table", [LOBBY, MATCH])
def test_votes_leave_with_their_voter(table):
    table = given(table, End(ANA), Kick(ANA, RUI))
    assert table.votes[1] == (RUI, {ANA}, {EVA, JOE}, 2)
    table = given(table, Leave(ANA))
    assert (table.end_votes, table.kick_votes) == (set(), set())


def test_a_vote_carries_as_soon_as_those_who_withheld_it_have_gone():
    table = given(MATCH, LoseTouch(RUI), Kick(ANA, RUI), Leave(EVA))
    assert table.votes == [(RUI, {ANA}, {JOE}, 2)]
    table = given(table, LoseTouch(JOE))
    assert (table.seated, table.votes) == ((ANA, JOE), [])


def test_a_vote_that_one_voter_could_no_longer_carry_lapses_for_good():
    table = given(MATCH, Kick(ANA, RUI), Leave(EVA), LoseTouch(JOE))
    assert (RUI in table.seated, table.kick_votes) == (True, set())


def test_votes_cast_in_the_lobby_do_not_count_in_the_match():
    table = given(LOBBY, End(ANA), Kick(ANA, RUI), Start(EVA))
    assert (table.end_votes, table.kick_votes) == (set(), set())


def test_a_majority_frees_a_seat_in_the_lobby():
    assert given(LOBBY, Kick(ANA, RUI), Kick(EVA, RUI)).lobby.seats == (ANA, None, EVA, JOE)


def test_standing_up_too_late_is_refused_rather_than_taken_for_leaving():
    with pytest.raises(Declined, match="already-started"):
        given(MATCH, Withdraw(ANA))
