"""/stats and /challenges, each in its reader's language."""

from storage import reminders
from storage.database import Database
from storage.progress import boards, overview
from tgbot.chat.handlers.requests import Request, Text
from tgbot.chat.screens.goals import goals_screen
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.stats import stats_screen
from tgbot.features.rewards import Rewards
from tgbot.tables.past_names import names_apart
from tgbot.tables.people import People


async def stats(text: Text, database: Database, people: People, rewards: Rewards) -> None:
    await rewards.settled()
    person, say = text.person, text.person.say
    async with database.read() as connection:
        figures = await overview.stats(connection, person.id, text.at)
        others = {*filter(None, [figures.best_partner_id]), *(one.id for one in figures.rivals)}
        hidden = await boards.hiding(connection, [person.id, *others])
    shown = await people.get_all(others - hidden - people.banned)
    names = names_apart(shown, say)
    # A rank or a rating would tell the group which of the hidden rows is theirs.
    with_ranks = text.group is None or person.id not in hidden
    name = person.titled_name(say)
    screen = stats_screen(say, name, person.looks, figures, names, with_ranks=with_ranks)
    text.reply(screen, ("stats", person.id))


async def challenges(text: Text, database: Database) -> None:
    text.reply(await challenges_now(text, database), ("challenges", text.person.id))


async def challenges_now(request: Request, database: Database) -> Screen:
    person, say = request.person, request.person.say
    async with database.read() as connection:
        goals = await overview.goals(connection, person.id, request.at)
        is_reminded = None if request.group else await reminders.is_on(connection, person.id)
    return goals_screen(say, person.name(say), goals, request.at, is_reminded=is_reminded)
