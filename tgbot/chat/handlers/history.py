"""/history: in a group its own past, and in private the asker's."""

from storage.history import Mark, Page, PastMatch
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Request, Tap, Text
from tgbot.chat.screens.history import history_screen, podium
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.season_buttons import HistoryPage
from tgbot.features.progress import Progress


async def show(text: Text, progress: Progress) -> None:
    page = await progress.history(text.address.chat_id)
    text.reply(await _screen(text, page, progress), "history")


@on_tap
async def turn_history(tap: Tap[HistoryPage], progress: Progress) -> None:
    if not tap.is_on_its_message:
        return
    beyond = Mark(tap.button.at, tap.button.id)
    page = await progress.history(tap.address.chat_id, beyond, older=tap.button.older)
    tap.rewrite(await _screen(tap, page, progress))


async def _screen(request: Request, page: Page, progress: Progress) -> Screen:
    say, names = request.say, {}
    for item in page.items:
        if isinstance(item, PastMatch):
            names[item.match.id] = await progress.players_of(item.match, say)
        else:
            placed = [one.person_id for one in podium(item)]
            names[item.tournament.id] = await progress.names_of(placed, say)
    return history_screen(say, page, names, reader=None if request.group else request.person.id)
