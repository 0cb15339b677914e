"""/notify: asking to hear of a group's next lobby, and asking not to."""

from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.greeting import Greeter
from tgbot.chat.handlers.members import Members
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.handlers.watchers import Watchers
from tgbot.chat.screens import buttons
from tgbot.chat.screens.notify import unreachable_screen, watching_screen
from tgbot.chat.screens.screen import Screen
from tgbot.tables.declined import Declined
from tgbot.tables.registry import Registry
from tgbot.tables.view import Group, TableView

OFF = "off"


async def notify(text: Text, greeter: Greeter, watchers: Watchers, tables: Registry) -> None:
    person, say, group_id = text.person, text.person.say, text.chat.id
    if text.argument.casefold() == OFF:
        await watchers.remove(group_id, person.id)
        text.reply(_stopped(text))
    elif await greeter.reaches(text, "notify-here"):
        await _watch(text, group_id, watchers, tables)
    else:
        lobby_id = _one_to_join(_lobbies(tables, group_id), person.id)
        text.reply(unreachable_screen(say, text.bot_name, person.name(say), group_id, lobby_id))


async def notify_by_link(
    text: Text, group: Group, watchers: Watchers, tables: Registry, members: Members
) -> None:
    await tables.wake(group.id)
    await members.require(text, group, was_there=text.person.id in await watchers.of(group.id))
    await _watch(text, group.id, watchers, tables)


@on_tap
async def stop(tap: Tap[buttons.StopNotifying], watchers: Watchers) -> Answer | None:
    tap.require_owner(tap.button.person)
    if not tap.is_on_its_message:
        raise Declined("stale-tap")
    if tap.person.id not in await watchers.of(tap.button.group):
        return tap.toast("notify-was-off")
    await watchers.remove(tap.button.group, tap.person.id)
    tap.rewrite(_stopped(tap))
    return None


async def _watch(text: Text, group_id: int, watchers: Watchers, tables: Registry) -> None:
    person, say, lobbies = text.person, text.person.say, _lobbies(tables, group_id)
    tables.people.check_not_banned(text.person.id)
    await watchers.add(group_id, person.id, lobbies)
    lobby_id = _one_to_join(lobbies, person.id)
    text.reply(watching_screen(say, person.id, person.name(say), group_id, lobby_id))


def _lobbies(tables: Registry, group_id: int) -> list[TableView]:
    return [table.state for table in tables.in_group(group_id) if table.state.is_lobby]


def _one_to_join(lobbies: list[TableView], person_id: int) -> str | None:
    return next((lobby.id for lobby in lobbies if person_id not in lobby.seated), None)


def _stopped(request: Request) -> Screen:
    say = request.person.say
    return Screen(say("notify-off", name=request.person.name(say)))
