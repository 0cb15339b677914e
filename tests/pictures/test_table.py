from itertools import combinations

import pytest
from PIL import ImageChops

from core.cards import COLOURS, FACES, WILD, Colour, card
from tests.pictures.looking import area, changed_pixels, in_a_bubble, opened, where_coloured
from tgbot.pictures.table import draw_table
from tgbot.pictures.themes import THEMES

TOKEN = (200, 45, 260, 105)


def token_after_a_wild(colour, theme):
    return in_a_bubble(draw_table(WILD, colour, 1, theme)).crop(TOKEN)


def test_the_table_is_twice_as_wide_as_it_is_high():
    width, height = opened(draw_table(WILD, Colour.RED, 1, "classic")).size
    assert width == 2 * height


def test_every_face_has_its_own_picture():
    assert len({draw_table(face, Colour.RED, 1, "midnight") for face in FACES}) == len(FACES)


@pytest.mark.parametrize("theme", THEMES)
def test_after_a_wild_the_named_colour_shows_large_and_alone(theme):
    for named in COLOURS:
        token = token_after_a_wild(named, theme)
        areas = {colour: area(where_coloured(token, colour)) for colour in COLOURS}
        assert areas.pop(named) > 1200
        assert max(areas.values()) < 40


def test_the_colour_in_force_can_be_told_by_shape_alone():
    shapes = [where_coloured(token_after_a_wild(one, "classic"), one) for one in COLOURS]
    for one, other in combinations(shapes, 2):
        assert area(ImageChops.difference(one, other)) > 300


@pytest.mark.parametrize("theme", THEMES)
def test_the_direction_shows_at_the_size_of_a_bubble(theme):
    both_ways = [draw_table(card("R7"), Colour.RED, way, theme) for way in (1, -1)]
    assert changed_pixels(*both_ways) > 200


def test_clockwise_the_right_hand_arrow_points_down():
    table = opened(draw_table(card("R7"), Colour.RED, 1, "classic"))
    arrow = table.convert("L").point(lambda level: 255 * (level > 220))
    assert area(arrow.crop((380, 225, 460, 340))) > 1.5 * area(arrow.crop((380, 110, 460, 225)))


def test_an_unknown_direction_is_refused():
    with pytest.raises(ValueError, match="not a direction: 0"):
        draw_table(WILD, Colour.RED, 0, "classic")
