"""/notify: one private message when a group's next lobby opens."""

from contextlib import suppress

from storage import chats
from storage.errors import Unavailable
from tgbot.handlers import seating
from tgbot.handlers.requests import Command, Request
from tgbot.place import Place
from tgbot.screens.buttons import Invite, Press
from tgbot.screens.names import clean
from tgbot.screens.screen import Button, Screen
from tgbot.tables.changes import Declined
from tgbot.tables.runner import Runner

MAX_TITLE_LENGTH = 40


async def notify(command: Command) -> None:
    say, group_id = command.say, command.group_id
    if group_id is None:
        raise Declined("groups-only")
    if await seating.can_reach(command, "notify-here"):
        await _watch(command, group_id)
        return
    link = Button(
        say.plain("button-open-bot"), url=Invite.NOTIFY.link(command.app.house.bot_name, group_id)
    )
    command.reply(Screen(say("notify-open-bot", name=command.person.name(say)), ((link,),)))


async def notify_by_link(command: Command, group_id: int) -> None:
    await command.require_membership(group_id)
    await _watch(command, group_id)


async def tell_watchers(request: Request, runner: Runner) -> None:
    house, table = request.app.house, runner.table
    title = clean(request.chat.title or "", MAX_TITLE_LENGTH)
    # The lobby is open whatever happens here, and those not told now are told next time.
    with suppress(Unavailable):
        async with house.database.write() as connection:
            watchers = await chats.take_watchers(connection, table.place.chat_id)
        for person in (await house.people.get_all(set(watchers) - set(table.seated))).values():
            say = person.say
            text = say("notify-lobby", group=title) if title else say("notify-lobby-untitled")
            join = Button(say.plain("button-join"), Press.JOIN.data(table.id))
            request.app.replies.send(Place(person.id), Screen(text, ((join,),)))


async def _watch(command: Command, group_id: int) -> None:
    async with command.app.house.database.write() as connection:
        await chats.watch(connection, group_id, command.person.id)
    command.reply(Screen(command.say("notify-set", name=command.person.name(command.say))))
