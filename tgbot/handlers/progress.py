"""/stats, /ranking and /challenges."""

from storage import progress
from storage.progress import Board
from tgbot.handlers.requests import Answer, Command, Request, Tap
from tgbot.screens.goals import goals_screen
from tgbot.screens.names import told_apart
from tgbot.screens.ranking import ranking_screen
from tgbot.screens.screen import Screen
from tgbot.screens.stats import stats_screen


async def stats(command: Command) -> None:
    house, person, say = command.app.house, command.person, command.say
    async with house.database.read() as connection:
        figures = await progress.stats(connection, person.id, house.now())
    partner_id = figures.best_partner_id
    partner = None if partner_id is None else (await house.people.get(partner_id)).name(say)
    screen = stats_screen(say, person.titled_name(say), person.looks, figures, partner)
    command.reply(screen, key=("stats", person.id))


async def challenges(command: Command) -> None:
    house, person, say = command.app.house, command.person, command.say
    now = house.now()
    async with house.database.read() as connection:
        goals = await progress.goals(connection, person.id, now)
    command.reply(goals_screen(say, person.name(say), goals, now), key=("challenges", person.id))


async def ranking(command: Command) -> None:
    screen = await _ranking(command, Board.MONTH, 1, everywhere=False)
    command.reply(screen, key=("ranking", command.person.id))


async def turn_ranking(tap: Tap, board: Board, everywhere: bool, page: int) -> None:
    tap.rewrite(await _ranking(tap, board, page, everywhere=everywhere))


async def hide_name(tap: Tap, board: Board, hidden: bool) -> Answer:
    async with tap.app.house.database.write() as connection:
        await progress.set_hidden(connection, tap.person.id, hidden)
    tap.rewrite(await _ranking(tap, board, 1, everywhere=True))
    return tap.toast("name-now-hidden" if hidden else "name-now-shown")


async def _ranking(request: Request, board: Board, number: int, *, everywhere: bool) -> Screen:
    house, say, asker = request.app.house, request.say, request.person.id
    group_id = None if everywhere else request.group_id
    async with house.database.read() as connection:
        page = await progress.ranking(connection, board, group_id, asker, number, house.now())
    listed = (row.person_id for row in (*page.rows, page.own) if row.person_id is not None)
    people = await house.people.get_all(set(listed))
    ids = sorted(people)
    names = dict(zip(ids, told_apart(people[one].titled_name(say) for one in ids), strict=True))
    in_group = not request.place.is_private
    return ranking_screen(say, page, board, names, everywhere=group_id is None, in_group=in_group)
