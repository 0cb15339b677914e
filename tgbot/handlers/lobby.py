"""The lobby's buttons."""

from collections.abc import Callable
from functools import partial

from core import lobby
from core.lobby import Lobby
from tgbot.handlers import seating
from tgbot.handlers.requests import Answer, Command, Tap
from tgbot.screens.buttons import Invite
from tgbot.screens.screen import Screen
from tgbot.tables import changes
from tgbot.tables.changes import Declined
from tgbot.tables.runner import Change, Runner
from tgbot.tables.table import Table


async def join(tap: Tap, table_id: str) -> Answer:
    runner = tap.table(table_id)
    if not await seating.seat(tap, runner):
        return start_link(tap, runner)
    return tap.toast(_seated(runner, tap.person.id))


async def join_by_link(command: Command, table_id: str) -> None:
    runner = command.app.tables.by_id(table_id)
    if runner is None:
        raise Declined("table-closed")
    await seating.seat(command, runner)
    if command.person.id not in runner.display.hands:
        command.reply(Screen(command.say(_seated(runner, command.person.id))))


def start_link(tap: Tap, runner: Runner) -> Answer:
    return Answer(url=Invite.JOIN.link(tap.app.house.bot_name, runner.table.id))


def dealt(tap: Tap) -> Answer | None:
    return None if tap.place.is_private else tap.toast("dealt")


async def start(tap: Tap, table_id: str) -> Answer | None:
    await _change_lobby(tap, table_id, partial(changes.start, person=tap.person.id))
    return dealt(tap)


async def stand(tap: Tap, table_id: str) -> Answer:
    await _change_lobby(tap, table_id, partial(changes.stand_up, person=tap.person.id))
    return tap.toast("stood-up")


async def take_side(tap: Tap, table_id: str, team: int) -> None:
    await _arrange(tap, table_id, partial(lobby.take_side, person=tap.person.id, team=team))


async def switch_mode(tap: Tap, table_id: str, individual: bool) -> None:
    await _arrange(tap, table_id, partial(lobby.with_mode, individual=individual))


async def set_computers(tap: Tap, table_id: str, computers: int) -> None:
    await _arrange(tap, table_id, partial(lobby.with_computers, computers=computers))


async def _arrange(tap: Tap, table_id: str, arrange: Callable[[Lobby], Lobby]) -> None:
    await _change_lobby(tap, table_id, lambda table: changes.at_stage(table, arrange(table.lobby)))


async def _change_lobby(tap: Tap, table_id: str, change: Change) -> None:
    def if_seated_in_lobby(table: Table) -> Table:
        if not table.is_lobby:
            raise Declined("already-started")
        if tap.person.id not in table.seated:
            raise Declined("join-first")
        return change(table)

    runner = tap.table(table_id)
    if tap.is_on_its_message:
        runner.display.board.tapped(tap.message)
    await runner.change(if_seated_in_lobby)


def _seated(runner: Runner, person_id: int) -> str:
    if runner.table.is_lobby:
        return "seated"
    return "seated-next-round" if person_id in runner.table.match.waiting else "dealt"
