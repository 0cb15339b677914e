"""Coins buy looks, once, and what is bought shows."""

from sqlalchemy import update

from core.progress.shop import ITEMS, Slot
from storage.schema import careers
from tests.end_to_end.conftest import on_both_databases
from tests.support.players import ask, open_lobby
from tests.support.tables import finish_match
from tgbot.locales import Say
from tgbot.pictures.table import draw_table
from tgbot.pictures.themes import THEMES

say = Say("en")


async def with_coins(bot, person, coins):
    """Their shop, after a match and a windfall."""
    await finish_match(bot, person.chat, [person, None, None, None])
    await bot.stop()
    async with bot.writing() as connection:
        await connection.execute(update(careers).values(coins=coins))
    await bot.start()
    return await ask(person, "/shop", f"{coins:,} coins")


def button_for(shop, item_id):
    return next(one for one in shop.buttons if say.plain(f"item-{item_id}") in one.label)


def test_every_theme_on_sale_can_be_drawn():
    assert {item.id for item in ITEMS.values() if item.slot is Slot.THEME} == set(THEMES)


@on_both_databases
async def test_a_double_tap_buys_once_and_no_balance_goes_below_zero(idle_bot, friends):
    ana, rui = friends[:2]
    shop = await with_coins(idle_bot, ana, 2 * ITEMS["clover"].price + 5)
    clover = button_for(shop, "clover")
    assert (await rui.tap(shop, clover)).text == say.plain("not-your-button")

    taps = [ana.tap(shop, clover), ana.tap(shop, clover)]
    answers = {(await tap).text for tap in taps}
    assert answers == {say.plain("purchase-bought"), say.plain("purchase-already-owned")}
    too_dear = await ana.tap(shop, button_for(shop, "sardine"))
    assert too_dear.text == say.plain("purchase-too-few-coins")
    await ask(ana, "/shop", f"Ana 🍀\nYou have {ITEMS['clover'].price + 5} coins")

    await ana.send_data(shop, f"wear:{ana.id}:clover:0")
    await ask(ana, "/shop", "Ana\nYou have")


async def test_a_badge_a_title_and_a_theme_all_show(idle_bot, group, friends):
    bot, (ana, rui) = idle_bot, friends[:2]
    shop = await with_coins(bot, ana, 2000)
    for item in ("fox", "lucky", "midnight"):
        await ana.tap(shop, button_for(shop, item))
    await bot.restart()

    assert "Ana 🦊 «Lucky»" in (await ask(ana, "/ranking", "◀")).text
    assert "Ana 🦊 «Lucky»" in (await ask(ana, "/stats", "XP")).text
    lobby = await open_lobby(group, *friends)
    assert "Ana 🦊 «Lucky»" in lobby.text

    await ana.tap(lobby, "Start")
    assert "Ana 🦊" in (await rui.chat.wait_for("Your hand:")).text
    table = await group.wait_for("On the table:")
    (stored,) = [one for one in await bot.stored_tables() if not one.ending]
    game = stored.match.game
    assert table.photo == draw_table(game.top, game.colour, game.direction, "midnight")

    await ana.tap(shop, button_for(shop, "fox"))
    assert "Ana 🦊 «Lucky»" in (await ask(ana, "/shop", "coins")).text
    await ana.tap(shop, say.plain("button-plain-name"))
    await rui.chat.until(lambda: "🦊" not in rui.chat.find("Your hand:").text)
    await ana.chat.until(lambda: [one for one in shop.labels if "✓" in one] == ["✓ 🎨 Midnight"])
