import shutil
import subprocess
import sys
import unicodedata

import pytest

from tests.core.progress.matches import utc
from tests.locales.catalogues import SOURCE
from tgbot.features.wording import day_name, month_name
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
        ("de-CH", "de"),
        ("uz-Latn-UZ", "uz"),
        ("zh-hans", "zh-hans"),
        ("zh-Hans-HK", "zh-hans"),
        ("zh-CN", "zh-hans"),
        ("zh", "zh-hans"),
        ("zh-hant", "en"),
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
        ("fr", ["0 carte", "1 carte", "2 cartes"]),
        ("pl", ["0 kart", "1 karta", "2 karty"]),
        ("ru", ["0 карт", "1 карта", "2 карты"]),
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


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "1,234 | 1,234,567 | March 5, 2026 | March 2026"),
        ("pt", "1234 | 1 234 567 | 5 de março de 2026 | março de 2026"),
        ("pt-br", "1.234 | 1.234.567 | 5 de março de 2026 | março de 2026"),
        ("de", "1.234 | 1.234.567 | 5. März 2026 | März 2026"),
        ("pl", "1234 | 1 234 567 | 5 marca 2026 | marzec 2026"),
        ("ru", "1 234 | 1 234 567 | 5 марта 2026 г. | март 2026 г."),
        ("hi", "1,234 | 12,34,567 | 5 मार्च 2026 | मार्च 2026"),
        ("zh-hans", "1,234 | 1,234,567 | 2026年3月5日 | 2026年3月"),
    ],
)
def test_numbers_and_dates_are_the_languages_own(language, written):
    say, noon = Say(language), utc("2026-03-05 12:00")
    numbers = [say.number(1234), say.plain("ranking-score-skill", score=1_234_567)]
    parts = [*numbers, day_name(say, noon), month_name(say, 202603)]
    assert unicodedata.normalize("NFKC", " | ".join(parts)) == written


def test_a_program_can_still_read_the_total_of_xp():
    assert Say("en")("stats-level", xp=12_345, level=9, title="Ace").startswith("<b>12345 XP")


def test_no_language_is_loaded_for_the_menus_or_the_page_of_languages():
    script = """
from babel import localedata
from core.options import Options
from tgbot import locales
from tgbot.chat.settings.screens import settings_screen
settings_screen(locales.Say("en"), Options(), "ru", 45, "language", in_group=False)
for language in locales.LANGUAGES:
    locales.read_profile(language, ["bot-description"])
print(locales._bundle.cache_info().currsize, *sorted(localedata._cache))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1 en root\n"
