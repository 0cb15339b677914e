"""/replay, and the buttons of /history: a finished match, as a file that anyone can check."""

from contextlib import suppress
from html import escape

from telegram import Message

from core.replay import BadReplay, write_replay
from storage.matches import FinishedMatch
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Request, Tap, Text
from tgbot.chat.screens import buttons
from tgbot.chat.screens.clock import duration
from tgbot.chat.screens.screen import Document, Screen, paragraphs
from tgbot.chat.screens.season_buttons import ReplayFile
from tgbot.features.progress import Progress
from tgbot.tables.declined import Declined


async def send(text: Text, progress: Progress) -> None:
    """The match replied to, or else the asker's last one here, or else the group's."""
    match_id = _table_shown_in(text.message.reply_to_message)
    match = await (
        progress.match(match_id, text.chat.id) if match_id else progress.latest_match(text)
    )
    await _send_file(text, match, progress)


@on_tap
async def send_listed(tap: Tap[ReplayFile], progress: Progress) -> None:
    await _send_file(tap, await progress.match(tap.button.match, tap.chat.id), progress)


def _table_shown_in(message: Message | None) -> str | None:
    """Its buttons say. A finished match has the id of its table."""
    rows = message.reply_markup.inline_keyboard if message and message.reply_markup else ()
    for data in (button.callback_data for row in rows for button in row):
        with suppress(ValueError):
            match buttons.read(str(data)):
                case buttons.Rematch(table_id) | buttons.AtTable(table_id):
                    return table_id
    return None


async def _send_file(request: Request, match: FinishedMatch, progress: Progress) -> None:
    say = request.say
    names = await progress.players_of(match, say)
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
