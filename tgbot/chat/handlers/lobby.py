"""The lobby's buttons."""

from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.greeting import Greeter
from tgbot.chat.handlers.members import Members
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.live.displays import Displays
from tgbot.chat.screens import buttons
from tgbot.chat.screens.buttons import AtTable, Invite, Press
from tgbot.chat.screens.screen import Screen
from tgbot.tables.audience import TableHandle
from tgbot.tables.capacity import Capacity
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import SetComputers, SetMode, Stand, Start, TakeSide
from tgbot.tables.commands.seating import Join, JoinAsGuest
from tgbot.tables.declined import Declined
from tgbot.tables.opening import Opening
from tgbot.tables.view import TableView


@on_tap
async def join(
    tap: Tap[buttons.Join],
    table: TableHandle,
    opening: Opening,
    greeter: Greeter,
    members: Members,
) -> Answer:
    if await _returns_as_guest(tap, table.state, members):
        await table.submit(JoinAsGuest(tap.person.id))
        return tap.toast("guest-seated")
    # Outside its group, Join is only on what we have sent to those who asked there.
    await members.require(tap, table.state.group, was_there=tap.is_on_its_message)
    # With no seat to be had, they are spared the greeting.
    opening.check_seat(table, tap.person.id)
    if not await greeter.reaches(tap):
        return start_link(tap, table)
    change = await table.submit(Join(tap.person.id))
    return tap.toast(_seated(change.after, tap.person.id))


async def join_by_link(text: Text, table: TableHandle, members: Members) -> None:
    was_there = text.person.id in (table.state.opener, *table.state.everyone)
    await members.require(text, table.state.group, was_there=was_there)
    change = await table.submit(Join(text.person.id))
    if not change.after.has_dealt_in(text.person.id):
        text.reply(Screen(text.say(_seated(change.after, text.person.id))))


def asks_for_individual(text: Text, usage: str) -> bool:
    """It is the only argument that /play and /invite take."""
    if text.argument.casefold() not in ("", "individual"):
        raise Declined(usage)
    return bool(text.argument)


def start_link(tap: Tap[Press], table: TableHandle) -> Answer:
    return Answer(url=Invite.JOIN.link(tap.bot_name, table.state.id))


def dealt(tap: Tap[Press]) -> Answer | None:
    return tap.toast("dealt") if tap.group else None


@on_tap
async def start(
    tap: Tap[buttons.Start], table: TableHandle, screens: Displays, capacity: Capacity
) -> Answer | None:
    capacity.check(waking=table.state)
    await arrange(tap, table, screens, Start(tap.person.id))
    return dealt(tap)


@on_tap
async def stand(tap: Tap[buttons.Stand], table: TableHandle, screens: Displays) -> Answer:
    await arrange(tap, table, screens, Stand(tap.person.id))
    return tap.toast("stood-up")


@on_tap
async def take_side(tap: Tap[buttons.Side], table: TableHandle, screens: Displays) -> None:
    await arrange(tap, table, screens, TakeSide(tap.person.id, tap.button.team))


@on_tap
async def set_mode(tap: Tap[buttons.Mode], table: TableHandle, screens: Displays) -> None:
    await arrange(tap, table, screens, SetMode(tap.person.id, tap.button.individual))


@on_tap
async def set_computers(tap: Tap[buttons.Computers], table: TableHandle, screens: Displays) -> None:
    await arrange(tap, table, screens, SetComputers(tap.person.id, tap.button.count))


async def arrange(
    tap: Tap[AtTable], table: TableHandle, screens: Displays, command: TableCommand
) -> None:
    if tap.is_on_its_message and table.state.is_lobby:
        screens.tapped(table, tap.message)
    await table.submit(command)


async def _returns_as_guest(tap: Tap[buttons.Join], table: TableView, members: Members) -> bool:
    """To a group's rematch, where a seat is kept for them."""
    if not (table.group and table.is_lobby and table.options.allows_guests):
        return False
    return tap.person.id in table.lobby.awaited and await members.is_outsider(tap, table.group)


def _seated(table: TableView, person_id: int) -> str:
    if table.is_lobby:
        return "seated" if table.group else "guest-seated"
    return "dealt" if table.has_dealt_in(person_id) else "seated-next-round"
