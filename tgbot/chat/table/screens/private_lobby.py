"""A lobby in the private chats of those who have no group to see it in."""

from collections.abc import Mapping
from urllib.parse import quote, urlencode

from core.lobby import partner_of
from tgbot.chat import buttons
from tgbot.chat.buttons import FindRivals, KickWhom, Partner, invite_button
from tgbot.chat.screen import Button, Row, Screen, choice, filled, headed, paragraphs, rows_of
from tgbot.chat.table.screens.lobby import (
    computer_buttons,
    kept_hint,
    lobby_text,
    mode_button,
    rematch_notice,
    stand_button,
    start_button,
)
from tgbot.chat.table.screens.set_up import CLOSED, set_up_button, set_up_rows
from tgbot.features.invitations import link_to
from tgbot.features.wording import duration
from tgbot.locales import Say
from tgbot.locales.names import COMPUTER
from tgbot.tables.clocks import lobby_seconds
from tgbot.tables.commands.arranging import may_start
from tgbot.tables.naming import Roster, full_table_name, names_at
from tgbot.tables.view import Ending, TableView

PARTNER_MARK = "🤝"


def lobby_readers(table: TableView) -> list[int]:
    return [one for one in table.seated if one in table.guests] if table.is_lobby else []


def guest_screen(
    table: TableView, people: Roster, reader: int, bot: str, page: str = CLOSED
) -> Screen | None:
    """A guest's screen from their invitation to the deal. None if any player's screen will do."""
    say = people[reader].say
    if reader in lobby_readers(table):
        screen: Screen | None = _lobby(say, table, people, reader, bot, page)
    else:
        screen = _without_a_seat(say, table, reader)
    return screen and headed(full_table_name(table, people, say), screen)


def has_news_for(reader: int, table: TableView, seen: TableView, *, is_watching: bool) -> bool:
    """Whether to notify: of the deal, or an absent host of whatever lets them start."""
    if reader in lobby_readers(seen) and not table.is_lobby:
        return True
    if reader != table.host or is_watching:
        return False
    if reader != seen.host or not set(table.seated) <= set(seen.seated):
        return True
    return bool(seen.lobby.awaited) and not table.lobby.awaited


def no_seat(say: Say, why: str) -> Screen:
    play = buttons.play_now_button(say)
    return Screen(paragraphs(why, say("link-instead")), ((play,), (invite_button(say),)))


def share_button(say: Say, link: str) -> Button:
    """It opens Telegram's own page for sharing a link, which needs no inline mode."""
    query = urlencode({"url": link, "text": say.plain("invite-message")}, quote_via=quote)
    return Button(say.plain("button-share"), url=f"https://t.me/share/url?{query}", style="primary")


def _lobby(say: Say, table: TableView, people: Roster, reader: int, bot: str, page: str) -> Screen:
    names, link = names_at(table, people, say, titled=True), link_to(table, bot)
    if link and table.traits.has_host:
        return _hosted_lobby(say, table, names, reader, link, page)
    text = paragraphs(lobby_text(say, table, names), say("invite-hint-visitor"))
    return Screen(text, ((stand_button(say, table.id),),))


def _without_a_seat(say: Say, table: TableView, reader: int) -> Screen | None:
    if table.traits.has_host and table.ending is Ending.EXPIRED and reader in table.everyone:
        return no_seat(say, say("invite-expired"))
    if reader in table.barred:
        return Screen(say("guest-removed"))
    if table.has_dealt_in(reader) or reader in table.stage.seated or not _was_guest(table, reader):
        return None
    if table.group or not table.rematch_of:
        return Screen(say("guest-left"))
    if table.ending or not table.is_lobby:
        return None
    return rematch_notice(say, table, reader)


def _was_guest(table: TableView, reader: int) -> bool:
    # Someone erased is no longer among the guests. Outside a rematch, though, any reader with no
    # seat must have been one.
    return reader in table.guests or not (table.rematch_of or reader in table.everyone)


def _hosted_lobby(
    say: Say, table: TableView, names: Mapping[int, str], reader: int, link: str, page: str
) -> Screen:
    """Rows that come and go with the guests are at the top, so an arrival moves no button."""
    lobby, host = table.lobby, table.host
    assert host is not None
    waits = say("invite-waits", time=duration(say, lobby_seconds(table)))
    text = paragraphs(
        lobby_text(say, table, names, host),
        [say("invite-link-full" if lobby.is_full else "invite-link"), link, waits],
        _hint(say, table, reader, names[host]),
    )
    stand, share = stand_button(say, table.id), share_button(say, link)
    last = (share, start_button(say, table.id)) if may_start(table, reader) else (share,)
    find = Button(say.plain("button-find-rivals"), FindRivals(table.id).data)
    rivals = [(find,)] if _may_find_rivals(table, reader) else []
    if reader != host:
        return Screen(text, (*rivals, (stand,), last))
    arranging = *set_up_rows(say, table, page), *rivals, *_arranging(say, table, names, host)
    return Screen(text, (*arranging, (set_up_button(say, table.id), stand), last))


def _may_find_rivals(table: TableView, reader: int) -> bool:
    return len(table.seated) == 2 and not table.lobby.awaited and may_start(table, reader)


def _hint(say: Say, table: TableView, reader: int, host: str) -> str:
    if table.lobby.awaited:
        return kept_hint(say, table)
    if reader != table.host:
        return say("invite-hint-rematch" if table.rematch_of else "invite-hint-guest", name=host)
    has_sides = not table.lobby.individual and len(table.seated) > 1
    partner = say("invite-hint-partner", mark=PARTNER_MARK) if has_sides else ""
    rivals = say("invite-hint-rivals") if _may_find_rivals(table, reader) else ""
    return paragraphs([say("invite-hint-host"), partner, rivals])


def _arranging(say: Say, table: TableView, names: Mapping[int, str], host: int) -> tuple[Row, ...]:
    lobby, mode = table.lobby, mode_button(say, table)
    # By id, since choosing a partner changes the order of their seats.
    guests = sorted(set(lobby.seated) - {host})
    remove = Button(say.plain("button-remove-guest"), KickWhom(table.id).data)
    last = (mode, remove) if guests else (mode,)
    if lobby.individual:
        return filled(computer_buttons(table), last)
    labels = {one: names[one] for one in guests}
    labels |= {0: COMPUTER} if guests and lobby.computers else {}
    chosen = partner_of(lobby, host) or 0
    partners = [
        choice(f"{PARTNER_MARK} {label}", Partner(table.id, one).data, chosen=one == chosen)
        for one, label in labels.items()
    ]
    return (*rows_of(2, partners), last)
