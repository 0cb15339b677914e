"""/start, /rules and /help."""

import re

from core.progress.shop import DEFAULT_THEME
from tgbot.handlers import lobby, notify
from tgbot.handlers.requests import Command, Request, Tap
from tgbot.screens.buttons import Invite
from tgbot.screens.guides import group_welcome_screen, help_screen, rules_screens, welcome_screen
from tgbot.screens.screen import Screen


async def start(command: Command) -> None:
    bot = command.app.house.bot_name
    invite, _, subject = command.argument.partition("_")
    if not command.place.is_private:
        command.reply(group_welcome_screen(command.say, bot))
    elif invite == Invite.JOIN:
        await lobby.join_by_link(command, subject)
    elif invite == Invite.NOTIFY and re.fullmatch("-[0-9]{1,16}", subject):
        await notify.notify_by_link(command, int(subject))
    else:
        command.reply(welcome_screen(command.say, bot))


async def rules(request: Request) -> None:
    """Those of the table in play, else those that the next one would have."""
    app, place = request.app, request.place
    runner = app.tables.seat_of(place.chat_id) or app.tables.at(place)
    options = runner.table.options if runner else await app.chats.options(place.chat_id)
    theme = request.sender.looks.theme if request.sender else DEFAULT_THEME
    for screen in rules_screens(request.say, options, theme):
        request.reply(screen)


async def show_help(command: Command) -> None:
    command.reply(help_screen(command.say))


async def anything_else(command: Command) -> None:
    """In private. A player gets no reply, which would only push their cards further up."""
    runner = command.app.tables.seat_of(command.person.id)
    if runner and command.person.id in runner.display.hands:
        command.app.upsets.message_appeared(command.place, command.message.id)
    else:
        command.reply(Screen(command.say("not-understood")))


async def cancel(tap: Tap, person_id: int) -> None:
    tap.require_owner(person_id)
    tap.rewrite(Screen(tap.say("cancelled")))
