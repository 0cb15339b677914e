"""/shop."""

from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.shop import shop_screen
from tgbot.features.progress import Progress


async def show(text: Text, progress: Progress) -> None:
    text.reply(await _screen(text, progress), ("shop", text.person.id))


@on_tap
async def buy(tap: Tap[buttons.Buy], progress: Progress) -> Answer:
    tap.require_owner(tap.button.person)
    outcome = await progress.buy(tap.person, tap.button.item)
    tap.rewrite(await _screen(tap, progress))
    return tap.toast(f"purchase-{outcome.value}")


@on_tap
async def wear(tap: Tap[buttons.Wear], progress: Progress) -> None:
    tap.require_owner(tap.button.person)
    await progress.wear(tap.person, tap.button.item, on=tap.button.on)
    tap.rewrite(await _screen(tap, progress))


@on_tap
async def go_plain(tap: Tap[buttons.PlainName], progress: Progress) -> Answer:
    tap.require_owner(tap.button.person)
    await progress.take_off_badge_and_title(tap.person)
    tap.rewrite(await _screen(tap, progress))
    return tap.toast("name-now-plain")


async def _screen(request: Request, progress: Progress) -> Screen:
    person, say = request.person, request.person.say
    return shop_screen(say, person.id, person.titled_name(say), await progress.shop(person.id))
