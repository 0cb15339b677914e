"""/ranking: one page of one board, with the asker's own row."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from html import escape

from storage.progress.boards import Board, Page, Row
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Button, Screen, choice, paragraphs
from tgbot.chat.screens.season_buttons import NOBODY, THIS_MONTH, SeasonPage
from tgbot.locales import Say

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def ranking_screen(
    say: Say, page: Page, wanted: buttons.Ranking, names: Mapping[int, str], *, in_group: bool
) -> Screen:
    """Whoever is not in `names` is hidden. A hidden asker's row is not marked either."""
    board, asker = wanted.board, page.own.person_id

    def line(row: Row) -> str:
        name = names.get(row.person_id) if row.person_id else None
        text = row_line(say, board, row, escape(name, quote=False) if name else say("name-hidden"))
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
    if row.rank is None or row.score is None:
        return f"– {name} · {say.plain('ranking-unranked')}"
    return f"{place_mark(row.rank)} {name} · {say.plain(f'ranking-score-{board}', score=row.score)}"


def place_mark(rank: int) -> str:
    return _MEDALS.get(rank, f"{rank}.")


def page_turns(shown: int, pages: int, to: Callable[[int], buttons.Press]) -> tuple[Button, ...]:
    return tuple(
        Button(arrow, to(number).data)
        for arrow, number in (("◀", shown - 1), ("▶", shown + 1))
        if 1 <= number <= pages
    )


def _keyboard(
    say: Say, page: Page, shown: buttons.Ranking, *, in_group: bool
) -> tuple[tuple[Button, ...], ...]:
    def tab(key: str, board: Board, *, everywhere: bool) -> Button:
        is_open = (board, everywhere) == (shown.board, shown.everywhere)
        first_page = replace(shown, board=board, everywhere=everywhere, page=1)
        return choice(say.plain(key), first_page.data, chosen=is_open)

    def visibility(key: str, *, hidden: bool) -> Button:
        data = buttons.Hide(shown.board, hidden).data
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
    return tuple(filter(None, (turns, boards, last)))
