"""Each word for a picture is drawn whole, or else its caption explains a mark."""

import re
from itertools import product

import pytest

from core.progress.shop import ITEMS, Slot
from core.tournament.rounds import Outcome
from tests.chat.screens.gallery import progress
from tests.chat.screens.gallery_of_owners import owners
from tests.chat.screens.gallery_of_reviews import reviews
from tests.chat.screens.gallery_of_tournaments import tournaments
from tests.chat.screens.stage import Stage, shown
from tgbot.chat.legend import Legend
from tgbot.chat.screen import CAPTION_LIMIT, shown_length
from tgbot.locales import LANGUAGES, Say
from tgbot.pictures import lettering
from tgbot.pictures.canvas import Canvas
from tgbot.pictures.chances import draw_chances
from tgbot.pictures.lettering import MARKS, Room

THEMES = [f"item-{one.id}" for one in ITEMS.values() if one.slot is Slot.THEME]
COLUMNS = [f"tournament-column-{one}" for one in ("record", "absences", "opponents", "points")]
STATS = ["picture-level", "picture-results", "picture-rating"]
FORFEIT = Outcome(0, (0, 0), is_forfeit=True)


def forfeits(stage, size=8):
    return tournaments(stage, size, FORFEIT)


# By the name of a screen: its gallery, and the keys of its picture's words.
PICTURES = {
    "stats of a newcomer": (progress, [*STATS, "picture-unrated", "level-newcomer"]),
    "stats, hidden": (progress, [*STATS, "picture-private", "level-legend"]),
    "shop": (progress, THEMES),
    "review": (reviews, ["review-chances"]),
    "admin, by month": (owners, ["picture-people", "picture-matches"]),
    "tournament, picture": (forfeits, ["tournament-after-round", *COLUMNS]),
    "tournament, podium": (forfeits, ["tournament-podium"]),
}


def screen_named(name, gallery):
    return next(screen for its_name, screen in gallery if its_name == name)


@pytest.fixture
def written_on(monkeypatch):
    """The texts that reach the font as a screen's picture is drawn. Nothing is painted."""
    texts, inked = [], lettering._inked

    def noting(lines, size):
        texts.append(" ".join("".join(run for _, run in runs) for runs in lines))
        return inked([], size)

    def written_on(screen):
        texts.clear()
        with monkeypatch.context() as patch:
            patch.setattr(lettering, "_inked", noting)
            for painting in ("stamp", "fill", "tile", "take", "jpeg"):
                patch.setattr(Canvas, painting, lambda *_, **__: None)
            draw_chances.cache_clear()
            screen.picture.draw()
            draw_chances.cache_clear()
        return list(texts)

    return written_on


def is_told(words, texts, screen):
    """Drawn whole, or in the caption along with a mark that is in the picture."""
    words = " ".join(words.split())
    parts = re.split(r"\n| · (?=[Ⓐ-Ⓩ])", shown(screen).replace("\u00a0", " "))
    marks = {mark for part, mark in product(parts, MARKS) if words in part and mark in part}
    return words in texts or any(chr(ord(mark) - ord("Ⓐ") + ord("A")) in texts for mark in marks)


def check_every_picture(stage, written_on):
    for name, (gallery, keys) in PICTURES.items():
        screen = screen_named(name, gallery(stage))
        texts = written_on(screen)
        for key in keys:
            assert is_told(stage.say.plain(key, round=1), texts, screen), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_is_drawn_whole_or_is_in_the_caption(language, written_on):
    check_every_picture(Stage(language), written_on)


@pytest.mark.parametrize("words", ["हाल के नतीजे", "Donaudampfschifffahrt" * 4], ids=["hi", "long"])
def test_so_it_is_with_labels_that_cannot_be_drawn(words, written_on, monkeypatch):
    keys = sorted({key for _, keys in PICTURES.values() for key in keys})
    labels, plain = {key: f"{words} {n:02}" for n, key in enumerate(keys)}, Say.plain
    monkeypatch.setattr(
        Say, "plain", lambda say, key, **rest: labels.get(key) or plain(say, key, **rest)
    )
    check_every_picture(Stage(), written_on)


@pytest.mark.parametrize("picture", ["tournament, picture", "tournament, podium"])
def test_names_are_drawn_where_the_fonts_can_and_the_rest_are_in_the_caption(picture, written_on):
    drawn, others = ["Александра", "Nguyễn Ánh", "王小明 Wang"], ["प्रिया", "محمد", "<b> सीता"]
    screen = screen_named(picture, tournaments(Stage(names=[*drawn, *others]), size=6))
    texts = written_on(screen)
    assert set(drawn) <= set(texts)
    assert all(name not in texts and is_told(name, texts, screen) for name in others)


def test_the_caption_holds_ten_pairs_that_cannot_be_drawn():
    screen = screen_named("tournament, picture", forfeits(Stage(names=["म" * 64] * 10), size=64))
    assert sum(mark in screen.text for mark in MARKS) == 10
    # What is left is for a language whose titles all go in the caption too.
    assert shown_length(screen.text) <= CAPTION_LIMIT - 200


def test_a_picture_that_has_all_its_words_adds_nothing_to_its_caption():
    for name, (gallery, _) in PICTURES.items():
        assert not {"🖼", *MARKS} & set(screen_named(name, gallery(Stage())).text)


def test_the_key_is_text_on_one_line():
    legend = Legend()
    labels = [legend.label(text, Room(30, 300)) for text in ("<स्तर>", "Level", "छूटे\nराउंड")]
    assert labels == ["Ⓐ", "Level", "Ⓑ"]
    assert legend.key == "🖼 Ⓐ\u00a0&lt;स्तर&gt; · Ⓑ\u00a0छूटे राउंड"
