"""/replay, and the buttons of /history: a finished match, as a file that anyone can check."""

from contextlib import suppress
from html import escape

from telegram import Message

from core.replay import BadReplay, write_replay
from storage import matches
from storage.database import Database
from storage.matches import FinishedMatch
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Request, Tap, Text
from tgbot.chat.screens import buttons
from tgbot.chat.screens.clock import duration
from tgbot.chat.screens.screen import Document, Screen, paragraphs
from tgbot.chat.screens.season_buttons import ReplayFile
from tgbot.tables.declined import Declined
from tgbot.tables.past_names import players_of
from tgbot.tables.people import People


async def send(text: Text, database: Database, people: People) -> None:
    """The match replied to, or else the asker's last one here, or else the group's."""
    match_id = _table_shown_in(text.message.reply_to_message)
    match = await (_chosen(text, match_id, database) if match_id else _latest(text, database))
    await _send_file(text, match, people)


@on_tap
async def send_listed(tap: Tap[ReplayFile], database: Database, people: People) -> None:
    await _send_file(tap, await _chosen(tap, tap.button.match, database), people)


def _table_shown_in(message: Message | None) -> str | None:
    """Its buttons say. A finished match has the id of its table."""
    rows = message.reply_markup.inline_keyboard if message and message.reply_markup else ()
    for data in (button.callback_data for row in rows for button in row):
        with suppress(ValueError):
            match buttons.read(str(data)):
                case buttons.Rematch(table_id) | buttons.AtTable(table_id):
                    return table_id
    return None


async def _latest(text: Text, database: Database) -> FinishedMatch:
    async with database.read() as connection:
        if text.group is None:
            match = await matches.latest_of(connection, text.person.id)
        else:
            match = await matches.latest_in(connection, *text.group, text.sender_id)
    if match is None:
        raise Declined("no-replay")
    return match


async def _chosen(request: Request, match_id: str, database: Database) -> FinishedMatch:
    """Only for its own group, or in private for those who played it."""
    async with database.read() as connection:
        match = await matches.by_id(connection, match_id)
    if match is None or request.address.chat_id not in (match.chat_id, *match.people):
        raise Declined("replay-missing")
    return match


async def _send_file(request: Request, match: FinishedMatch, people: People) -> None:
    say = request.say
    names = await players_of(match, people, say)
    try:
        content = write_replay(match.record, [names[one] if one else None for one in match.people])
    except BadReplay:
        # A rule has been corrected since, so the file would fail its check.
        raise Declined("replay-outdated") from None
    file = Document(f"maumau-{match.id}.json", content, apology=say("replay-barred"))
    caption = paragraphs(
        escape(", ".join(names.values()), quote=False),
        say("replay", file=file.name, time=duration(say, request.at - match.ended_at)),
    )
    request.reply(Screen(caption, document=file), ("replay", match.id))
