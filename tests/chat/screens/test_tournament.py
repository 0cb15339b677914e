import re
from random import Random

import pytest

from core.tournament import organising
from core.tournament.rounds import Outcome
from core.tournament.signup import MAX_PEOPLE
from core.tournament.tournament import CHOICES
from tests.chat.screens.gallery_of_tournaments import LEVEL, scene_on, signed_up, tournaments
from tests.chat.screens.stage import Stage, labels, shown
from tests.chat.screens.test_limits import BUTTONS_IN_ALL, CAPTION_LIMIT, MESSAGE_LIMIT, ROOMIEST
from tgbot.chat.label_widths import most_in_a_row
from tgbot.chat.tournament.screens.buttons import Choose, Controls, Panel, RemovePair, Show
from tgbot.chat.tournament.screens.group import group_screen
from tgbot.locales import LANGUAGES
from tgbot.locales.names import COMPUTER_NAMES, length
from tgbot.pictures.lettering import fits
from tgbot.pictures.tournament import PODIUM_NAME
from tgbot.playground.standin.formatting import parse

MOST_ENTITIES = 100


@pytest.mark.parametrize("language", LANGUAGES)
def test_64_of_the_longest_names_fit_in_the_one_message(language):
    for name, screen in tournaments(Stage(language, ROOMIEST), size=64):
        assert length(shown(screen)) <= (CAPTION_LIMIT if screen.picture else MESSAGE_LIMIT), name
        assert len(parse(screen.text, "HTML").entities) <= MOST_ENTITIES, name
        assert len(labels(screen)) <= BUTTONS_IN_ALL, name


def panels(scene):
    """Each screen that the organiser can reach, by the controls that lead to it."""
    found, ahead = {}, [Controls()]
    while ahead:
        controls = ahead.pop()
        screen = found[controls] = group_screen(scene, controls)
        shows = filter(None, map(Show.read, data_on(screen)))
        ahead += {Controls(one.panel, one.number) for one in shows} - found.keys()
    return found


def data_on(*screens):
    return [button.data for screen in screens for row in screen.keyboard for button in row]


@pytest.mark.parametrize("language", LANGUAGES)
def test_set_up_offers_every_value_a_few_at_a_time_above_the_usual_buttons(language):
    screens = panels(scene_on(Stage(language), signed_up(5)))
    usual = screens.pop(Controls()).keyboard
    for screen in screens.values():
        added = screen.keyboard[: -len(usual)]
        assert screen.keyboard == (*added, *usual)
        assert sum(map(len, added)) <= 9
        assert all(most_in_a_row(one.label) >= len(row) for row in added for one in row)
    offered = filter(None, map(Choose.read, data_on(*screens.values())))
    assert {(one.setting, one.value) for one in offered} == {
        (setting, value) for setting, values in CHOICES.items() for value in values
    }


def test_manage_reaches_each_of_32_pairs_a_few_at_a_time():
    scene = scene_on(Stage(), organising.start(signed_up(64), Random(0)))
    screens = panels(scene)
    assert max(len(labels(one)) for one in screens.values()) == 3 + 10
    removals = filter(None, map(RemovePair.read, data_on(*screens.values())))
    assert sorted(one.pair for one in removals) == list(range(32))
    for made_up, nearest in ((-1, 0), (99, 5)):
        page = group_screen(scene, Controls(Panel.OPEN, made_up))
        assert page == screens[Controls(Panel.OPEN, nearest)]


def test_only_a_last_screen_names_champions_whatever_people_are_called():
    screens = dict(tournaments(Stage(names=["Champions"] * 10)))
    having = [name for name, screen in screens.items() if "Champions" in shown(screen)]
    assert having == ["tournament, ended early", "tournament, last screen"]


def test_no_partners_button_passes_for_join_or_start():
    sign_up = dict(tournaments(Stage(names=["Join Start"] * 10)))["tournament, sign-up"]
    assert [one for one in labels(sign_up) if "Join" in one or "Start" in one] == ["Join", "Start"]


def test_the_caption_explains_each_pair_whose_names_the_font_lacks():
    def caption(name):
        return shown(dict(tournaments(Stage(names=[name] * 10)))["tournament, picture"])

    assert re.findall("[Ⓐ-Ⓩ]$", caption("प्रिया"), re.MULTILINE) == list("ⒶⒷⒸⒹⒺ")
    assert "Ⓐ" not in caption("Иван 🎉")


def test_forfeits_are_marked_on_those_who_were_away_and_earn_no_medal():
    screens = dict(tournaments(Stage(), outcome=Outcome(None, (0, 0), is_forfeit=True)))
    last = shown(screens["tournament, last screen"])
    assert last.count("(forfeit)") == 4
    assert "🥇" not in last


def test_a_win_at_level_scores_says_what_decided_it():
    news = dict(tournaments(Stage(), size=8, outcome=LEVEL))["tournament, news"]
    assert "0–0. The points left in hand decided it." in shown(news)


def test_news_does_not_promise_a_match_that_has_been_played():
    news = shown(dict(tournaments(Stage()))["tournament, done early"])
    assert "you meet" not in news
    assert "once every table is done" in news


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("too short", "No trophy or coins, since those take 3 rounds."),
        ("choice of rounds", "A trophy takes 3 rounds."),
        ("never started", "has cancelled the tournament before its start"),
        ("rivals removed", "Your round 2 has changed.\nRemoved by the organiser or an admin: "),
        ("ended early", "It ends after round 1 of 3, since everyone has withdrawn"),
        ("told so", "Your match is played out"),
        ("stopped", "Your match was stopped, so computers played it afresh for both pairs."),
        ("last news", "🏆 You have won the tournament!"),
        ("won for them", "\nYour pair has won the tournament.\n"),
        ("removed", "Your results stand.\nYour place: 2 of 4"),
    ],
)
def test_each_change_and_ending_is_explained(name, words):
    assert words in shown(dict(tournaments(Stage(), size=8))[f"tournament, {name}"])


def test_with_32_pairs_the_champions_end_the_last_screen_and_long_lists_are_folded():
    screens = dict(tournaments(Stage(), size=64))
    champions, trophies = shown(screens["tournament, last screen"]).splitlines()[-2:]
    assert champions.startswith("🏆 Champions: ")
    assert trophies.startswith("A trophy in /stats and 320 🪙 each")
    for name in ("tournament, closed", "tournament, last screen"):
        assert screens[name].text.count("<blockquote expandable>") == 2


@pytest.mark.parametrize(
    ("outcome", "figures", "written"),
    [
        (Outcome(0, (90, 20), played=(0, 1)), ("0–1", "1", "−70"), "0–1 · 1 · −70"),
        (Outcome(0, is_forfeit=True, played=(0,)), ("0–1", "1", "1", "0"), "0–1 · 1 · 0 · 🏳1"),
    ],
    ids=["played", "forfeited"],
)
def test_the_picture_and_its_text_have_the_figures_that_decide_the_order(outcome, figures, written):
    screen = dict(tournaments(Stage(), size=8, outcome=outcome))["tournament, picture"]
    _, columns, entries, _ = screen.picture.draw.args
    assert (columns[-2:], entries[2].figures) == (
        ["Opponents'\nwins", "Points\ndifference"],
        figures,
    )
    assert "Won–lost · opponents' wins · points difference" in shown(screen)
    assert shown(screen).endswith(written)


def test_each_place_of_the_largest_tournament_has_a_computer_with_a_name_of_its_own():
    assert len(set(COMPUTER_NAMES)) == MAX_PEOPLE
    assert all(fits(name, PODIUM_NAME) for name in COMPUTER_NAMES)
