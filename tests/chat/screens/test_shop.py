import pytest

from core.progress.shop import FREE, ITEMS
from storage.progress.wardrobe import Shop
from tgbot.chat.shop import Buy, Wear, shop_screen
from tgbot.locales import Say


def presses(owned=(), worn=()):
    """By row and column."""
    screen = shop_screen(Say("en"), 1, "Ana", Shop(5000, FREE | set(owned), frozenset(worn)))
    return {
        (row, column): Wear.read(button.data) or Buy.read(button.data)
        for row, line in enumerate(screen.keyboard)
        for column, button in enumerate(line)
    }


@pytest.mark.parametrize("item", sorted(ITEMS))
def test_where_an_item_was_bought_or_put_on_a_second_tap_only_wears_it(item):
    after = presses(owned=[item], worn=[item])
    for before in (presses(), presses(owned=[item])):
        (place,) = (at for at, press in before.items() if getattr(press, "item", None) == item)
        assert after.keys() == before.keys()
        assert after[place] == Wear(1, item, on=True)
