"""Sitting down: /play, Rematch, and the lobby's buttons."""

from tgbot.chat import buttons
from tgbot.chat.buttons import AtTable, Press
from tgbot.chat.requests import Answer, Request, Tap, Text, place_for_a_table
from tgbot.chat.screen import Screen
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.lobby import latecomer_screen
from tgbot.features.rematches import Rematches
from tgbot.features.seating import AlreadySeated, Seating, Unreachable
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.arranging import SetComputers, SetMode, Stand, TakeSide
from tgbot.tables.declined import Declined, TooManySeats
from tgbot.tables.view import Group, TableView


async def play(text: Text, seating: Seating, displays: Displays) -> None:
    individual, opener = asks_for_individual(text, "play-usage"), text.sender
    if text.group is None:
        await play_alone(text, seating, displays, individual=individual)
        return
    table = await _new_lobby(text, text.group, seating, displays, individual=individual)
    if table and opener and opener.id not in table.state.everyone:
        if opener.is_reachable:
            raise TooManySeats(table.state.holding)
        text.reply(Screen(opener.say("tap-join", name=opener.name(opener.say))))


async def play_now(tap: Tap[buttons.PlayNow], seating: Seating, displays: Displays) -> None:
    tap.require_private()
    await play_alone(tap, seating, displays)


async def play_here(
    tap: Tap[buttons.PlayHere], seating: Seating, displays: Displays
) -> Answer | None:
    if tap.group is None:
        await play_alone(tap, seating, displays)
        return None
    await seating.require_welcome(tap, tap.group)
    if (table := await _new_lobby(tap, tap.group, seating, displays)) is None:
        return None
    if not tap.person.is_reachable:
        raise Unreachable(table)
    if tap.person.id not in table.state.everyone:
        raise TooManySeats(table.state.holding)
    return tap.toast("seated")


async def rematch(
    tap: Tap[buttons.Rematch], rematches: Rematches, displays: Displays
) -> Answer | None:
    table = await rematches.ask_for(tap, tap.button.match)
    if table is None:
        return tap.toast("quick-queued")
    if not table.state.is_lobby:
        return _dealt(tap)
    is_guest = displays.send_lobby_again(table, tap.person.id)
    return tap.toast("guest-seated" if is_guest else "rematch-seated")


async def join(tap: Tap[buttons.Join], seating: Seating) -> Answer:
    # A real Join button outside the group was sent only to people who had been in the group.
    table = await seating.join(tap, tap.button.table, was_there=tap.is_on_its_message)
    return tap.toast(_seated(table, tap.person.id))


async def sit_instead(tap: Tap[buttons.SitInstead], seating: Seating) -> Answer:
    tap.require_own(tap.button.person)
    table = await seating.join_instead(tap, tap.button.table, tap.button.lobby)
    tap.rewrite(Screen(tap.own_say(outcome := _seated(table, tap.person.id))))
    return tap.toast(outcome)


async def join_by_link(text: Text, table_id: str, seating: Seating) -> None:
    table = await seating.join(text, table_id)
    if not table.has_dealt_in(text.person.id):
        text.reply(Screen(text.say(_seated(table, text.person.id))))


async def start(
    tap: Tap[buttons.Start], table: TableHandle, displays: Displays, seating: Seating
) -> Answer | None:
    if table.state.is_lobby:
        displays.tapped(table, tap)
    await seating.start(tap.person.id, table)
    return tap.toast("starting-soon") if table.state.is_lobby else _dealt(tap)


async def stand(tap: Tap[buttons.Stand], table: TableHandle, displays: Displays) -> Answer:
    await arrange(tap, table, displays, Stand(tap.person.id))
    return tap.toast("stood-up")


async def take_side(tap: Tap[buttons.Side], table: TableHandle, displays: Displays) -> None:
    await arrange(tap, table, displays, TakeSide(tap.person.id, tap.button.team))


async def set_mode(tap: Tap[buttons.Mode], table: TableHandle, displays: Displays) -> None:
    await arrange(tap, table, displays, SetMode(tap.person.id, tap.button.individual))


async def set_computers(
    tap: Tap[buttons.Computers], table: TableHandle, displays: Displays
) -> None:
    await arrange(tap, table, displays, SetComputers(tap.person.id, tap.button.count))


async def arrange(
    tap: Tap[AtTable], table: TableHandle, displays: Displays, command: TableCommand
) -> None:
    if table.state.is_lobby:
        displays.tapped(table, tap)
    await table.submit(command)


async def play_alone(
    request: Request, seating: Seating, displays: Displays, *, individual: bool = False
) -> None:
    try:
        table = await seating.play(request, individual=individual)
    except AlreadySeated as refusal:
        displays.send_own_again(refusal.table, request.person.id)
        raise
    if not displays.send_own_again(table, request.person.id):
        displays.send_table_again(table)


def asks_for_individual(text: Text, usage: str) -> bool:
    """Whether /play or /invite has its one possible argument. Any other gets the usage."""
    if text.argument.casefold() not in ("", "individual"):
        raise Declined(usage)
    return bool(text.argument)


def _seated(table: TableView, person_id: int) -> str:
    if table.is_lobby:
        return "seated" if table.group and person_id not in table.guests else "guest-seated"
    return "dealt" if table.has_dealt_in(person_id) else "seated-next-round"


async def _new_lobby(
    request: Request,
    group: Group,
    seating: Seating,
    displays: Displays,
    *,
    individual: bool = False,
) -> TableHandle | None:
    """None if an open lobby has a seat for them. That one is then shown again."""
    group = await place_for_a_table(request, group)
    try:
        table, is_new = await seating.play_in(request, group, individual=individual)
    except AlreadySeated as refusal:
        displays.send_table_again(refusal.table)
        raise
    if not is_new:
        displays.send_table_again(table)
    person, lobby = request.sender, table.state
    is_newcomer = person and (is_new or person.id not in lobby.attending)
    if person and is_newcomer and (matches := seating.matches_with_room(person.id, lobby)):
        request.reply(latecomer_screen(person, matches, lobby.id))
    return table if is_new else None


def _dealt(tap: Tap[Press]) -> Answer | None:
    return tap.toast("dealt") if tap.group else None
