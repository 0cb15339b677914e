from io import BytesIO

import pytest
from PIL import Image

from tgbot.pictures.tournament import ROWS_SHOWN, Entry, draw_podium, draw_standings

AWKWARD = [Entry(("W" * 30, "Иван"), ("7–0", "28", "+4321")), Entry(("Ⓐ",), ("0–7", "9", "−4321"))]


def standings(heading, entries, theme):
    return draw_standings(heading, ["Won–lost", "Opponents'\nwins", "Points"], entries, theme)


def height(picture):
    return Image.open(BytesIO(picture)).height


def test_the_standings_grow_with_the_field_up_to_the_top_ten():
    sizes = (2, ROWS_SHOWN, 32)
    few, ten, all_of_them = (height(standings("", (AWKWARD * 16)[:n], "classic")) for n in sizes)
    assert few < ten == all_of_them


@pytest.mark.parametrize("draw", [standings, draw_podium])
def test_a_picture_shows_who_leads(draw):
    assert draw("Title", AWKWARD, "azulejo") != draw("Title", AWKWARD[::-1], "azulejo")


def test_the_standings_show_every_figure():
    figures = [("1–1", "2", "+9"), ("2–0", "2", "+9"), ("1–1", "3", "+9"), ("1–1", "2", "+8")]
    assert len({standings("", [Entry(("Ana",), one)], "classic") for one in figures}) == 4
