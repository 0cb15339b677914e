import pytest

from core.cards import DECK, Colour, cards
from tests.pictures.looking import area, changed_pixels, opened, telegram_accepts, where_coloured
from tgbot.pictures.round import draw_round


def drawn(*hands):
    return draw_round([cards(hand) for hand in hands], "classic")


def the_sum(picture):
    image = opened(picture)
    return image.crop((0, image.height - 130, image.width, image.height)).tobytes()


def test_rows_follow_the_order_of_the_hands():
    image = opened(drawn("R1 R2", "B3 B4"))
    _, _, _, red_ends = where_coloured(image, Colour.RED).getbbox()
    _, blue_starts, _, _ = where_coloured(image, Colour.BLUE).getbbox()
    assert red_ends < blue_starts


def test_a_hand_is_shown_sorted():
    assert drawn("W B2 R7") == drawn("R7 B2 W")


def test_the_sum_adds_up_every_hand():
    assert the_sum(drawn("W", "R1")) == the_sum(drawn("BS G9", "Y+2 R2"))
    assert the_sum(drawn("W", "R1")) != the_sum(drawn("W", "R2"))


@pytest.mark.parametrize("count", [1, 7, 30, 100])
def test_no_card_of_a_long_hand_is_hidden(count):
    def blue(hand):
        return area(where_coloured(opened(drawn(hand)), Colour.BLUE))

    assert blue("B0 " * count) / blue("B0 " + "R0 " * (count - 1)) == pytest.approx(count, rel=0.15)


def test_cards_of_equal_worth_still_look_different():
    assert changed_pixels(drawn("RS"), drawn("RR")) > 50


@pytest.mark.parametrize("sizes", [[1], [0, 1], [100] + [1] * 8, [12] * 9])
def test_any_real_round_stays_short_enough_for_a_phone(sizes):
    image = opened(draw_round([DECK[:size] for size in sizes], "sunset"))
    assert image.height <= 1.25 * image.width


def test_nine_hands_of_a_hundred_cards_are_within_telegrams_limits():
    assert telegram_accepts(draw_round([DECK[-100:]] * 9, "azulejo"))


@pytest.mark.parametrize("hands", [[], [DECK[:1]] * 10, [DECK * 2]])
def test_impossible_hands_are_refused(hands):
    with pytest.raises(ValueError, match="1 to 9 hands of at most 108 cards"):
        draw_round(hands, "classic")


def test_a_blocked_round_shows_the_two_lowest_sides_even_with_no_hand_to_count():
    def blocked(hands, *held):
        return draw_round([cards(hand) for hand in hands], "classic", held)

    assert blocked(["R9"], 9, 30, 5) == blocked(["R9"], 5, 9) != drawn("R9")
    assert telegram_accepts(blocked([], 5, 5))
