from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import combinations

import pytest

from core.cards import WILD_FOUR, Colour, cards
from tests.pictures.looking import changed_pixels, in_a_bubble, telegram_accepts
from tests.pictures.test_stats import REGULAR
from tgbot.pictures.deck import draw_deck
from tgbot.pictures.round import draw_round
from tgbot.pictures.stats import draw_stats
from tgbot.pictures.table import draw_table
from tgbot.pictures.themes import THEMES

PICTURES = {
    "table": partial(draw_table, WILD_FOUR, Colour.GREEN, -1),
    "round": partial(draw_round, [cards("R7 BS W"), cards("G0 Y+2")]),
    "deck": draw_deck,
    "stats": partial(draw_stats, REGULAR),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_each_theme_gives_a_valid_photo_unlike_the_others(kind):
    pictures = [PICTURES[kind](theme) for theme in THEMES]
    width, height = in_a_bubble(pictures[0]).size
    assert all(map(telegram_accepts, pictures))
    for one, other in combinations(pictures, 2):
        assert changed_pixels(one, other) > width * height / 4


def test_threads_drawing_at_once_get_the_same_bytes_as_one_alone():
    jobs = [partial(draw, "midnight") for draw in PICTURES.values()]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda job: job(), jobs * 3))
    assert together == [job() for job in jobs] * 3


@pytest.mark.parametrize("kind", PICTURES)
def test_an_unknown_theme_is_refused(kind):
    with pytest.raises(ValueError, match="not a theme: 'plaid'"):
        PICTURES[kind]("plaid")
