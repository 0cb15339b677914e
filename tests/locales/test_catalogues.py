"""Every catalogue against English, against the source, and against Telegram's limits."""

import re
import unicodedata
from datetime import UTC, datetime
from itertools import product

import pytest
from babel import Locale
from fluent.syntax import ast as fluent

from core.progress.achievements import ACHIEVEMENTS
from core.progress.challenges import CHALLENGES
from tests.locales.catalogues import (
    BUILT_KEYS,
    KEY_LIKE,
    catalogue,
    plain_keys,
    resource,
    strings_in,
    uses,
)
from tgbot.chat.table.screens.keyboard import ACTS
from tgbot.chat.updates.routes import COMMANDS
from tgbot.locales import FOLDER, LANGUAGES, Say
from tgbot.locales.cldr import tag_of
from tgbot.locales.names import MAX_REASON_LENGTH, length
from tgbot.playground.standin.formatting import parse
from tgbot.tables.view import Phrase

ENGLISH = catalogue("en")
TOAST_LIMIT = 200
OTHER_LIMITS = {"bot-about": 120, "bot-description": 512}
LONGEST_NAME = "W" * 30
TEXT_ARGUMENTS = {"name", "names", "other", "one", "team", "title", "group", "scope", "value"}
LONGEST_BAN = {
    "until": datetime(2026, 9, 30, 23, 59, tzinfo=UTC),
    "reason": "W" * MAX_REASON_LENGTH,
}
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}

in_each_language = pytest.mark.parametrize("language", LANGUAGES)


def every_way(key):
    """Arguments that reach each variant of a message, the longest included."""
    names = ENGLISH[key].placeholders
    texts = dict.fromkeys(TEXT_ARGUMENTS, LONGEST_NAME) | LONGEST_BAN
    ways = (
        tuple((name, who if name == "who" else texts.get(name, number)) for name in names)
        for who, number in product(["you", "other"], [0, 1, 2, 5, 9_999_999])
    )
    return map(dict, set(ways))


def variant_key(variant):
    """None for an exact number."""
    return getattr(variant.key, "name", None)


def test_english_has_every_key_that_the_source_asks_for():
    passed_along = filter(KEY_LIKE.fullmatch, strings_in("chat"))
    asked = {use.key for use in uses()} | set(passed_along) | BUILT_KEYS
    assert asked - ENGLISH.keys() == set()


def test_english_has_no_key_that_the_source_never_asks_for():
    referred_to = {key for entry in ENGLISH.values() for key in entry.references}
    assert ENGLISH.keys() - strings_in() - BUILT_KEYS - referred_to == set()


def test_the_source_fills_every_placeholder():
    unfilled = [
        use
        for use in uses()
        if use.arguments is not None and ENGLISH[use.key].placeholders - use.arguments
    ]
    assert unfilled == []


def test_a_goal_is_left_out_of_its_text_only_when_it_is_one():
    goals = {f"challenge-{one.id}": one.goal for one in CHALLENGES}
    goals |= {f"achievement-{one.id}-goal": one.goal for one in ACHIEVEMENTS}
    assert [
        key for key, goal in goals.items() if (goal > 1) != bool(ENGLISH[key].placeholders)
    ] == []


@in_each_language
def test_it_parses_and_defines_each_key_once(language):
    assert [one.content for one in resource(language) if isinstance(one, fluent.Junk)] == []
    messages = [one for one in resource(language) if isinstance(one, fluent.Message)]
    assert len(messages) == len(catalogue(language))


@in_each_language
def test_it_has_the_keys_and_placeholders_of_english(language):
    def placeholders(entries):
        return {key: entry.placeholders for key, entry in entries.items()}

    assert placeholders(catalogue(language)) == placeholders(ENGLISH)


@in_each_language
def test_every_variant_of_every_message_is_html_that_telegram_takes(language):
    for key in ENGLISH:
        for arguments in every_way(key):
            assert parse(Say(language)(key, **arguments), "HTML").text.strip(), key


