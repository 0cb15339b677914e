"""The lobby's buttons."""

from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Tap, Text
from tgbot.chat.live.displays import Displays
from tgbot.chat.screens import buttons
from tgbot.chat.screens.buttons import AtTable, Press
from tgbot.chat.screens.screen import Screen
from tgbot.features.seating import Seating
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import SetComputers, SetMode, Stand, TakeSide
from tgbot.tables.declined import Declined
from tgbot.tables.view import TableView


@on_tap
async def join(tap: Tap[buttons.Join], seating: Seating) -> Answer:
    # Outside its group, Join is only on what we have sent to those who asked there.
    table = await seating.join(tap, tap.button.table, was_there=tap.is_on_its_message)
    return tap.toast(_seated(table, tap.person.id))


async def join_by_link(text: Text, table_id: str, seating: Seating) -> None:
    table = await seating.join(text, table_id)
    if not table.has_dealt_in(text.person.id):
        text.reply(Screen(text.say(_seated(table, text.person.id))))


def asks_for_individual(text: Text, usage: str) -> bool:
    """It is the only argument that /play and /invite take."""
    if text.argument.casefold() not in ("", "individual"):
        raise Declined(usage)
    return bool(text.argument)


def dealt(tap: Tap[Press]) -> Answer | None:
    return tap.toast("dealt") if tap.group else None


@on_tap
async def start(
    tap: Tap[buttons.Start], table: TableHandle, screens: Displays, seating: Seating
) -> Answer | None:
    if tap.is_on_its_message and table.state.is_lobby:
        screens.tapped(table, tap.message)
    await seating.start(tap.person.id, table)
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


def _seated(table: TableView, person_id: int) -> str:
    if table.is_lobby:
        return "seated" if table.group and person_id not in table.guests else "guest-seated"
    return "dealt" if table.has_dealt_in(person_id) else "seated-next-round"
