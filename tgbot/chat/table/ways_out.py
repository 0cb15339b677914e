"""The one question that /leave asks when it could mean several things, and its answers."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from core.tournament import entering
from tgbot.chat.buttons import AtTable, InTournament, Press, cancel_button
from tgbot.chat.confirmations import Confirmations, is_in_time
from tgbot.chat.quick.screens import would_abandon
from tgbot.chat.requests import Answer, Request, Tap
from tgbot.chat.screen import Button, Screen, escaped, headed, paragraphs, rows_of
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.screens.questions import About, Asked
from tgbot.chat.table.which import table_line
from tgbot.chat.tournament.display import TournamentDisplays
from tgbot.features.quick import QuickQueue
from tgbot.features.seating import Seating
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament
from tgbot.locales import Say
from tgbot.locales.names import told_apart
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.seating import Withdraw
from tgbot.tables.declined import Declined
from tgbot.tables.naming import name_in_private, table_name
from tgbot.tables.people import Person
from tgbot.tables.stored import Rule
from tgbot.tables.view import TableView


class Asking(Press):
    person: int
    asked_at: int


class LeaveTable(Asking, AtTable, code="leaveone"):
    # What the question said.
    is_a_loss: bool


class LeaveTournament(Asking, InTournament, code="leavecup"): ...


class LeaveQueue(Asking, code="leavewait"): ...


class Stay(Press, code="stay"):
    person: int


class Ways(NamedTuple):
    """All that a /leave could be meant for."""

    tables: Sequence[TableHandle]
    # Those that they have entered, and in which they have no seat just now.
    tournaments: Sequence[RunningTournament] = ()
    is_waiting: bool = False


def ways_screen(person: Person, ways: Ways, now: float, *, in_private: bool) -> Screen:
    """For each way out, what it costs, and a button that names it."""
    say, asking = person.say, (person.id, int(now))
    name_of = name_in_private if in_private else table_name
    names = told_apart(name_of(table.state, table.people, say) for table in ways.tables)
    lines, choices = [], []
    for table, name in zip(ways.tables, names, strict=True):
        lines.append([table_line(say, table, name), _cost(say, table.state, person.id)])
        leave_table = LeaveTable(table.state.id, *asking, table.state.has_a_stake(person.id))
        choices.append(Button(say.plain("button-leave-one", name=name), leave_table.data))
    for tournament in (one.state for one in ways.tournaments):
        name = " · ".join(filter(None, (say.plain("table-tournament"), tournament.title)))
        cost = say("leaving-asks-again" if tournament.has_started else "leaving-is-free")
        lines.append([f"<b>{escaped(name)}</b>", cost])
        leave_tournament = LeaveTournament(tournament.id, *asking)
        choices.append(Button(say.plain("button-leave-one", name=name), leave_tournament.data))
    if ways.is_waiting:
        lines.append([say("your-quick-wait"), say("leaving-is-free")])
        choices.append(Button(say.plain("button-leave-wait"), LeaveQueue(*asking).data))
    keyboard = rows_of(1, [*choices, cancel_button(say, Stay(person.id))])
    return Screen(paragraphs(say("ask-leave-which"), *lines), keyboard)


def stood_up_screen(request: Request, table: TableHandle) -> Screen:
    say, name_of = request.own_say, table_name if request.group else name_in_private
    return headed(name_of(table.state, table.people, say), Screen(say("stood-up")))


async def leave_table(
    tap: Tap[LeaveTable],
    table: TableHandle,
    seating: Seating,
    displays: Displays,
    confirmations: Confirmations,
) -> Answer | None:
    person = tap.person
    async with _first_answer(tap, confirmations):
        if table.state.has_a_stake(person.id) and not tap.button.is_a_loss:
            asked = Asked(About.LEAVE, person.say.language, person.id)
            displays.ask(table, tap.address, asked, tap.message)
            return tap.toast("leaving-costs-more")
        if table.state.has_dealt_in(person.id):
            await seating.leave(person.id, table)
        else:
            await table.submit(Withdraw(person.id))
        confirmations.settle(tap, "stood-up", stood_up_screen(tap, table))
        return None


async def leave_tournament(
    tap: Tap[LeaveTournament],
    tournaments: Tournaments,
    displays: TournamentDisplays,
    confirmations: Confirmations,
) -> Answer:
    async with _first_answer(tap, confirmations):
        tournament = tournaments.under_way(tap.button.tournament)
        if tournament in tournaments.started_with(tap.person.id):
            displays.of(tournament).show_news(tap.person.id, None, asks_to_quit=True)
            return _settled(tap, confirmations, "leaving-asks-again")
        await tournament.submit(Rule(entering.withdraw_before_start, tap.person.id))
        return _settled(tap, confirmations, "tournament-withdrawn")


async def leave_queue(
    tap: Tap[LeaveQueue], queue: QuickQueue, confirmations: Confirmations
) -> Answer:
    async with _first_answer(tap, confirmations):
        was_waiting = await queue.cancel(tap.person.id)
        return _settled(tap, confirmations, "quick-cancelled" if was_waiting else "quick-over")


async def stay(tap: Tap[Stay], confirmations: Confirmations) -> Answer:
    tap.require_own(tap.button.person)
    return await confirmations.cancel(tap, if_gone="already-answered")


@asynccontextmanager
async def _first_answer(tap: Tap[Asking], confirmations: Confirmations) -> AsyncIterator[None]:
    """Raises Declined if the question has been answered, or is too old to be trusted."""
    tap.require_own(tap.button.person)
    async with confirmations.answering(tap) as outcome:
        if outcome is None and not is_in_time(tap, tap.button.asked_at):
            _settled(tap, confirmations, outcome := "stale-tap")
        if outcome:
            raise Declined(outcome)
        yield


def _settled(tap: Tap[Asking], confirmations: Confirmations, outcome: str) -> Answer:
    confirmations.settle(tap, outcome, Screen(tap.own_say(outcome)))
    return tap.toast(outcome)


def _cost(say: Say, table: TableView, person: int) -> str:
    player = table.player(person)
    parts = [say("leaving-is-a-loss" if table.has_a_stake(person) else "leaving-is-free")]
    if table.fixture:
        parts.append(say("tournament-may-forfeit"))
    elif player and table.traits.is_for_strangers and would_abandon(table.match, player):
        parts.append(say("quick-leaving-delays"))
    return " ".join(parts)
