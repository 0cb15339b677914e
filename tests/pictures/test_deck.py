from core.cards import COLOURS
from tests.pictures.looking import area, in_a_bubble, where_coloured
from tgbot.pictures.deck import draw_deck


def test_the_deck_shows_the_four_colours_in_like_measure():
    deck = in_a_bubble(draw_deck("classic"))
    areas = [area(where_coloured(deck, colour)) for colour in COLOURS]
    assert min(areas) > 3000
    assert max(areas) < 2 * min(areas)
