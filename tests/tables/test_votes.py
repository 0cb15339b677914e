import pytest

from core.lobby import Lobby
from tests.core.matches import ANA, EVA, JOE, LIA, RUI, match_at
from tests.core.notation import position
from tgbot.options import Options
from tgbot.place import Place
from tgbot.tables import changes, votes
from tgbot.tables.changes import Declined
from tgbot.tables.table import Ending, Table

PEOPLE = (ANA, RUI, EVA, JOE)


def table_of(stage):
    return Table(Place(-1), Options(), "en", "classic", stage)


MATCH = table_of(match_at(position(top="R7", hands=["R1", "R2", "R3", "R4"]), PEOPLE))
LOBBY = table_of(Lobby(seats=PEOPLE))


def test_anyone_can_close_a_lobby_where_nobody_sits():
    assert votes.end(table_of(Lobby()), LIA, is_admin=False).ending is Ending.ENDED


def test_a_seated_admin_closes_a_lobby_but_only_votes_in_a_match():
    assert votes.end(LOBBY, ANA, is_admin=True).ending is Ending.ENDED
    assert votes.yet_to_agree(votes.end(MATCH, ANA, is_admin=True)) == {RUI, EVA, JOE}


def test_an_admin_who_has_left_and_so_has_their_loss_can_close_the_table():
    assert votes.end(changes.leave(MATCH, ANA), ANA, is_admin=True).ending is Ending.ENDED


def test_an_admin_who_never_played_can_close_it_even_after_a_kick():
    assert votes.end(changes.remove(MATCH, ANA), LIA, is_admin=True).ending is Ending.ENDED


@pytest.mark.parametrize("table", [LOBBY, MATCH])
def test_votes_leave_with_their_voter(table):
    table = votes.kick(votes.end(table, ANA, is_admin=False), ANA, RUI, is_admin=False)
    assert votes.kick_tally(table, RUI) == (1, 2)
    table = changes.leave(table, ANA)
    assert (table.end_votes, table.kick_votes) == (set(), set())


def test_votes_cast_in_the_lobby_do_not_count_in_the_match():
    table = votes.kick(votes.end(LOBBY, ANA, is_admin=False), ANA, RUI, is_admin=False)
    table = changes.start(table, EVA)
    assert (table.end_votes, table.kick_votes) == (set(), set())


def test_a_majority_frees_a_seat_in_the_lobby():
    table = votes.kick(votes.kick(LOBBY, ANA, RUI, is_admin=False), EVA, RUI, is_admin=False)
    assert table.lobby.seats == (ANA, None, EVA, JOE)


def test_standing_up_too_late_is_refused_rather_than_taken_for_leaving():
    with pytest.raises(Declined, match="already-started"):
        changes.stand_up(MATCH, ANA)
