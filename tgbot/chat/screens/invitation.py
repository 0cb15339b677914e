"""Invitations: the lobby in one's own chat, its link, and the way on from a link that is spent."""

from collections.abc import Mapping
from urllib.parse import quote, urlencode

from core.lobby import partner_of
from tgbot.chat.screens import buttons
from tgbot.chat.screens.clock import duration
from tgbot.chat.screens.invite_buttons import KickWhom, Partner, invite_button
from tgbot.chat.screens.lobby import (
    computer_buttons,
    kept_hint,
    lobby_text,
    mode_button,
    stand_button,
    start_button,
)
from tgbot.chat.screens.screen import Button, Row, Screen, choice, paragraphs, rows_of_names
from tgbot.locales import Say
from tgbot.locales.names import COMPUTER
from tgbot.tables.clocks import lobby_seconds
from tgbot.tables.commands.arranging import may_start
from tgbot.tables.view import TableView

PARTNER_MARK = "🤝"


def hosted_lobby(
    say: Say, table: TableView, names: Mapping[int, str], reader: int, link: str
) -> Screen:
    """Rows that come and go with the guests are at the top, so nothing moves under the thumb."""
    lobby, host = table.lobby, table.host
    assert host is not None
    waits = say("invite-waits", time=duration(say, lobby_seconds(table)))
    text = paragraphs(
        lobby_text(say, lobby, names, {host: say("role-host")}, table.options, is_open=True),
        [say("invite-link-full" if lobby.is_full else "invite-link"), link, waits],
        _hint(say, table, reader, names[host]),
    )
    stand, share = stand_button(say, table.id), _share_button(say, link)
    arranging = _arranging(say, table, names, host) if reader == host else ()
    last = (share, start_button(say, table.id)) if may_start(table, reader) else (share,)
    return Screen(text, (*arranging, (stand,), last))


def guests_lobby(say: Say, table: TableView, names: Mapping[int, str]) -> Screen:
    """A group's, for someone who cannot see the group."""
    roles = dict.fromkeys(table.guests, say("role-guest"))
    seats = lobby_text(say, table.lobby, names, roles, table.options, is_open=True)
    return Screen(paragraphs(seats, say("invite-hint-visitor")), ((stand_button(say, table.id),),))


def guest_link(say: Say, link: str) -> Screen:
    return Screen(paragraphs(say("guest-link"), link), ((_share_button(say, link),),))


def no_seat(say: Say, why: str) -> Screen:
    play = Button(say.plain("button-play-now"), buttons.PlayNow().data, style="primary")
    return Screen(paragraphs(why, say("link-instead")), ((play,), (invite_button(say),)))


def no_guests(say: Say, why: str, bot: str) -> Screen:
    """In a group, where /invite has found no lobby to bring anyone to."""
    return Screen(paragraphs(why, say("guests-instead")), ((invite_button(say, bot),),))


def _hint(say: Say, table: TableView, reader: int, host: str) -> str:
    if table.lobby.awaited:
        return kept_hint(say, table.options)
    if reader != table.host:
        return say("invite-hint-rematch" if table.rematch_of else "invite-hint-guest", name=host)
    has_sides = not table.lobby.individual and len(table.seated) > 1
    partner = say("invite-hint-partner", mark=PARTNER_MARK) if has_sides else ""
    return paragraphs([say("invite-hint-host"), partner])


def _arranging(say: Say, table: TableView, names: Mapping[int, str], host: int) -> tuple[Row, ...]:
    lobby, mode = table.lobby, mode_button(say, table.id, table.lobby)
    # Not in the order of their seats, which a tap changes.
    guests = sorted(set(lobby.seated) - {host})
    remove = Button(say.plain("button-remove-guest"), KickWhom(table.id).data)
    last = (mode, remove) if guests else (mode,)
    if lobby.individual:
        return tuple(filter(None, (computer_buttons(say, table.id, lobby), last)))
    labels = {one: names[one] for one in guests}
    labels |= {0: COMPUTER} if guests and lobby.computers else {}
    chosen = partner_of(lobby, host) or 0
    partners = [
        choice(f"{PARTNER_MARK} {label}", Partner(table.id, one).data, chosen=one == chosen)
        for one, label in labels.items()
    ]
    return (*rows_of_names(partners), last)


def _share_button(say: Say, link: str) -> Button:
    """Telegram's own page for it, which needs no inline mode."""
    query = urlencode({"url": link, "text": say.plain("invite-message")}, quote_via=quote)
    return Button(say.plain("button-share"), url=f"https://t.me/share/url?{query}", style="primary")
