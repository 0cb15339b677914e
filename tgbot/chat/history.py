"""/history and /replay: past matches and tournaments, and a match as a file."""

from itertools import chain

from telegram import Message

from core.replay import BadReplay, write_replay
from storage.history import Mark, Page
from storage.matches import FinishedMatch
from tgbot.chat import buttons
from tgbot.chat.buttons import OpenReview, Press, ReplayFile
from tgbot.chat.requests import Request, Tap, Text, button_data
from tgbot.chat.screen import Button, Document, Screen, escaped, filled, paragraphs
from tgbot.features.history_words import Names, Told, by_day, turns
from tgbot.features.progress import Progress
from tgbot.features.wording import duration
from tgbot.locales import Say
from tgbot.tables.declined import Declined


class HistoryPage(Press, code="past"):
    older: bool
    # The item beyond which the page begins.
    at: float
    id: str


def history_screen(say: Say, page: Page, names: Names, reader: int | None) -> Screen:
    """`reader` is the person whose history it is; a group's has none."""
    match_ids = [one.id for one in page.items if isinstance(one, FinishedMatch)]
    numbers = {one: number for number, one in enumerate(match_ids, 1)}

    def lines(told: Told) -> list[str]:
        number = f"{numbers[told.match.id]}. " if told.match else ""
        winners = told.winners and f"<b>{escaped(told.winners)}</b>"
        return [number + escaped(told.heading), winners, *map(escaped, told.lines)]

    blocks: list[list[str]] = []
    for day, items in by_day(say, page, names, reader).items():
        first, *rest = map(lines, items)
        blocks.extend([[f"<b>{day}</b>", *first], *rest])
    finished = (one.id for one in page.items if isinstance(one, FinishedMatch) and one.is_finished)
    files = [
        (
            Button(f"{say.plain('button-review')} {numbers[one]}", OpenReview(one).data),
            Button(f"📄 {numbers[one]}", ReplayFile(one).data),
        )
        for one in finished
    ]
    text = paragraphs(
        say("history-own" if reader else "history-group"),
        *blocks,
        None if blocks else say("history-empty"),
        say("history-files") if files else None,
    )
    ways = (
        Button(label, HistoryPage(older, *mark).data) for label, older, mark in turns(say, page)
    )
    return Screen(text, filled(*files, tuple(ways)))


async def show(request: Request, progress: Progress) -> None:
    page = await progress.history(request.address.chat_id)
    request.reply(await _screen(request, page, progress), "history")


async def turn_history(tap: Tap[HistoryPage], progress: Progress) -> None:
    if not tap.is_on_its_message:
        return
    beyond = Mark(tap.button.at, tap.button.id)
    page = await progress.history(tap.address.chat_id, beyond, older=tap.button.older)
    tap.rewrite(await _screen(tap, page, progress))


async def send_replay(text: Text, progress: Progress) -> None:
    """The match replied to, or else the asker's last one here, or else the group's."""
    match_id = _table_shown_in(text.message.reply_to_message)
    match = await (
        progress.match(match_id, text.chat.id) if match_id else progress.latest_match(text)
    )
    await _send_file(text, match, progress)


async def send_listed(tap: Tap[ReplayFile], progress: Progress) -> None:
    await _send_file(tap, await progress.match(tap.button.match, tap.chat.id), progress)


async def _screen(request: Request, page: Page, progress: Progress) -> Screen:
    say = request.say
    names = await progress.names_on(page, say)
    return history_screen(say, page, names, reader=None if request.group else request.person.id)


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
        escaped(", ".join(names.values())),
        say("replay", file=file.name, time=duration(say, request.at - match.ended_at)),
    )
    request.reply(Screen(caption, document=file), ("replay", match.id))


def _table_shown_in(message: Message | None) -> str | None:
    """The table that a message's buttons name. A finished match has the id of its table."""
    kinds: list[type[Press]] = [buttons.Rematch, OpenReview, *buttons.AtTable.__subclasses__()]
    for data in chain(*button_data(message)):
        for kind in kinds:
            match kind.read(data):
                case buttons.Rematch(table_id) | OpenReview(table_id) | buttons.AtTable(table_id):
                    return table_id
    return None
