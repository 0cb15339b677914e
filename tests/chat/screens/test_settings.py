import pytest

from core.lobby import Lobby
from core.options import CHOICES, OFFERED, SWITCHES, Options
from core.rules import HouseRules
from tests.chat.screens.stage import Stage, labels, shown
from tests.support.players import said
from tgbot.chat.buttons import spelled
from tgbot.chat.settings.choices import MENU, page_of
from tgbot.chat.settings.screens import (
    ACCESS,
    ACCESS_OPTIONS,
    LANGUAGE,
    PAGES,
    Set,
    SettingsPage,
    settings_screen,
)
from tgbot.locales import LANGUAGES, Say, own_name

EVERY_RULE = Options(HouseRules(**dict.fromkeys(SWITCHES, True)))
# With the text above them, more would not fit on a phone.
MOST_ROWS = 4


def screen(page, options=None, language="en", *, in_group=True):
    return settings_screen(Say(language), options or Options(), None, 45, page, in_group=in_group)


def data(page, options=None):
    return [[button.data for button in row] for row in screen(page, options).keyboard]


@pytest.mark.parametrize("page", PAGES)
def test_the_menu_leads_to_each_page_and_each_page_back(page):
    assert any(SettingsPage(page).data in row for row in data(MENU))
    assert data(page)[-1][-1] == SettingsPage(MENU).data


def test_every_choice_is_on_its_page():
    for option, values in OFFERED.items():
        pages = (data(page_of(option), options) for options in (Options(), EVERY_RULE))
        offered = {one for page in pages for row in page for one in row}
        assert {Set(option, spelled(value)).data for value in values} <= offered


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_a_phone(language):
    for page in set(PAGES) - {LANGUAGE}:
        rows = screen(page, language=language).keyboard
        assert len(rows) <= MOST_ROWS
        assert max(map(len, rows)) <= 3


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_languages_are_one_short_page_each_in_its_own_name(language):
    page = settings_screen(Say(language), Options(), language, 45, LANGUAGE, in_group=False)
    assert len(page.keyboard) <= 7
    names = set(labels(page)[:-2])
    assert len(names) == len(LANGUAGES)
    assert names >= {"English", "Deutsch", "Русский", "हिन्दी", "简体中文"}
    assert [one.label for row in page.keyboard for one in row if one.style] == [own_name(language)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tick_moves_no_button(language):
    def shape(page, options):
        return list(map(len, screen(page, options, language).keyboard))

    for option, values in CHOICES.items():
        page = ACCESS if option in ACCESS_OPTIONS else page_of(option)
        for value in values:
            assert shape(page, Options.load(Options().dump() | {option: value})) == shape(
                page, None
            )


def test_only_a_group_is_told_of_a_turn_clock():
    assert "45 s" in shown(screen(MENU))
    assert "45 s" not in shown(screen(MENU, in_group=False))


@pytest.mark.parametrize("individual", [False, True])
def test_a_lobby_with_no_teams_has_no_rule_about_partners(individual):
    stage, options = Stage(), Options(HouseRules(partner_scores=True))
    text = shown(stage.shared(stage.lobby(Lobby(individual, (*stage.ids[:4],)), options)))
    for words in (said("house-rules"), said("rule-partner-scores-explained")):
        assert (words in text) is not individual
