"""What /history and a result say of each outcome."""

from dataclasses import replace

import pytest

from core.outcome import Outcome, Verdict
from core.progress.gain import Gain, Unrated
from core.progress.season import Figures
from storage.history import Page, PastTournament
from storage.matches import FinishedMatch
from storage.seasons.standings import Line, Standings
from storage.tournaments import Finished, Place
from tests.chat.screens.stage import Stage, labels, shown
from tests.core.notation import position
from tests.core.progress.matches import ANA, EVA, FOUR, IVO, NOON, RUI, utc
from tgbot.chat.history import history_screen
from tgbot.chat.ranking import SeasonPage
from tgbot.chat.seasons import season_screen
from tgbot.locales import Say
from tgbot.tables.view import Ending

WON, LOST, LEFT, FORFEITED, NOTHING = Verdict
PAIRS = (0, 1, 0, 1)
FORFEIT = Outcome(PAIRS, (0, 0), 1, (FORFEITED, WON) * 2, forfeited=(0,))

stage = Stage()


def history(item, reader=None):
    names = {ANA: "Ana", RUI: "Rui", EVA: "Eva", IVO: "Ivo"}
    return history_screen(stage.say, Page((item,)), {"id": names}, reader)


def match(outcome, at=NOON, **fields):
    return FinishedMatch("id", -1, None, at, None, FOUR, None, None, outcome, **fields)


def lines(screen):
    """Those of its one item, below the heading and the date."""
    return screen.text.split("\n\n")[1].splitlines()[1:]


@pytest.mark.parametrize(
    ("verdict", "own", "note"),
    [(LEFT, "you left", "🚪 Left: Ana"), (NOTHING, "not counted for you", "Not counted: Ana")],
)
def test_a_leaver_or_a_no_show_is_not_among_the_winners(verdict, own, note):
    past = match(Outcome(PAIRS, (105, 40), 0, (verdict, LOST, WON, LOST)))
    assert lines(history(past, ANA)) == [
        f"1. Match · {own}",
        "<b>105 · 🤖 Bip and Eva</b>",
        "40 · Rui and Ivo",
        note,
    ]


def test_a_forfeit_shows_who_won_by_it_and_not_the_cards_score():
    assert lines(history(match(FORFEIT), EVA)) == [
        "1. Match · you forfeited",
        "<b>Rui and Ivo</b>",
        "Ana and Eva · 🏳 forfeit",
    ]


def test_a_match_that_was_cut_short_has_no_winner_and_no_file():
    outcome = Outcome(PAIRS, (90, 0), None, (LEFT, NOTHING, NOTHING, NOTHING))
    screen = history(match(outcome, is_finished=False))
    assert lines(screen)[1:3] == ["Closed with no result", "🚪 Left: Ana"]
    assert labels(screen) == []


@pytest.mark.parametrize(
    ("at", "date"), [("2026-09-30 23:59", "September 30"), ("2026-10-01 00:30", "October 1")]
)
def test_a_match_is_dated_in_the_month_that_counts_it(at, date):
    assert f"<b>{date}, 2026</b>" in history(match(FORFEIT, utc(at))).text


@pytest.mark.parametrize(
    ("podium", "places", "medals"),
    [
        (
            [[0, [4, 5]], [1, [1]]],
            [(ANA, 2, 2), (RUI, 3, 0)],
            ["🥇 🤖 Pixel and 🤖 Lata", "🥈 Ana and 🤖 Tico"],
        ),
        ([2], [(ANA, 1, 3)], ["🥇 Ana and Player"]),
        ([], [(ANA, 1, 1), (RUI, 1, 1)], ["Nobody won it"]),
        # Version 1.1 stored no podium.
        (None, [(ANA, 1, 1), (RUI, 1, 1)], ["Nobody won it"]),
        (None, [(ANA, 2, 2), (RUI, 2, 2), (EVA, 3, 0)], ["🥇 🤖 Two computers", "🥈 Ana and Rui"]),
    ],
    ids=["computers", "one forgotten", "no champions", "only a bye, in 1.1", "computers, in 1.1"],
)
def test_a_tournaments_medals(podium, places, medals):
    cup = Finished("id", -1, NOON, rounds=3, pairs=3, podium=podium)
    assert lines(history(PastTournament(cup, list(map(Place._make, places)))))[1:] == medals


def result(**fields):
    game = position("R4", ["R2", "B1", "B2", "B3"], scores=(99, 0))
    return replace(stage.table(game, "0: R2", ending=Ending.FINISHED), **fields)


def test_a_result_follows_a_forfeit_and_not_the_cards():
    table = result(outcome=FORFEIT, gains=dict.fromkeys(stage.ids[:4], Gain(1, 1)))
    assert shown(stage.hand(table, 1)).splitlines()[1:3] == [
        "🏆 You won the match by forfeit!",
        "🏳 Ana and Eva: nobody was there at the end",
    ]
    absent = shown(stage.hand(table, 0))
    assert "🏆 Rui and Tiago win the match by forfeit." in absent
    assert "Ana: forfeited, so earns nothing" in absent


def test_a_result_names_its_table_and_in_private_its_group_too():
    table = result(number=2, title="Card night")
    assert shown(stage.shared(table)).startswith("Table 2\n🏆")
    assert shown(stage.hand(table)).startswith("Table 2 · Card night\n🏆")


@pytest.mark.parametrize("reason", Unrated)
def test_a_result_says_in_plain_sight_why_it_is_not_rated(reason):
    table = result(gains={stage.ids[0]: Gain(1, 1, unrated=reason)})
    why = stage.say(f"gain-unrated-{reason}")
    for screen in (stage.hand(table), stage.shared(table)):
        assert why in screen.text.partition("<blockquote")[0]
    assert why not in stage.hand(table, 1).text


def test_a_season_gives_no_medal_for_only_leaving():
    lost, left = Line(2, (ANA,), Figures(1, 0, 40, 105)), Line(3, (RUI,), Figures(1, 0, 0, 105, 1))
    table = Standings((lost, left), None, 1, 1, None, None)
    shown = SeasonPage(202603, False, 1, EVA)
    text = season_screen(Say("en"), table, shown, {ANA: "Ana", RUI: "Rui"}, 202603).text
    assert "🥈 Ana · 0/1 · 40–105\n3. Rui · 0/1 · 0–105 · 🚪1" in text
