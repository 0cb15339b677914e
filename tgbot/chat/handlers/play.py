"""Opening a table: /play, its buttons, and Rematch."""

from tgbot.chat.handlers import lobby
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.handlers.threads import place_for_a_table
from tgbot.chat.live.displays import Displays
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Screen
from tgbot.features.seating import AlreadySeated, Seating, Unreachable
from tgbot.tables.audience import TableHandle
from tgbot.tables.view import Group


async def play(text: Text, seating: Seating, screens: Displays) -> None:
    individual, opener = lobby.asks_for_individual(text, "play-usage"), text.sender
    if text.group is None:
        await play_alone(text, seating, screens, individual=individual)
        return
    table = await _new_lobby(text, text.group, seating, screens, individual=individual)
    if table and opener and opener.id not in table.state.everyone:
        why = _seated_elsewhere(table) if opener.is_reachable else "tap-join"
        text.reply(Screen(opener.say(why, name=opener.name(opener.say))))


@on_tap
async def play_now(tap: Tap[buttons.PlayNow], seating: Seating, screens: Displays) -> None:
    tap.require_private()
    await play_alone(tap, seating, screens)


@on_tap
async def play_here(
    tap: Tap[buttons.PlayHere], seating: Seating, screens: Displays
) -> Answer | None:
    if tap.group is None:
        await play_alone(tap, seating, screens)
        return None
    await seating.require_welcome(tap, tap.group)
    if (table := await _new_lobby(tap, tap.group, seating, screens)) is None:
        return None
    if not tap.person.is_reachable:
        raise Unreachable(table)
    return tap.toast(
        "seated" if tap.person.id in table.state.everyone else _seated_elsewhere(table)
    )


@on_tap
async def rematch(tap: Tap[buttons.Rematch], seating: Seating, screens: Displays) -> Answer | None:
    table = await seating.rematch(tap, tap.button.match)
    if table is None:
        return tap.toast("quick-queued")
    if not table.state.is_lobby:
        return lobby.dealt(tap)
    is_guest = screens.send_lobby_again(table, tap.person.id)
    return tap.toast("guest-seated" if is_guest else "rematch-seated")


async def play_alone(
    request: Request, seating: Seating, screens: Displays, *, individual: bool = False
) -> None:
    try:
        table = await seating.play(request, individual=individual)
    except AlreadySeated as refusal:
        screens.send_own_again(refusal.table, request.person.id)
        raise
    if not screens.send_own_again(table, request.person.id):
        screens.send_table_again(table)


async def _new_lobby(
    request: Request, group: Group, seating: Seating, screens: Displays, *, individual: bool = False
) -> TableHandle | None:
    """None if one that was open already will do, which is then shown again."""
    group = await place_for_a_table(request, group)
    try:
        table, is_new = await seating.play_in(request, group, individual=individual)
    except AlreadySeated as refusal:
        screens.send_table_again(refusal.table)
        raise
    if not is_new:
        screens.send_table_again(table)
    return table if is_new else None


def _seated_elsewhere(table: TableHandle) -> str:
    return "seated-slow-elsewhere" if table.state.is_slow else "seated-elsewhere"
