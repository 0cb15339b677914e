"""The lobby: who sits where, and what will be played."""

from collections.abc import Collection, Mapping
from html import escape

from core.lobby import Lobby, kept_for
from core.options import Options
from core.rules import MAX_SEATS, MIN_SEATS
from tgbot.chat import buttons
from tgbot.chat.buttons import InviteGuest
from tgbot.chat.screen import Button, Row, Screen, paragraphs
from tgbot.chat.settings.screens import differences
from tgbot.chat.table.screens.scene import TEAM_MARKS
from tgbot.chat.wording import duration
from tgbot.locales import Say
from tgbot.tables.clocks import kept_seats_seconds
from tgbot.tables.view import TableView


def lobby_screen(
    say: Say,
    table_id: str,
    lobby: Lobby,
    names: Mapping[int, str],
    options: Options,
    *,
    in_group: bool,
    guests: Collection[int] = (),
) -> Screen:
    roles = dict.fromkeys(guests, say("role-guest"))
    hint = say("lobby-hint" if in_group else "lobby-hint-private")
    text = paragraphs(
        lobby_text(say, lobby, names, roles, options, is_open=in_group),
        kept_hint(say, options) if lobby.awaited else hint,
    )
    start, mode = start_button(say, table_id), mode_button(say, table_id, lobby)
    if not in_group:
        rows = [(start,), computer_buttons(say, table_id, lobby), (mode,)]
        return Screen(text, tuple(filter(None, rows)))
    guest = Button(say.plain("button-invite-guest"), InviteGuest(table_id).data)
    rows = [
        (Button(say.plain("button-join"), buttons.Join(table_id).data, style="primary"), start),
        computer_buttons(say, table_id, lobby) if lobby.individual else _sides(say, table_id),
        (mode, stand_button(say, table_id)),
        (guest,) if options.allows_guests else (),
    ]
    return Screen(text, tuple(filter(None, rows)))


def lobby_text(
    say: Say,
    lobby: Lobby,
    names: Mapping[int, str],
    roles: Mapping[int, str],
    options: Options,
    *,
    is_open: bool,
) -> str:
    """It `is_open` if other people may yet take the empty seats."""

    def seat_line(seat: int) -> str:
        person = lobby.seats[seat]
        if person is not None:
            role = f" · {roles[person]}" if person in roles else ""
            return f"{seat + 1}. {escape(names[person], quote=False)}{role}"
        if (awaited := kept_for(lobby, seat)) is not None:
            return f"{seat + 1}. {say('seat-kept', name=names[awaited])}"
        return f"{seat + 1}. {say('seat-free' if is_open else 'seat-computer')}"

    seats = range(len(lobby.seats))
    if lobby.individual:
        blocks = [[seat_line(seat) for seat in seats]]
    else:
        blocks = [
            [say("lobby-team", mark=mark), *(seat_line(s) for s in seats if lobby.teams[s] == team)]
            for team, mark in enumerate(TEAM_MARKS)
        ]
    return paragraphs(
        say("lobby-individual" if lobby.individual else "lobby-pairs"),
        *blocks,
        differences(say, options, individual=lobby.individual),
    )


def kept_hint(say: Say, options: Options) -> str:
    return say("lobby-hint-kept", time=duration(say, kept_seats_seconds(options)))


def rematch_notice(say: Say, table: TableView, person: int) -> Screen:
    """In private, where those who played are still looking."""
    table_id, lobby = table.id, table.lobby
    if person in lobby.seated:
        return Screen(say("rematch-seated"), ((start_button(say, table_id),),))
    join = Button(say.plain("button-join"), buttons.Join(table_id).data, style="primary")
    if person not in lobby.awaited:
        return Screen(say("rematch-not-kept"), ((join,),))
    not_now = Button(say.plain("button-not-now"), buttons.Stand(table_id).data)
    time = duration(say, kept_seats_seconds(table.options))
    news = say("rematch-open" if table.group else "rematch-open-here", time=time)
    return Screen(news, ((join, not_now),))


def start_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-start"), buttons.Start(table_id).data, style="success")


def stand_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-stand"), buttons.Stand(table_id).data)


def mode_button(say: Say, table_id: str, lobby: Lobby) -> Button:
    label = say.plain("button-pairs" if lobby.individual else "button-individual")
    return Button(label, buttons.Mode(table_id, individual=not lobby.individual).data)


def computer_buttons(say: Say, table_id: str, lobby: Lobby) -> Row:
    """None in pairs, where there are always four seats."""
    fewer, more = (buttons.Computers(table_id, lobby.computers + step) for step in (-1, 1))
    row = []
    if lobby.computers and len(lobby.seats) > MIN_SEATS:
        row.append(Button(say.plain("button-fewer-computers"), fewer.data))
    if len(lobby.seats) < MAX_SEATS:
        row.append(Button(say.plain("button-more-computers"), more.data))
    return tuple(row) if lobby.individual else ()


def _sides(say: Say, table_id: str) -> Row:
    return tuple(
        Button(say.plain("button-side", mark=mark), buttons.Side(table_id, team).data)
        for team, mark in enumerate(TEAM_MARKS)
    )
