"""Every screen, at its fullest, in every language, with the names that take most room."""

import pytest

from core.progress.shop import Looks
from tests.chat.screens.gallery import every_screen
from tests.chat.screens.stage import NAMES, Stage, labels
from tgbot.locales import LANGUAGES
from tgbot.locales.names import length
from tgbot.playground.standin.formatting import parse

MESSAGE_LIMIT, CAPTION_LIMIT = 4096, 1024
BUTTONS_IN_A_ROW, BUTTONS_IN_ALL, DATA_BYTES = 8, 100, 64
# Right-to-left names gain two marks, and equal names a number.
ROOMIEST = ["م" * 64] * 10
FINERY = Looks("card-shark", "🎩")
MOVE_WORDS = ("Draw", "Pass", "Accept", "Challenge", "Última")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_within_telegrams_limits(language):
    for name, screen in every_screen(Stage(language, ROOMIEST, FINERY)).items():
        text = parse(screen.text, "HTML").text
        assert length(text) <= (CAPTION_LIMIT if screen.picture else MESSAGE_LIMIT), name
        buttons = [button for row in screen.keyboard for button in row]
        assert len(buttons) <= BUTTONS_IN_ALL, name
        assert all(1 <= len(row) <= BUTTONS_IN_A_ROW for row in screen.keyboard), name
        assert all(one.url or len(one.data.encode()) <= DATA_BYTES for one in buttons), name


def test_markup_in_a_name_stays_text_on_every_screen():
    name = "<u>&amp;</b>"
    named = every_screen(Stage(names=[name] * 10))
    plain = every_screen(Stage(names=["x" * len(name)] * 10))
    for title, screen in named.items():
        expected = parse(plain[title].text, "HTML").text.replace("x" * len(name), name)
        assert parse(screen.text, "HTML").text == expected, title


def test_a_name_adds_no_link_to_any_screen():
    def entities(names):
        screens = every_screen(Stage(names=names)).items()
        parsed = ((title, parse(screen.text, "HTML")) for title, screen in screens)
        return {title: [one["type"] for one in body.entities] for title, body in parsed}

    links = ["1.1.1.1", "😀.com", "a@b.pt", "tg://-", "<@someone", "/leave", "#tag", "$USD"]
    assert entities([*links, "+351912345678", "4222222222222"]) == entities(NAMES)


@pytest.mark.parametrize("name", ["Your hand: 🌈", "Your\u200b hand", "Your\nhand"])
def test_a_name_makes_no_other_screen_look_like_a_hand(name):
    def mentions(stage):
        return {title: one.text.count("Your hand") for title, one in every_screen(stage).items()}

    assert mentions(Stage(names=[name] * 10)) == mentions(Stage())


def test_a_name_makes_no_swap_look_like_another_move():
    names = ["Ana", "Passos", "Drawn", "Accept", "Challenger", "Última", "PASS Draw", "A", "B", "C"]
    hand = every_screen(Stage(names=names))["hand with a 7 to swap"]
    moves = [one for one in labels(hand) if any(word.lower() in one.lower() for word in MOVE_WORDS)]
    assert moves == ["Draw", "Última"]
    assert "🔴7 ↔ Passos" in [label.replace("\u2060", "") for label in labels(hand)]


def test_a_long_name_has_a_row_to_itself_when_choosing_whom_to_kick():
    def widths(stage):
        return {len(row) for row in every_screen(stage)["ask whom to kick"].keyboard[:-1]}

    assert widths(Stage()) == {2}
    assert widths(Stage(names=["Maria Madalena"] * 10, looks=FINERY)) == {1}


def test_no_more_than_two_settings_share_a_row():
    assert max(map(len, every_screen(Stage())["settings"].keyboard)) == 2
