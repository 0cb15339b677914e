"""/ranking. In a group, each one belongs to whoever asked for it."""

from dataclasses import replace

from storage.progress.boards import Board, Page
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Request, Tap, Text
from tgbot.chat.screens import buttons
from tgbot.chat.screens.ranking import ranking_screen, row_line
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.season_buttons import NOBODY
from tgbot.features.progress import Progress
from tgbot.tables.declined import Declined
from tgbot.tables.people import People


async def show(text: Text, progress: Progress) -> None:
    asker = text.person.id
    first = buttons.OwnRanking(Board.MONTH, everywhere=text.group is None, page=1, person=asker)
    _, screen = await _ranking(text, first, asker, progress)
    text.reply(screen, ("ranking", asker))


@on_tap
async def turn_own_ranking(tap: Tap[buttons.OwnRanking], progress: Progress) -> Answer | None:
    person, wanted = tap.person, tap.button
    if wanted.person != person.id:
        raise Declined("ranking-not-yours")
    page, screen = await _ranking(tap, wanted, person.id, progress)
    tap.rewrite(screen)
    if _hides_asker(tap, wanted, page):
        return Answer(row_line(person.say, wanted.board, page.own, person.say.plain("you")))
    return None


@on_tap
async def turn_ranking(tap: Tap[buttons.Ranking], progress: Progress) -> None:
    """Its button does not say who asked, so in a group it stays nobody's."""
    asker = NOBODY if tap.group else tap.person.id
    wanted = replace(tap.button, everywhere=tap.button.everywhere or tap.group is None)
    _, screen = await _ranking(tap, wanted, asker, progress)
    tap.rewrite(screen)


@on_tap
async def hide_name(tap: Tap[buttons.Hide], people: People, progress: Progress) -> Answer:
    asker = tap.person.id
    await people.set_hidden(tap.person, hidden=tap.button.hidden)
    first = buttons.OwnRanking(tap.button.board, everywhere=True, page=1, person=asker)
    _, screen = await _ranking(tap, first, asker, progress)
    tap.rewrite(screen)
    return tap.toast("name-now-hidden" if tap.button.hidden else "name-now-shown")


async def _ranking(
    request: Request, wanted: buttons.Ranking, asker: int, progress: Progress
) -> tuple[Page, Screen]:
    say, board = request.say, wanted.board
    group_id = request.group.id if request.group and not wanted.everywhere else None
    page = await progress.ranking(board, group_id, asker, wanted.page)
    listed = {row.person_id for row in (*page.rows, page.own) if row.person_id}
    named = listed - {asker} if _hides_asker(request, wanted, page) else listed
    names = await progress.board_names(group_id, named, say)
    return page, ranking_screen(say, page, wanted, names, in_group=request.group is not None)


def _hides_asker(request: Request, wanted: buttons.Ranking, page: Page) -> bool:
    return page.hidden and wanted.everywhere and request.group is not None
