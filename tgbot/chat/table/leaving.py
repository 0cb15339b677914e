"""/leave: of a table, of the wait for a quick match, or of a tournament."""

from tgbot.chat import buttons
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.requests import Answer, Tap, Text
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.questions import About, Asked
from tgbot.chat.table.ways_out import Ways, stood_up_screen, ways_screen
from tgbot.chat.table.which import WhichTable
from tgbot.chat.tournament.display import TournamentDisplays
from tgbot.features.quick import QuickQueue
from tgbot.features.seating import Seating
from tgbot.features.tournaments.registry import Tournaments
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.commands.seating import Withdraw
from tgbot.tables.declined import Declined


async def ask_to_leave(
    text: Text,
    tables: Tables,
    tournaments: Tournaments,
    queue: QuickQueue,
    which: WhichTable,
    displays: Displays,
    tournament_displays: TournamentDisplays,
) -> None:
    person, ways = text.person, _ways_meant(text, tables, tournaments, queue, which)
    match ways:
        case Ways([], [], _):
            raise Declined("quick-cancelled" if await queue.cancel(person.id) else "not-playing")
        case Ways([table], [], False):
            await _ask_at(text, table, displays)
        case Ways([], [tournament], False) if tournament.state.has_started:
            tournament_displays.of(tournament).show_news(person.id, None, asks_to_quit=True)
            if text.group:
                raise Declined("tournament-confirm-in-private")
        case _:
            # Where else they play is no business of this group's.
            groups = {one.state.group for one in ways.tables}
            groups |= {one.state.group for one in ways.tournaments}
            is_here = text.group is not None and groups == {text.group} and not ways.is_waiting
            screen = ways_screen(person, ways, text.at, in_private=not is_here)
            displays.delivery.send(text.address if is_here else Address(person.id), screen)
            if text.group and not is_here:
                text.point_to_private("leave-in-private")


async def leave(
    tap: Tap[buttons.Leave], table: TableHandle, seating: Seating, displays: Displays
) -> None:
    tap.require_own(tap.button.person)
    await seating.leave(tap.person.id, table)
    if tap.is_on_its_message:
        asked = Asked(About.LEAVE, tap.own_say.language, tap.person.id)
        displays.ask(table, tap.address, asked, tap.message)


async def withdraw(tap: Tap[buttons.Withdraw], table: TableHandle) -> Answer:
    tap.require_own(tap.button.person)
    await table.submit(Withdraw(tap.person.id))
    return tap.toast("stood-up")


async def dismiss(tap: Tap[buttons.Dismiss], table: TableHandle, displays: Displays) -> Answer:
    if tap.button.person or not await tap.is_admin():
        tap.require_own(tap.button.person)
    if displays.dismiss(table, tap.message):
        return tap.toast("cancelled")
    has_left = table.state.has_dealt_in(tap.person.id) and tap.person.id not in table.state.seated
    return tap.toast("already-out" if has_left else "already-answered")


def _ways_meant(
    text: Text, tables: Tables, tournaments: Tournaments, queue: QuickQueue, which: WhichTable
) -> Ways:
    """What the command points to, or else what they have just here, or else all of it."""
    person = text.person.id
    own = tables.tables_of(person)
    seated_in = {table.state.fixture.tournament for table in own if table.state.fixture}
    entered = [
        one
        for one in tournaments.involving(person)
        if person in one.state.playing and one.state.id not in seated_in
    ]
    here = [table for table in own if text.group and table.state.group == text.group]
    if pointed_to := which.pointed_to(text, here or own):
        return Ways(pointed_to)
    entered_here = [one for one in entered if one.state.group == text.group]
    if here or entered_here:
        return Ways(here, entered_here)
    return Ways(own, entered, queue.status(person) is not None)


async def _ask_at(text: Text, table: TableHandle, displays: Displays) -> None:
    """A seat with no cards is given up at once, unless the command may have meant another."""
    person, state = text.person, table.state
    is_elsewhere = text.group is not None and state.group != text.group
    if state.has_dealt_in(person.id) or (is_elsewhere and person.id in state.seated):
        about = About.LEAVE_ELSEWHERE if is_elsewhere else About.LEAVE
        displays.ask(table, text.address, Asked(about, person.say.language, person.id))
    else:
        await table.submit(Withdraw(person.id))
        text.reply(stood_up_screen(text, table))
