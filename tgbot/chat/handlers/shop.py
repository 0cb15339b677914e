"""/shop."""

from core.progress.shop import ITEMS, Slot
from storage.database import Database
from storage.progress import wardrobe
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.shop import shop_screen
from tgbot.tables.people import People


async def show(text: Text, database: Database) -> None:
    text.reply(await _screen(text, database), ("shop", text.person.id))


@on_tap
async def buy(tap: Tap[buttons.Buy], database: Database, people: People) -> Answer:
    tap.require_owner(tap.button.person)
    async with database.write() as connection:
        outcome = await wardrobe.buy(connection, tap.person.id, tap.button.item)
    await _dress(tap, database, people)
    return tap.toast(f"purchase-{outcome.value}")


@on_tap
async def wear(tap: Tap[buttons.Wear], database: Database, people: People) -> None:
    tap.require_owner(tap.button.person)
    change = wardrobe.wear if tap.button.on else wardrobe.take_off
    async with database.write() as connection:
        await change(connection, tap.person.id, tap.button.item)
    await _dress(tap, database, people)


@on_tap
async def take_off_badge_and_title(
    tap: Tap[buttons.PlainName], database: Database, people: People
) -> Answer:
    tap.require_owner(tap.button.person)
    async with database.write() as connection:
        for item in (await wardrobe.shop(connection, tap.person.id)).worn:
            if item in ITEMS and ITEMS[item].slot is not Slot.THEME:
                await wardrobe.take_off(connection, tap.person.id, item)
    await _dress(tap, database, people)
    return tap.toast("name-now-plain")


async def _dress(tap: Tap[buttons.Press], database: Database, people: People) -> None:
    async with database.read() as connection:
        tap.person.looks = (await wardrobe.looks(connection, [tap.person.id]))[tap.person.id]
    people.announce(tap.person)
    tap.rewrite(await _screen(tap, database))


async def _screen(request: Request, database: Database) -> Screen:
    person, say = request.person, request.person.say
    async with database.read() as connection:
        shop = await wardrobe.shop(connection, person.id)
    return shop_screen(say, person.id, person.titled_name(say), shop)
