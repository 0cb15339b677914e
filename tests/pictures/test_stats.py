from dataclasses import replace

import pytest

from tests.pictures.looking import changed_pixels, opened, telegram_accepts
from tgbot.pictures.stats import StatsCard, draw_stats

REGULAR = StatsCard(
    level=12,
    title="Card Sharp",
    xp_into_level=40,
    xp_for_level=200,
    results=(True, False, True),
    ratings=(1000, 1030, 1010),
    xp_figure="40 / 200",
    rating_figure="1,010",
    level_label="Level",
    results_label="Recent matches",
    rating_label="Rating",
    empty_label="Nothing yet",
)
LABELS = ("title", "level_label", "results_label", "rating_label", "empty_label")


def drawn(**changes):
    return draw_stats(replace(REGULAR, **changes), "classic")


@pytest.mark.parametrize(
    "change",
    [
        {"level": 37},
        {"title": "Campeão"},
        {"xp_into_level": 150},
        {"xp_figure": "1\u202f040 / 2\u00a0000"},
        {"rating_figure": "−7"},
        {"results": (True, True, False)},
        {"ratings": (1030, 1000, 1010)},
        {"level_label": "Nível"},
        {"results_label": "Últimas partidas"},
        {"rating_label": "Puntuación"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_everything_on_the_card_shows(change):
    assert changed_pixels(drawn(), drawn(**change)) > 50


def test_the_empty_label_shows_only_where_there_is_nothing_yet():
    assert drawn(empty_label="Nada") == drawn()
    assert drawn(ratings=(), empty_label="Nada") != drawn(ratings=())


@pytest.mark.parametrize(
    "odd",
    [
        {"results": (), "ratings": (), "xp_into_level": 0},
        {"ratings": (25.0,)},
        {"ratings": (-3.5,) * 50},
        {"ratings": (-1e12, 1e12)},
        {"xp_into_level": 0, "xp_for_level": 0},
        dict.fromkeys(LABELS, ""),
    ],
)
def test_odd_histories_are_drawn(odd):
    assert telegram_accepts(drawn(**odd))


def test_long_labels_and_huge_numbers_stay_on_their_panels():
    def margin(picture):
        image = opened(picture)
        return image.crop((image.width - 48, 0, image.width, image.height)).tobytes()

    long = dict.fromkeys((*LABELS, "xp_figure", "rating_figure"), "Wonderfully long " * 5)
    assert margin(drawn(**long, level=10**9, xp_into_level=10**9, ratings=())) == margin(drawn())


def test_only_the_newest_of_a_long_history_is_drawn():
    newest = {"results": (True,) * 10, "ratings": tuple(range(50))}
    longer = {"results": (False, *newest["results"]), "ratings": (999, *newest["ratings"])}
    assert drawn(**longer) == drawn(**newest)


def test_a_rating_that_is_not_a_number_is_refused():
    with pytest.raises(ValueError, match="finite"):
        drawn(ratings=(1000, float("nan")))
