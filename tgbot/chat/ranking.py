"""/ranking: one page of one board. In a group, only whoever asked for it can turn it."""

from collections.abc import Mapping
from dataclasses import replace

from storage.progress.boards import Board, Page, Row
from tgbot.chat.buttons import Press, page_turns
from tgbot.chat.requests import Answer, Request, Tap
from tgbot.chat.screen import Button, Screen, choice, escaped, filled, paragraphs
from tgbot.features.progress import Progress
from tgbot.features.wording import rank_words
from tgbot.locales import Say
from tgbot.tables.declined import Declined
from tgbot.tables.people import People

# In place of a month: the current one, whenever the button is tapped.
THIS_MONTH = 0
# In place of an asker: no person has this id, so no row is marked.
NOBODY = 0


class SeasonPage(Press, code="season"):
    month: int
    of_pairs: bool
    page: int
    person: int


class Ranking(Press, code="rank"):
    board: Board
    everywhere: bool
    page: int


class OwnRanking(Ranking, code="myrank"):
    person: int


class Hide(Press, code="hide"):
    board: Board
    hidden: bool


def ranking_screen(
    say: Say, page: Page, wanted: Ranking, names: Mapping[int, str], *, in_group: bool
) -> Screen:
    """Whoever is not in `names` is hidden. A hidden asker's row is not marked either."""
    board, asker = wanted.board, page.own.person_id

    def line(row: Row) -> str:
        name = names.get(row.person_id) if row.person_id else None
        text = row_line(say, board, row, escaped(name) if name else say("name-hidden"))
        return f"<b>{text}</b> ◀" if name and row.person_id == asker else text

    is_listed = any(row.person_id == asker for row in page.rows)
    scope = say.plain("button-ranking-global" if wanted.everywhere else "button-ranking-group")
    text = paragraphs(
        say(f"ranking-{board}", scope=scope),
        [line(row) for row in page.rows] or say(f"ranking-empty-{board}"),
        line(page.own) if asker in names and not is_listed else None,
        say("ranking-own-hidden") if page.hidden and asker not in names else None,
        say("ranking-page", page=page.number, pages=page.pages) if page.pages > 1 else None,
    )
    return Screen(text, _keyboard(say, page, wanted, in_group=in_group))


def row_line(say: Say, board: Board, row: Row, name: str) -> str:
    place, score = rank_words(say, board, row)
    return f"{place} {name} · {score}"


def _keyboard(
    say: Say, page: Page, shown: Ranking, *, in_group: bool
) -> tuple[tuple[Button, ...], ...]:
    def tab(key: str, board: Board, *, everywhere: bool) -> Button:
        is_open = (board, everywhere) == (shown.board, shown.everywhere)
        first_page = replace(shown, board=board, everywhere=everywhere, page=1)
        return choice(say.plain(key), first_page.data, chosen=is_open)

    def visibility(key: str, *, hidden: bool) -> Button:
        data = Hide(shown.board, hidden).data
        return choice(say.plain(key), data, chosen=hidden == page.hidden)

    turns = page_turns(page.number, page.pages, lambda number: replace(shown, page=number))
    boards = tuple(tab(f"button-ranking-{one}", one, everywhere=shown.everywhere) for one in Board)
    if in_group:
        season = SeasonPage(THIS_MONTH, of_pairs=False, page=1, person=page.own.person_id or NOBODY)
        boards += (Button(say.plain("button-season"), season.data),)
        here = tab("button-ranking-group", shown.board, everywhere=False)
        last = (here, tab("button-ranking-global", shown.board, everywhere=True))
    else:
        # Two buttons, since the second of two taps on a single one would undo the first.
        last = (
            visibility("button-show-name", hidden=False),
            visibility("button-hide-name", hidden=True),
        )
    return filled(turns, boards, last)


async def show(request: Request, progress: Progress) -> None:
    asker = request.person.id
    first = OwnRanking(Board.MONTH, everywhere=request.group is None, page=1, person=asker)
    _, screen = await _ranking(request, first, asker, progress)
    request.reply(screen, ("ranking", asker))


async def turn_own_ranking(tap: Tap[OwnRanking], progress: Progress) -> Answer | None:
    person, wanted = tap.person, tap.button
    if wanted.person != person.id:
        raise Declined("ranking-not-yours")
    page, screen = await _ranking(tap, wanted, person.id, progress)
    tap.rewrite(screen)
    if _hides_asker(tap, wanted, page):
        return Answer(row_line(person.say, wanted.board, page.own, person.say.plain("you")))
    return None


async def turn_ranking(tap: Tap[Ranking], progress: Progress) -> None:
    """For a button that names no asker. In a group, anyone may turn that ranking."""
    asker = NOBODY if tap.group else tap.person.id
    wanted = replace(tap.button, everywhere=tap.button.everywhere or tap.group is None)
    _, screen = await _ranking(tap, wanted, asker, progress)
    tap.rewrite(screen)


async def hide_name(tap: Tap[Hide], people: People, progress: Progress) -> Answer:
    asker = tap.person.id
    await people.set_hidden(tap.person, hidden=tap.button.hidden)
    first = OwnRanking(tap.button.board, everywhere=True, page=1, person=asker)
    _, screen = await _ranking(tap, first, asker, progress)
    tap.rewrite(screen)
    return tap.toast("name-now-hidden" if tap.button.hidden else "name-now-shown")


async def _ranking(
    request: Request, wanted: Ranking, asker: int, progress: Progress
) -> tuple[Page, Screen]:
    say, board = request.say, wanted.board
    group_id = request.group.id if request.group and not wanted.everywhere else None
    page = await progress.ranking(board, group_id, asker, wanted.page)
    named = page.people - {asker} if _hides_asker(request, wanted, page) else page.people
    names = await progress.board_names(group_id, named, say)
    return page, ranking_screen(say, page, wanted, names, in_group=request.group is not None)


def _hides_asker(request: Request, wanted: Ranking, page: Page) -> bool:
    return page.hidden and wanted.everywhere and request.group is not None
