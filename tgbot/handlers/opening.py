"""Opening a table: /play, and Rematch."""

from core.lobby import Lobby, empty_lobby, rematch_lobby, sit, with_computers
from core.progress.shop import DEFAULT_THEME
from core.rules import is_individual
from storage import matches
from storage.matches import FinishedMatch
from tgbot.handlers import lobby, notify, seating
from tgbot.handlers.requests import Answer, Command, Request, Tap
from tgbot.place import Place
from tgbot.screens.screen import Screen
from tgbot.tables import changes
from tgbot.tables.changes import Declined
from tgbot.tables.runner import Runner
from tgbot.tables.table import Table

REMATCH_SECONDS = 24 * 3600
INDIVIDUAL = "individual"
PRIVATE_LOBBY_COMPUTERS = 3


async def play(command: Command) -> None:
    mode = command.argument.casefold()
    if mode not in ("", INDIVIDUAL):
        raise Declined("play-usage")
    if command.place.is_private:
        await _play_alone(command, individual=bool(mode))
    else:
        await _open_lobby(command, empty_lobby(individual=bool(mode)))


async def play_now(tap: Tap) -> None:
    if not tap.place.is_private:
        raise Declined("stale-tap")
    await _play_alone(tap, individual=False)


async def rematch(tap: Tap, table_id: str) -> Answer | None:
    last = await _open_to_rematch(tap, table_id)
    place = Place(last.chat_id, last.thread_id)
    if runner := _table_after(tap, last):
        return await _join_rematch(tap, runner)
    await tap.require_membership(place.chat_id)
    seats = rematch_lobby(last.people, individual=is_individual(last.record.teams))
    is_ready = await seating.get_ready(tap, place)
    table = await _new_table(tap, place, sit(seats, tap.person.id) if is_ready else seats)
    if is_ready and table.everyone == {tap.person.id}:
        table = changes.start(table, tap.person.id)
    # Everyone taps at about the same time, and another's tap may have opened it meanwhile.
    if runner := _table_after(tap, last):
        return await _join_rematch(tap, runner)
    runner = await tap.app.tables.open(table)
    if not table.is_lobby:
        return lobby.dealt(tap)
    await notify.tell_watchers(tap, runner)
    return tap.toast("rematch-seated") if is_ready else lobby.start_link(tap, runner)


async def _play_alone(request: Request, *, individual: bool) -> None:
    person = request.person
    if runner := request.app.tables.seat_of(person.id):
        if runner.table.is_lobby and runner.table.place.is_private:
            runner.display.board.send_again()
            return
        if hand := runner.display.hands.get(person.id):
            hand.send_again()
        if hand and runner.table.place.is_private:
            return
        raise Declined("seated-elsewhere")
    seats = sit(empty_lobby(individual=individual), person.id)
    if individual:
        table = await _new_table(
            request, request.place, with_computers(seats, PRIVATE_LOBBY_COMPUTERS)
        )
    else:
        table = changes.start(await _new_table(request, request.place, seats), person.id)
    await request.app.tables.open(table)


async def _open_lobby(command: Command, seats: Lobby) -> None:
    tables = command.app.tables
    if runner := tables.at(command.place):
        runner.display.board.send_again()
        if runner.table.is_lobby:
            return
        raise Declined("table-exists")
    tables.check_room(command.place)
    opener, why_unseated = command.sender, "tap-join" if command.sender else None
    try:
        if opener and await seating.get_ready(command, command.place):
            seats, why_unseated = sit(seats, opener.id), None
    except Declined as refusal:
        why_unseated = refusal.key
    runner = await tables.open(await _new_table(command, command.place, seats))
    if opener and why_unseated:
        command.reply(Screen(command.say(why_unseated, name=opener.name(command.say))))
    await notify.tell_watchers(command, runner)


async def _new_table(request: Request, place: Place, seats: Lobby) -> Table:
    options, opener = await request.app.chats.options(place.chat_id), request.sender
    language = opener.say.language if opener else request.say.language
    return Table(place, options, language, opener.looks.theme if opener else DEFAULT_THEME, seats)


async def _open_to_rematch(tap: Tap, table_id: str) -> FinishedMatch:
    """Only a place's latest match, for a day, and for those who played it."""
    house = tap.app.house
    async with house.database.read() as connection:
        match = await matches.by_id(connection, table_id)
        latest = match and await matches.latest_in(connection, match.chat_id, match.thread_id)
    if not match or match != latest or house.now() - match.ended_at > REMATCH_SECONDS:
        raise Declined("rematch-too-old")
    if tap.person.id not in match.people:
        raise Declined("rematch-not-yours")
    return match


def _table_after(tap: Tap, last: FinishedMatch) -> Runner | None:
    """The table now in that match's place, or its rematch in General if the topic is deleted."""
    tables = tap.app.tables
    general = tables.at(Place(last.chat_id))
    has_moved = general and general.table.is_lobby and general.table.lobby.reserved == last.people
    return tables.at(Place(last.chat_id, last.thread_id)) or (general if has_moved else None)


async def _join_rematch(tap: Tap, runner: Runner) -> Answer:
    if not runner.table.is_lobby:
        raise Declined("table-exists")
    if await seating.seat(tap, runner):
        return tap.toast("rematch-seated")
    return lobby.start_link(tap, runner)
