"""/ranking: one page of one board, always with the asker's own row."""

from collections.abc import Mapping
from html import escape

from storage.progress import Board, Page, Row
from tgbot.locales import Say
from tgbot.screens.buttons import Press
from tgbot.screens.screen import Button, Screen, paragraphs

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def ranking_screen(
    say: Say,
    page: Page,
    board: Board,
    names: Mapping[int, str],
    *,
    everywhere: bool,
    in_group: bool,
) -> Screen:
    def line(row: Row) -> str:
        name = (
            say("name-hidden")
            if row.person_id is None
            else escape(names[row.person_id], quote=False)
        )
        if row.rank is None or row.score is None:
            text = f"– {name} · {say('ranking-unranked')}"
        else:
            place = _MEDALS.get(row.rank, f"{row.rank}.")
            text = f"{place} {name} · {say(f'ranking-score-{board}', score=row.score)}"
        return f"<b>{text}</b> ◀" if row.person_id == page.own.person_id else text

    def to(label: str, other: Board = board, scope: bool = everywhere, number: int = 1) -> Button:
        return Button(label, Press.RANKING.data(other, scope, number))

    def tab(key: str, *, chosen: bool) -> str:
        return f"✓ {say.plain(key)}" if chosen else say.plain(key)

    is_listed = any(row.person_id == page.own.person_id for row in page.rows)
    scope = say.plain("button-ranking-global" if everywhere else "button-ranking-group")
    text = paragraphs(
        say(f"ranking-{board}", scope=scope),
        [line(row) for row in page.rows] or say(f"ranking-empty-{board}"),
        None if is_listed else line(page.own),
        say("ranking-page", page=page.number, pages=page.pages) if page.pages > 1 else None,
    )
    turns = (("◀", page.number - 1), ("▶", page.number + 1))
    rows = [
        tuple(to(arrow, number=number) for arrow, number in turns if 1 <= number <= page.pages),
        tuple(to(tab(f"button-ranking-{one}", chosen=one is board), one) for one in Board),
    ]
    if in_group:
        here = to(tab("button-ranking-group", chosen=not everywhere), scope=False)
        rows.append((here, to(tab("button-ranking-global", chosen=everywhere), scope=True)))
    else:
        label = say.plain("button-show-name" if page.hidden else "button-hide-name")
        rows.append((Button(label, Press.HIDE.data(board, not page.hidden)),))
    return Screen(text, tuple(filter(None, rows)))
