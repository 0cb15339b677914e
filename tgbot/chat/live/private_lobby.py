"""A lobby in the private chats of those who have no group to see it in."""

from tgbot.chat.screens.invitation import guests_lobby, hosted_lobby, no_seat
from tgbot.chat.screens.lobby import rematch_notice
from tgbot.chat.screens.screen import Screen, headed
from tgbot.features.invitations import link_to
from tgbot.tables.naming import Roster, full_table_name, names_at
from tgbot.tables.view import Ending, TableView


def lobby_readers(table: TableView) -> list[int]:
    return [one for one in table.seated if one in table.guests] if table.is_lobby else []


def guest_screen(table: TableView, people: Roster, reader: int, bot: str) -> Screen | None:
    """From their invitation to the deal. None for what any player would be shown."""
    say = people[reader].say
    if reader in lobby_readers(table):
        names, link = names_at(table, people, say, titled=True), link_to(table, bot)
        if link and table.traits.has_host:
            lobby = hosted_lobby(say, table, names, reader, link)
        else:
            lobby = guests_lobby(say, table, names)
        return headed(full_table_name(table, people, say), lobby)
    if table.traits.has_host and table.ending is Ending.EXPIRED and reader in table.everyone:
        return no_seat(say, say("invite-expired"))
    if table.has_dealt_in(reader) or reader in table.stage.seated or not _was_guest(table, reader):
        return None
    if reader in table.barred:
        return Screen(say("guest-removed"))
    if table.group or not table.rematch_of:
        return Screen(say("guest-left"))
    if table.ending or not table.is_lobby:
        return None
    return rematch_notice(say, table, reader)


def has_news_for(reader: int, table: TableView, seen: TableView, *, is_watching: bool) -> bool:
    """Worth a sound: the deal, and for a host who is elsewhere, whatever lets them start it."""
    if reader in lobby_readers(seen) and not table.is_lobby:
        return True
    if reader != table.host or is_watching:
        return False
    if reader != seen.host or not set(table.seated) <= set(seen.seated):
        return True
    return bool(seen.lobby.awaited) and not table.lobby.awaited


def _was_guest(table: TableView, reader: int) -> bool:
    # One who has been forgotten is off the list, and only a rematch has other readers with no seat.
    return reader in table.guests or not (table.rematch_of or reader in table.everyone)
