"""/history: in a group its own past, and in private the asker's."""

from storage import history
from storage.database import Database
from storage.history import Mark, PastMatch
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Request, Tap, Text
from tgbot.chat.screens.history import history_screen, podium
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.season_buttons import HistoryPage
from tgbot.features.rewards import Rewards
from tgbot.tables.past_names import entrants, players_of
from tgbot.tables.people import People


async def show(text: Text, database: Database, people: People, rewards: Rewards) -> None:
    await rewards.settled()
    async with database.read() as connection:
        page = await history.page(connection, text.address.chat_id)
    text.reply(await _screen(text, page, people), "history")


@on_tap
async def turn_history(tap: Tap[HistoryPage], database: Database, people: People) -> None:
    if not tap.is_on_its_message:
        return
    beyond = Mark(tap.button.at, tap.button.id)
    async with database.read() as connection:
        page = await history.page(connection, tap.address.chat_id, beyond, older=tap.button.older)
    tap.rewrite(await _screen(tap, page, people))


async def _screen(request: Request, page: history.Page, people: People) -> Screen:
    say, names = request.say, {}
    for item in page.items:
        if isinstance(item, PastMatch):
            names[item.match.id] = await players_of(item.match, people, say)
        else:
            placed = [one.person_id for one in podium(item)]
            names[item.tournament.id] = await entrants(placed, people, say)
    return history_screen(say, page, names, reader=None if request.group else request.person.id)
