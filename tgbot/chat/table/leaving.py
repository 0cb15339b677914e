"""/leave: of a table, of the wait for a quick match, or of a tournament."""

from collections.abc import Sequence
from typing import NamedTuple

from core.seats import has_no_stake
from tgbot.chat import buttons
from tgbot.chat.buttons import AtTable, Press, cancel_button
from tgbot.chat.confirmations import Confirmations
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.requests import Answer, Request, Tap, Text
from tgbot.chat.screen import Button, Screen, escaped, headed, paragraphs, rows_of
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.questions import About, Asked
from tgbot.chat.table.which import WhichTable, table_line
from tgbot.chat.tournament.display import TournamentDisplays
from tgbot.chat.tournament.screens.buttons import AskToQuit
from tgbot.features.quick import QuickQueue
from tgbot.features.seating import Seating
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament
from tgbot.locales import Say
from tgbot.locales.names import told_apart
from tgbot.tables.audience import TableHandle, Tables
from tgbot.tables.commands.seating import Withdraw
from tgbot.tables.declined import Declined
from tgbot.tables.naming import name_in_private, table_name
from tgbot.tables.view import TableView


class LeaveOne(AtTable, code="leaveone"):
    person: int
    # What the question said.
    is_a_loss: bool


class LeaveQueue(Press, code="leavewait"):
    person: int


class Stay(Press, code="stay"):
    person: int


class Ways(NamedTuple):
    """All that a /leave could be meant for."""

    tables: Sequence[TableHandle]
    # Those in which they have no seat just now.
    tournaments: Sequence[RunningTournament] = ()
    is_waiting: bool = False

    @property
    def are_several(self) -> bool:
        return len(self.tables) + len(self.tournaments) + self.is_waiting > 1


def ways_screen(say: Say, person: int, ways: Ways, *, in_private: bool) -> Screen:
    """One question for all: a line for what each costs, and a button that names it."""
    name_of = name_in_private if in_private else table_name
    names = told_apart(name_of(table.state, table.people, say) for table in ways.tables)
    lines, choices = [], []
    for table, name in zip(ways.tables, names, strict=True):
        is_a_loss = _is_a_loss(table.state, person)
        cost = say("leaving-is-a-loss" if is_a_loss else "leaving-is-free")
        lines.append([table_line(say, table, name), cost])
        leave_it = LeaveOne(table.state.id, person, is_a_loss)
        choices.append(Button(say.plain("button-leave-one", name=name), leave_it.data))
    for tournament in ways.tournaments:
        name = " · ".join(filter(None, (say.plain("table-tournament"), tournament.state.title)))
        ask = AskToQuit(tournament.state.id, is_asked=True)
        lines.append([f"<b>{escaped(name)}</b>", say("leaving-asks-again")])
        choices.append(Button(say.plain("button-leave-one", name=name), ask.data))
    if ways.is_waiting:
        lines.append([say("your-quick-wait"), say("leaving-is-free")])
        choices.append(Button(say.plain("button-leave-wait"), LeaveQueue(person).data))
    keyboard = rows_of(1, [*choices, cancel_button(say, Stay(person))])
    return Screen(paragraphs(say("ask-leave-which"), *lines), keyboard)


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
    is_here = bool(ways.tables) and all(_is_here(text, table) for table in ways.tables)
    if ways.are_several:
        # Their other tables are no business of this group's.
        in_private = not is_here or bool(ways.tournaments)
        screen = ways_screen(person.say, person.id, ways, in_private=in_private)
        displays.delivery.send(Address(person.id) if in_private else text.address, screen)
        if in_private and text.group:
            text.point_to_private("leave-in-private")
    elif ways.tables:
        await _ask_at(text, ways.tables[0], displays, is_elsewhere=bool(text.group) and not is_here)
    elif ways.tournaments:
        tournament_displays.of(ways.tournaments[0]).show_news(person.id, None, asks_to_quit=True)
        if text.group:
            raise Declined("tournament-confirm-in-private")
    else:
        raise Declined("quick-cancelled" if await queue.cancel(person.id) else "not-playing")


async def leave_one(
    tap: Tap[LeaveOne],
    table: TableHandle,
    seating: Seating,
    displays: Displays,
    confirmations: Confirmations,
) -> Answer | None:
    person, state = tap.person, table.state
    tap.require_own(tap.button.person)
    async with confirmations.answering(tap) as outcome:
        if outcome or not tap.is_on_its_message:
            return tap.toast(outcome or "already-answered")
        if _is_a_loss(state, person.id) and not tap.button.is_a_loss:
            asked = Asked(About.LEAVE, person.say.language, person.id)
            displays.ask(table, tap.address, asked, tap.message)
            return tap.toast("leaving-costs-more")
        if state.has_dealt_in(person.id):
            await seating.leave(person.id, table)
        else:
            await table.submit(Withdraw(person.id))
        confirmations.settle(tap, "stood-up", _stood_up(tap, table))
        return None


async def leave_queue(
    tap: Tap[LeaveQueue], queue: QuickQueue, confirmations: Confirmations
) -> Answer:
    tap.require_own(tap.button.person)
    async with confirmations.answering(tap) as outcome:
        if outcome or not tap.is_on_its_message:
            return tap.toast(outcome or "already-answered")
        outcome = "quick-cancelled" if await queue.cancel(tap.person.id) else "quick-over"
        confirmations.settle(tap, outcome, Screen(tap.own_say(outcome)))
        return tap.toast(outcome)


async def stay(tap: Tap[Stay], confirmations: Confirmations) -> Answer:
    tap.require_own(tap.button.person)
    return await confirmations.cancel(tap, if_gone="already-answered")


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
    """What the command points to, or else what they have in this group, or else all of it."""
    person = text.person.id
    own = tables.tables_of(person)
    playing_in = {table.state.fixture.tournament for table in own if table.state.fixture}
    entered = [one for one in tournaments.started_with(person) if one.state.id not in playing_in]
    here = [table for table in own if _is_here(text, table)]
    if pointed_to := which.pointed_to(text, here or own):
        return Ways(pointed_to)
    entered_here = [one for one in entered if one.state.group.id == text.chat.id]
    if here or entered_here:
        return Ways(here, entered_here)
    return Ways(own, entered, queue.status(person) is not None)


async def _ask_at(
    text: Text, table: TableHandle, displays: Displays, *, is_elsewhere: bool
) -> None:
    """A seat with no cards is given up at once, unless the command may have meant another."""
    person, state = text.person, table.state
    if state.has_dealt_in(person.id) or (is_elsewhere and person.id in state.seated):
        about = About.LEAVE_ELSEWHERE if is_elsewhere else About.LEAVE
        displays.ask(table, text.address, Asked(about, person.say.language, person.id))
    else:
        await table.submit(Withdraw(person.id))
        text.reply(_stood_up(text, table))


def _stood_up(request: Request, table: TableHandle) -> Screen:
    say, name_of = request.own_say, table_name if request.group else name_in_private
    return headed(name_of(table.state, table.people, say), Screen(say("stood-up")))


def _is_here(text: Text, table: TableHandle) -> bool:
    return table.state.group is not None and table.state.group.id == text.chat.id


def _is_a_loss(table: TableView, person: int) -> bool:
    """In a tournament it may be one even before their first move, if their pair then forfeits."""
    player = None if table.is_lobby else table.match.player(person)
    return player is not None and bool(table.fixture or not has_no_stake(table.match, player))
