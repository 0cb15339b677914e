"""/settings: a group's admins choose for the group, and in private each chooses for themselves."""

from contextlib import suppress
from dataclasses import replace

from tgbot.handlers.requests import Answer, Command, Request, Tap
from tgbot.locales import LANGUAGES, Say
from tgbot.options import CHOICES, Options
from tgbot.screens.buttons import field
from tgbot.screens.screen import Screen
from tgbot.screens.settings import AUTOMATIC, settings_screen
from tgbot.tables.changes import Declined
from tgbot.tables.table import Table

_CHOICES = {
    **{(option, field(value)): value for option, values in CHOICES.items() for value in values},
    **{("language", language): language for language in LANGUAGES},
    ("language", AUTOMATIC): None,
}


async def show(command: Command) -> None:
    command.reply(await _screen(command, command.say), key="settings")


async def choose(tap: Tap, option: str, text: str) -> Answer:
    app, person = tap.app, tap.person
    if (option, text) not in _CHOICES:
        raise Declined("stale-tap")
    if tap.group_id and not await tap.is_admin():
        raise Declined("admins-only")
    value, say = _CHOICES[option, text], tap.say
    if option == "language" and tap.place.is_private:
        await app.house.people.update(person, chosen_language=value)
        app.upsets.person_changed(person.id)
    else:
        await _pass_on(tap, await app.chats.choose(tap.place.chat_id, {option: value}))
    if option == "language":
        say = person.say if value is None else Say(text)
    tap.rewrite(await _screen(tap, say))
    return tap.toast("saved")


async def _pass_on(tap: Tap, options: Options) -> None:
    def follow(table: Table) -> Table:
        # A match keeps the rules that it started with.
        kept = options if table.is_lobby else replace(table.options, language=options.language)
        return replace(table, options=kept)

    for runner in tap.app.tables.in_chat(tap.place.chat_id):
        with suppress(Declined):
            await runner.change(follow)


async def _screen(request: Request, say: Say) -> Screen:
    app, in_group = request.app, not request.place.is_private
    options = await app.chats.options(request.place.chat_id)
    language = options.language if in_group else request.person.stored.chosen_language
    return settings_screen(
        say, options, language, app.house.settings.turn_seconds, in_group=in_group
    )
