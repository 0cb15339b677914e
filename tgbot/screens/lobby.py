"""The lobby: who sits where, and what will be played."""

from collections.abc import Mapping
from html import escape

from core.lobby import Lobby
from core.rules import MAX_SEATS, MIN_SEATS
from tgbot.locales import Say
from tgbot.options import Options
from tgbot.screens.buttons import Press
from tgbot.screens.scene import TEAM_MARKS
from tgbot.screens.screen import Button, Row, Screen, paragraphs
from tgbot.screens.settings import differences


def lobby_screen(
    say: Say,
    table_id: str,
    lobby: Lobby,
    names: Mapping[int, str],
    options: Options,
    *,
    in_group: bool,
) -> Screen:
    def seat_line(seat: int) -> str:
        person = lobby.seats[seat]
        kept_for = lobby.reserved[seat] if seat < len(lobby.reserved) else None
        if person is not None:
            return f"{seat + 1}. {escape(names[person], quote=False)}"
        if kept_for is not None and kept_for not in lobby.seats:
            return f"{seat + 1}. {say('seat-kept', name=names[kept_for])}"
        return f"{seat + 1}. {say('seat-free' if in_group else 'seat-computer')}"

    seats = range(len(lobby.seats))
    if lobby.individual:
        blocks = [[seat_line(seat) for seat in seats]]
    else:
        blocks = [
            [say("lobby-team", mark=mark), *(seat_line(s) for s in seats if lobby.teams[s] == team)]
            for team, mark in enumerate(TEAM_MARKS)
        ]
    text = paragraphs(
        say("lobby-individual" if lobby.individual else "lobby-pairs"),
        *blocks,
        differences(say, options),
        say("lobby-hint" if in_group else "lobby-hint-private"),
    )
    return Screen(text, _keyboard(say, table_id, lobby, in_group=in_group))


def _keyboard(say: Say, table_id: str, lobby: Lobby, *, in_group: bool) -> tuple[Row, ...]:
    def button(key: str, press: Press, *fields: object, style: str | None = None) -> Button:
        return Button(say.plain(key), press.data(table_id, *fields), style=style)

    start = button("button-start", Press.START, style="success")
    if lobby.individual:
        arrange = []
        if lobby.computers and len(lobby.seats) > MIN_SEATS:
            arrange.append(button("button-fewer-computers", Press.COMPUTERS, lobby.computers - 1))
        if len(lobby.seats) < MAX_SEATS:
            arrange.append(button("button-more-computers", Press.COMPUTERS, lobby.computers + 1))
        mode = button("button-pairs", Press.INDIVIDUAL, False)
    else:
        arrange = [
            Button(say.plain("button-side", mark=mark), Press.SIDE.data(table_id, team))
            for team, mark in enumerate(TEAM_MARKS)
        ]
        mode = button("button-individual", Press.INDIVIDUAL, True)
    if in_group:
        join = button("button-join", Press.JOIN, style="primary")
        rows = [(join, start), tuple(arrange), (mode, button("button-stand", Press.STAND))]
    else:
        rows = [(start,), tuple(arrange) if lobby.individual else (), (mode,)]
    return tuple(filter(None, rows))
