"""/shop."""

from core.progress.shop import Looks
from storage import progress
from tgbot.handlers.requests import Answer, Command, Request, Tap
from tgbot.screens.screen import Screen
from tgbot.screens.shop import shop_screen


async def show(command: Command) -> None:
    command.reply(await _screen(command), key=("shop", command.person.id))


async def buy(tap: Tap, person_id: int, item_id: str) -> Answer:
    tap.require_owner(person_id)
    async with tap.app.house.database.write() as connection:
        outcome = await progress.buy(connection, person_id, item_id)
        looks = await progress.looks(connection, [person_id])
    await _dress(tap, looks[person_id])
    return tap.toast(f"purchase-{outcome.value}")


async def wear(tap: Tap, person_id: int, item_id: str, on: bool) -> None:
    tap.require_owner(person_id)
    async with tap.app.house.database.write() as connection:
        await (progress.wear if on else progress.take_off)(connection, person_id, item_id)
        looks = await progress.looks(connection, [person_id])
    await _dress(tap, looks[person_id])


async def _dress(tap: Tap, looks: Looks) -> None:
    tap.person.looks = looks
    tap.app.upsets.person_changed(tap.person.id)
    tap.rewrite(await _screen(tap))


async def _screen(request: Request) -> Screen:
    person, say = request.person, request.say
    async with request.app.house.database.read() as connection:
        shop = await progress.shop(connection, person.id)
    return shop_screen(say, person.id, person.titled_name(say), shop)
