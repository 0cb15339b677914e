"""What each person must hear of a table, and what they need not, since they saw it coming."""

from dataclasses import replace

import pytest

from core.lobby import Lobby
from core.options import Options, Pace
from core.players import Presence
from tests.chat.screens.stage import Stage, with_players
from tests.core.notation import position
from tests.support.watching import LAST_CARD, MID_ROUND
from tgbot.chat.table.news import News, is_expected, news_for
from tgbot.tables.commands.seating import Leave
from tgbot.tables.commands.votes import End
from tgbot.tables.table import close, put_out
from tgbot.tables.view import Ending

stage = Stage()
ANA, RUI, EVA, TIAGO = FRIENDS = stage.ids[:4]
SLOW = Options(pace=Pace.SLOW)
LOBBY = stage.lobby(Lobby(False, (ANA, RUI, None, None), reserved=(ANA, RUI, EVA, None)))
MATCH = stage.table(MID_ROUND)


def surprised(before, after):
    """Who must be told of that change even if they are watching, and of what."""
    return {
        person: news
        for person in FRIENDS
        for news in news_for(after, person) - news_for(before, person)
        if not is_expected(news, person, before, after)
    }


def finished(**fields):
    won = stage.table(LAST_CARD, "0: R1", **fields)
    return stage.table(LAST_CARD, **fields), close(won, Ending.FINISHED)


@pytest.mark.parametrize("ending", [Ending.EXPIRED, Ending.ENDED, Ending.CHAT_LOST])
def test_a_lobbys_closing_is_news_for_those_who_sat_there(ending):
    assert surprised(LOBBY, close(LOBBY, ending)) == {ANA: News.CLOSING, RUI: News.CLOSING}


@pytest.mark.parametrize(
    "table", [LOBBY, MATCH, with_players(MATCH, 1, presence=Presence.AWAY)], ids=range(3)
)
def test_so_is_a_removal_for_whoever_is_removed(table):
    assert surprised(table, put_out(table, RUI)) == {RUI: News.LOST_SEAT}


def test_but_not_leaving():
    assert surprised(MATCH, Leave(RUI).apply(MATCH, 0)) == {}


def test_nor_the_vote_that_closes_a_table_for_whoever_casts_it():
    voting = replace(MATCH, end_votes=frozenset({ANA, RUI, EVA}))
    assert surprised(voting, End(TIAGO).apply(voting, 0)).keys() == {ANA, RUI, EVA}


def test_a_live_matchs_end_surprises_only_those_who_are_away():
    before, after = (with_players(one, 2, presence=Presence.AWAY) for one in finished())
    assert surprised(before, after) == {EVA: News.CLOSING}


def test_a_slow_matchs_end_surprises_all_but_whoever_made_the_last_move():
    assert surprised(*finished(options=SLOW)).keys() == {RUI, EVA, TIAGO}


def test_a_slow_turn_is_news_as_it_starts_and_at_its_reminder_but_not_after_a_draw():
    game = replace(MID_ROUND, pile=MID_ROUND.hands[1][:1])
    turn, drawn = (stage.table(game, *moves, options=SLOW) for moves in ([], ["0: draw"]))
    assert drawn.person_on_turn == ANA
    assert surprised(turn, drawn) == {}
    assert surprised(turn, replace(turn, reminded_at=game.step)) == {ANA: News.LAST_CALL}
    assert surprised(turn, stage.table(game, "0: R1", options=SLOW)) == {RUI: News.SLOW_TURN}


def test_a_deal_is_no_news_once_everyone_has_had_a_turn():
    lap = [f"{seat}: draw" for seat in range(4)]
    stuck = position(top="R7", hands=["B1", "B2", "B3", "B4"], pile="Y1 Y2 Y3 Y4")
    assert news_for(stage.table(stuck, *lap[:3]), TIAGO) == {News.DEAL}
    assert news_for(stage.table(stuck, *lap), TIAGO) == set()
