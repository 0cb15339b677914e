import pytest
from sqlalchemy import update
from sqlalchemy.exc import IntegrityError

from core.progress.shop import Looks
from storage.progress import wardrobe
from storage.progress.wardrobe import Purchase, Shop
from storage.schema import careers
from tests.core.progress.matches import ANA, RUI, won_by
from tests.storage.progress.contents import contents


@pytest.fixture
async def with_coins(connection, credit):
    await credit(won_by(0))
    return lambda coins: connection.execute(update(careers).values(coins=coins))


async def test_someone_who_has_never_played_has_the_free_theme_and_no_coins(connection):
    assert await wardrobe.shop(connection, 99) == Shop(0, {"classic"}, {"classic"})
    assert await wardrobe.buy(connection, 99, "clover") is Purchase.TOO_FEW_COINS
    assert await wardrobe.looks(connection, [99]) == {99: Looks(None, None, "classic")}


async def test_a_double_tap_buys_once_and_wears_the_item(connection, with_coins):
    await with_coins(100)
    answers = [await wardrobe.buy(connection, ANA, "clover") for _ in range(2)]
    assert answers == [Purchase.BOUGHT, Purchase.ALREADY_OWNED]
    both = {"classic", "clover"}
    assert await wardrobe.shop(connection, ANA) == Shop(70, both, both)
    assert await wardrobe.looks(connection, [ANA, RUI]) == {ANA: Looks(badge="🍀"), RUI: Looks()}


async def test_what_is_refused_changes_nothing(connection, with_coins):
    await with_coins(29)
    stored = await contents(connection)
    assert await wardrobe.buy(connection, ANA, "clover") is Purchase.TOO_FEW_COINS
    assert await wardrobe.buy(connection, ANA, "made\0up") is Purchase.NO_SUCH_ITEM
    assert await wardrobe.buy(connection, ANA, "classic") is Purchase.ALREADY_OWNED
    assert not await wardrobe.wear(connection, ANA, "crown")
    assert not await wardrobe.wear(connection, ANA, "made\0up")
    await wardrobe.take_off(connection, ANA, "made\0up")
    assert await contents(connection) == stored


async def test_the_last_coin_can_be_spent_and_the_database_allows_no_debt(connection, with_coins):
    await with_coins(30)
    assert await wardrobe.buy(connection, ANA, "clover") is Purchase.BOUGHT
    with pytest.raises(IntegrityError, match="no_debts"):
        await connection.execute(update(careers).values(coins=careers.c.coins - 1))


async def test_one_item_of_each_slot_is_worn_and_owned_ones_can_be_changed(connection, with_coins):
    async def looks():
        return (await wardrobe.looks(connection, [ANA]))[ANA]

    await with_coins(1000)
    for item in ("clover", "fox", "lucky", "azulejo"):
        await wardrobe.buy(connection, ANA, item)
    assert await looks() == Looks("lucky", "🦊", "azulejo")
    assert await wardrobe.wear(connection, ANA, "clover")
    assert await wardrobe.wear(connection, ANA, "classic")
    await wardrobe.take_off(connection, ANA, "lucky")
    await wardrobe.take_off(connection, ANA, "fox")
    assert await looks() == Looks(None, "🍀", "classic")
