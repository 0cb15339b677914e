import unicodedata
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.progress.shop import ITEMS, Looks
from tests.chat.screens.stage import Stage
from tests.core.notation import position
from tgbot.locales.names import (
    MAX_LENGTH,
    clean,
    clean_reason,
    clean_title,
    folded,
    length,
    told_apart,
)
from tgbot.playground.standin.autolinks import autolinks
from tgbot.playground.standin.formatting import parse

LEFT_TO_RIGHT = "\u200e"


@pytest.mark.parametrize("name", ["Inês", "Ana Maria", "李明", "👩‍🚀 Eva", "J. R.", "AC/DC", "<b>"])
def test_an_ordinary_name_is_left_as_it_is(name):
    assert clean(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u202eAna\u202c", "Ana"),
        ("\u2067Rui", "Rui"),
        ("A\u200bn\u200da", "Ana"),
        ("  Ana \n\t Maria ", "Ana Maria"),
        ("Ine\u0302s", "Inês"),
        ("x" + "\u0336" * 50, "x\u0336\u0336"),
        ("🤖 Bip", "Bip"),
        ("Ana 🤝❗", "Ana"),
    ],
)
def test_what_hides_turns_or_disguises_is_taken_out(name, shown):
    assert clean(name) == shown


@pytest.mark.parametrize("name", ["", " ", "\u3164", "\u2800\u200b", "\u0301\u0301", "\u202e"])
def test_an_invisible_name_is_never_shown_blank(name):
    assert Stage(names=[name]).name(0) == "Player"


@pytest.mark.parametrize("badge", [item.emoji for item in ITEMS.values() if item.emoji])
def test_a_badge_shows_only_on_someone_who_wears_it(badge):
    assert Stage(names=[f"Ana {badge}"]).name(0) == "Ana"
    assert Stage(names=[f"{badge}Ana"], looks=Looks(badge=badge)).name(0) == f"Ana {badge}"


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ana 👑\ufe0f", "Ana"),
        ("Ana ♛", "Ana"),
        ("🥇 Ana ◀", "Ana"),
        ("Ana «Lucky»", "Ana Lucky"),
        ("Ana 《Lucky》", "Ana Lucky"),
        ("Ana (2)", "Ana 2"),
        ("Ana ((\u200b2))", "Ana 2"),
        ("Ana （２）", "Ana 2"),
        ("Ana ⑵", "Ana 2"),
        ("Ana · 900 XP", "Ana 900 XP"),
        ("Ana (Porto)", "Ana (Porto)"),
        ("Gal·la", "Gal·la"),
    ],
)
def test_no_name_passes_for_a_medal_a_title_a_score_or_a_namesake(name, shown):
    assert clean(name) == shown


def test_a_groups_title_keeps_its_finery():
    assert clean_title("👑 «Sueca» (2026)\u202e") == "👑 «Sueca» (2026)"


def test_a_long_name_is_cut_between_characters():
    assert clean("Maximiliano Alberto") == "Maximiliano A…"
    assert clean("😀" * 64) == "😀" * 6 + "…"


def test_a_right_to_left_name_does_not_turn_the_rest_of_its_line():
    assert clean("محمد") == f"{LEFT_TO_RIGHT}محمد{LEFT_TO_RIGHT}"


@pytest.mark.parametrize(("name", "sign"), [("/leave", "/"), ("@someone", "@"), ("spam.com", ".")])
def test_a_name_is_nothing_to_tap(name, sign):
    assert sign not in clean(name)
    assert len(clean(name)) == len(name)


@pytest.mark.parametrize("name", ["J.R.", "v2.10", "Ke$ha", "C#", "#1 fan", "$5", "Ana...", "007"])
def test_a_sign_that_makes_no_link_is_left_alone(name):
    assert clean(name) == name


def test_no_name_title_or_reason_makes_a_link_alone_or_with_the_text_around_it():
    pieces = [*"..../@#$:-_+<²é😀· \u0301\u200c\u2060", "://", "tg://", "https://", "a@", "com"]
    pieces += [
        "भारत",
        "xn--p1ai",
        "USD",
        "1",
        "1.1",
        "255.",
        "4222222222222",
        "912 345",
        "(2)",
        "a.pt",
    ]
    random, kinds = Random(1), set()
    for _ in range(3000):
        written = "".join(random.choices(pieces, k=random.randint(1, 8)))
        kinds.update(kind for kind, *_ in autolinks(written))
        for shown in (clean(written), clean_title(written), clean_reason(written)):
            assert not [*autolinks(f"{shown}: 🤖{shown} & {shown}.")], ascii(written)
    assert len(kinds) == 8, "Some kind of link was never tried"


def test_equal_names_are_told_apart():
    assert told_apart(["Ana", "ana", "Ana (2)", "Rui"]) == ["Ana", "ana (2)", "Ana (2) (2)", "Rui"]


def test_names_that_are_equal_once_cleaned_are_told_apart_and_nobody_else_is_you():
    stage = Stage(names=["Ana", "Rui", "R\u200bui", "You"])
    hand = stage.hand(stage.table(position("R4", ["R1", "R2", "R3", "R5"])))
    seats = parse(hand.text, "HTML").text.splitlines()[2].replace("\u00a01", "")
    assert seats.split(" → ") == ["▶ You", "Rui", "Rui (2) 🤝", "You (2)"]


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.text(st.characters() | st.sampled_from("\u202e\u200d\u2066\n م😀"), max_size=64))
def test_any_name_comes_out_short_on_one_line_and_with_no_override(name):
    shown = clean(name).strip(LEFT_TO_RIGHT)
    assert length(shown) <= MAX_LENGTH
    assert len(shown.splitlines()) <= 1
    assert not {"RLO", "LRO", "RLE", "LRE", "RLI", "LRI"} & set(
        map(unicodedata.bidirectional, shown)
    )


@pytest.mark.parametrize(("typed", "name"), [("ışık", "Işık"), ("irem", "İrem"), ("юля", "ЮЛЯ")])
def test_a_typed_name_is_found_in_any_letter_case(typed, name):
    assert folded(typed) == folded(name)
