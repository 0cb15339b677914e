import shutil
import subprocess
import sys

import pytest

from tests.locales.catalogues import SOURCE
from tgbot.locales import Say, nearest_language


@pytest.mark.parametrize(
    ("code", "ours"),
    [
        ("pt", "pt"),
        ("pt-PT", "pt"),
        ("pt-BR", "pt-br"),
        ("pt_br", "pt-br"),
        ("es-419", "es"),
        ("en-GB", "en"),
        ("xx", "en"),
        ("../en", "en"),
        ("", "en"),
        (None, "en"),
    ],
)
def test_telegrams_code_leads_to_the_nearest_language(code, ours):
    assert nearest_language(code) == ours


@pytest.mark.parametrize(
    ("language", "counted"),
    [
        ("en", ["0 cards", "1 card", "2 cards"]),
        ("pt", ["0 cartas", "1 carta", "2 cartas"]),
        ("pt-br", ["0 cartas", "1 carta", "2 cartas"]),
        ("es", ["0 cartas", "1 carta", "2 cartas"]),
    ],
)
def test_plurals_are_the_languages_own(language, counted):
    assert [Say(language)("cards", count=count) for count in range(3)] == counted


def test_a_verb_agrees_with_whoever_reads_it():
    say = Say("pt")
    assert say("move-drew-turn", who="you", name="Ana", count=1) == "Compraste uma carta"
    assert say("move-drew-turn", who="other", name="Ana", count=3) == "Ana comprou 3 cartas"


def test_an_argument_is_escaped_in_html_and_left_alone_in_plain_text():
    name = "<b>{ $x }&"
    assert Say("en")("has-left", name=name).startswith("&lt;b&gt;{ $x }&amp; ")
    assert Say("en").plain("has-left", name=name).startswith(f"{name} ")


def test_a_missing_argument_is_an_error_that_names_the_message():
    with pytest.raises(ValueError, match="locales/es, has-left"):
        Say("es")("has-left")


def test_a_new_language_may_be_partial_and_falls_back_on_english(tmp_path):
    locales = shutil.copytree(SOURCE, tmp_path / "tgbot") / "locales"
    for language in ("ca", "gl"):
        (locales / language).mkdir()
    (locales / "ca/game.ftl").write_text("you = Tu\r\nbutton-draw = Roba\r\n", "utf-8-sig")
    (locales / "ca/profile.ftl").write_text("command-play = Juga\r\n", "utf-8-sig")
    (locales / "gl/game.ftl").write_text("you = Ti\n", "utf-8")
    script = """
from tgbot.locales import Say, read_profile
from core.options import Options
from tgbot.chat.settings.screens import settings_screen
say = Say("ca-AD")
print(say("button-draw"), say("button-pass"))
print(read_profile("ca", ["command-play", "command-help"]), read_profile("gl", ["command-play"]))
print(ascii(settings_screen(say, Options(), None, 45, "language", in_group=False).keyboard))
"""
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.startswith("Roba Pass\n")
    assert "{'command-play': 'Juga', 'command-help': 'Help'}" in said
    assert "{'command-play': 'Play a match'}" in said
    assert "set:language:ca" in said