@in_each_language
def test_plain_texts_have_no_markup_and_fit_in_a_toast_or_a_description(language):
    for key in plain_keys():
        for arguments in every_way(key):
            text = Say(language).plain(key, **arguments)
            assert not re.search("[<>&]", text), key
            assert length(text) <= OTHER_LIMITS.get(key, TOAST_LIMIT), key


@in_each_language
def test_it_names_commands_as_its_menu_spells_them(language):
    spelling = {command.name: command.spelled(Say(language)) for command in COMMANDS}

    def commands(entry):
        return set(re.findall(r"(?<![<\w])/(\w+)", entry.words))

    for key, entry in catalogue(language).items():
        assert commands(entry) == {spelling[name] for name in commands(ENGLISH[key])}, key


@in_each_language
def test_only_the_hand_has_the_words_that_mark_it(language):
    entries = catalogue(language)
    words = entries["your-hand"].words.strip(": \n")
    assert [key for key, entry in entries.items() if words in entry.words] == ["your-hand"]


@in_each_language
def test_no_button_on_a_hand_can_be_taken_for_another(language):
    tools = ("back", "hint", "open-table", "phrases", "mute", "unmute", "close")
    acts = [f"button-{act.value}" for act in ACTS]
    keys = [*acts, *(f"button-{one}" for one in tools), *(f"phrase-{one}" for one in Phrase)]
    labels = {key: Say(language).plain(key).casefold() for key in keys}
    assert [(act, key) for act in acts for key in keys if labels[act] in labels[key]] == [
        (act, act) for act in acts
    ]
    assert labels["button-draw"] in Say(language).plain("button-draw-debt", debt=4).casefold()


@in_each_language
def test_it_keeps_the_marks_and_markup_of_english(language):
    def marks(entry):
        symbols = {char for char in entry.words if unicodedata.category(char) == "So"}
        return symbols | set(re.findall(r"<\w+>|Última|Mau-Mau", entry.words))

    lost = {key: marks(ENGLISH[key]) - marks(one) for key, one in catalogue(language).items()}
    assert {key: found for key, found in lost.items() if found} == {}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_no_sentence_is_left_in_english(language):
    sentences = {key for key, one in ENGLISH.items() if re.search(r"\w+ \w+ \w+", one.words)}
    assert {
        key for key in sentences if catalogue(language)[key].words == ENGLISH[key].words
    } == set()


@in_each_language
def test_a_choice_has_each_plural_form_and_each_case_of_english(language):
    forms = set(map(Locale.parse(tag_of(language), sep="-").plural_form, range(200)))

    def cases(entry):
        return {variant_key(one) for choice in entry.choices for one in choice.variants}

    for key, entry in catalogue(language).items():
        assert cases(entry) - PLURAL_FORMS - {None} == cases(ENGLISH[key]) - PLURAL_FORMS - {
            None
        }, key
        for choice in entry.choices:
            named = {variant_key(one) for one in choice.variants if not one.default} & PLURAL_FORMS
            # The default stands for one form, and so cannot cover two that are missing.
            assert not named or (named <= forms and len(forms - named) <= 1), key


@in_each_language
def test_its_glossary_has_every_term(language):
    def terms(folder):
        text = (FOLDER / folder / "glossary.md").read_text("utf-8")
        return re.findall(r"^\| ([^|]+) \| \S", text, re.MULTILINE)

    assert terms(language) == terms("en")


def test_every_placeholder_is_explained_to_translators():
    common, unexplained = (FOLDER / "README.md").read_text("utf-8"), []
    section = ""
    for one in resource("en"):
        if isinstance(one, fluent.GroupComment):
            section = one.content
        elif isinstance(one, fluent.Message):
            notes = f"{common} {section} {one.comment.content if one.comment else ''}"
            explained = set(re.findall(r"\$(\w+)", notes))
            unexplained += [
                (one.id.name, it) for it in ENGLISH[one.id.name].placeholders - explained
            ]
    assert unexplained == []
