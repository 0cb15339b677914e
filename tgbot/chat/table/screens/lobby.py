"""The lobby: who sits where, and what will be played."""

from collections.abc import Mapping, Sequence

from core.lobby import kept_for
from core.rules import MAX_SEATS, MIN_SEATS
from tgbot.chat import buttons
from tgbot.chat.buttons import join_button
from tgbot.chat.screen import Button, Row, Screen, escaped, filled, paragraphs, rows_of
from tgbot.chat.settings.choices import differences
from tgbot.chat.table.screens.scene import TEAM_MARKS
from tgbot.chat.table.screens.set_up import latecomers_button, set_up_button, set_up_rows
from tgbot.features.option_words import notice_lines
from tgbot.features.wording import duration
from tgbot.locales import Say
from tgbot.locales.names import COMPUTER
from tgbot.tables.audience import TableHandle
from tgbot.tables.clocks import kept_seats_seconds
from tgbot.tables.naming import table_name
from tgbot.tables.people import Person
from tgbot.tables.view import TableView


def lobby_screen(say: Say, table: TableView, names: Mapping[int, str], page: str) -> Screen:
    """In a group, or in the private chat of someone who plays against computers alone."""
    lobby, is_alone = table.lobby, table.traits.is_alone
    hint = say("lobby-hint-private" if is_alone else "lobby-hint")
    text = paragraphs(
        lobby_text(say, table, names), kept_hint(say, table) if lobby.awaited else hint
    )
    start, mode = start_button(say, table.id), mode_button(say, table)
    computers = computer_buttons(table)
    set_up, open_page = set_up_button(say, table.id), set_up_rows(say, table, page)
    if is_alone:
        return Screen(text, filled(*open_page, (start,), computers, (mode, set_up)))
    guest = Button(say.plain("button-invite-guest"), buttons.InviteGuest(table.id).data)
    keyboard = filled(
        *(open_page or [(set_up, latecomers_button(say, table))]),
        (join_button(say, table.id), start),
        computers if lobby.individual else _sides(say, table.id),
        (mode, stand_button(say, table.id)),
        (guest,) if table.options.allows_guests else (),
    )
    return Screen(text, keyboard)


def rematch_notice(say: Say, table: TableView, person: int) -> Screen:
    """The offer of a rematch, sent in private, where those who played are still looking."""
    table_id, lobby = table.id, table.lobby
    changes = _changes(say, table)
    if person in lobby.seated:
        return Screen(paragraphs(say("rematch-seated"), changes), ((start_button(say, table_id),),))
    join = join_button(say, table_id)
    if person not in lobby.awaited:
        return Screen(say("rematch-not-kept"), ((join,),))
    not_now = Button(say.plain("button-not-now"), buttons.Stand(table_id).data)
    time = duration(say, kept_seats_seconds(table.options))
    news = say("rematch-open" if table.group else "rematch-open-here", time=time)
    return Screen(paragraphs(news, changes), ((join, not_now),))


def latecomer_screen(person: Person, matches: Sequence[TableHandle], lobby_id: str) -> Screen:
    """Beside the lobby that /play has given them: the matches that they could join at once."""
    say, choices = person.say, []
    for table in matches:
        label = say.plain("button-sit-at", name=table_name(table.state, table.people, say))
        choices.append(Button(label, buttons.SitInstead(table.state.id, lobby_id, person.id).data))
    return Screen(say("latecomer-offer", name=person.name(say)), rows_of(1, choices), silent=True)


def lobby_text(
    say: Say, table: TableView, names: Mapping[int, str], host: int | None = None
) -> str:
    """It marks the host if one is given, and otherwise the guests."""
    lobby = table.lobby
    roles = {host: say("role-host")} if host else dict.fromkeys(table.guests, say("role-guest"))

    def seat_line(seat: int) -> str:
        person = lobby.seats[seat]
        if person is not None:
            role = f" · {roles[person]}" if person in roles else ""
            return f"{seat + 1}. {escaped(names[person])}{role}"
        if (awaited := kept_for(lobby, seat)) is not None:
            return f"{seat + 1}. {say('seat-kept', name=names[awaited])}"
        return f"{seat + 1}. {say('seat-computer' if table.traits.is_alone else 'seat-free')}"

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
        differences(say, table.options, individual=lobby.individual),
        None if table.options.allows_latecomers else say("latecomers-barred"),
        _changes(say, table),
    )


def kept_hint(say: Say, table: TableView) -> str:
    return say("lobby-hint-kept", time=duration(say, kept_seats_seconds(table.options)))


def start_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-start"), buttons.Start(table_id).data, style="success")


def stand_button(say: Say, table_id: str) -> Button:
    return Button(say.plain("button-stand"), buttons.Stand(table_id).data)


def mode_button(say: Say, table: TableView) -> Button:
    label = say.plain("button-pairs" if table.lobby.individual else "button-individual")
    return Button(label, buttons.Mode(table.id, individual=not table.lobby.individual).data)


def computer_buttons(table: TableView) -> Row:
    """Empty in pairs, where there are always four seats."""
    lobby = table.lobby
    fewer, more = (buttons.Computers(table.id, lobby.computers + step) for step in (-1, 1))
    row = []
    if lobby.computers and len(lobby.seats) > MIN_SEATS:
        row.append(Button(f"− {COMPUTER}", fewer.data))
    if len(lobby.seats) < MAX_SEATS:
        row.append(Button(f"+ {COMPUTER}", more.data))
    return tuple(row) if lobby.individual else ()


def _changes(say: Say, table: TableView) -> list[str]:
    return [f"<b>{escaped(line)}</b>" for line in notice_lines(say, table)]


def _sides(say: Say, table_id: str) -> Row:
    return tuple(
        Button(say.plain("button-side", mark=mark), buttons.Side(table_id, team).data)
        for team, mark in enumerate(TEAM_MARKS)
    )
