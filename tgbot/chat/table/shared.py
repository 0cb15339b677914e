"""The message that everyone sees: the lobby, then each round's table, then the result."""

from typing import TYPE_CHECKING, Final, Literal

from core.progress.shop import DEFAULT_THEME
from tgbot.chat.delivery.keeper import KeptMessage
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.screen import Screen
from tgbot.chat.table.screens import chooser
from tgbot.chat.table.screens.group import picture_screen
from tgbot.chat.table.screens.scene import scene_of, table_language
from tgbot.tables.view import Ending, TableView

if TYPE_CHECKING:
    from tgbot.chat.table.display import Display


# What becomes of a replaced message. A number leaves it as that round's record.
Disposal = Literal["deleted", "moved"] | int
DELETED: Final = "deleted"
MOVED: Final = "moved"
# Each page is a message of its own. A round's page is its number, and the lobby's is 0.
LAST_PAGE = -1
# This many messages below the table bury it.
BURYING_TALK = 8


class TableMessage(KeptMessage):
    def __init__(self, display: "Display") -> None:
        super().__init__(display, Address(*display.table.home))
        # Other kinds of table have no shared message, only their players' hands.
        self.is_anywhere = display.table.traits.is_shown_in_group or display.table.traits.is_alone
        self.page = 0
        self._display = display
        self._rendered = self._seen = display.table
        self._talk = 0

    def recall(self, sent: MessageRef, page: int) -> None:
        if sent.chat_id == self.address.chat_id:
            self.sent, self.page = sent, page

    def follow(self, before: TableView) -> None:
        table = self._display.table
        if table.group and table.group != before.group:
            self.move_to(Address(*table.group))
        if before.is_group_lost and not table.is_group_lost:
            self.to_bottom = True
        if self.sent and _is_left_to_the_hand(table):
            self._display.discard(self.sent, DELETED)
            self.sent = None

    def send_again(self) -> None:
        self.to_bottom = True
        self._display.post(self, Need.REPLY)

    def count_talk(self) -> None:
        self._talk += 1
        if self._talk == BURYING_TALK:
            self.to_bottom = True
            self._display.post(self, self.need())

    def tapped(self, message: MessageRef) -> None:
        if self.is_stray(message):
            self._display.discard(message, DELETED)

    def need(self) -> Need:
        table = self._display.table
        if table.is_lobby:
            return Need.OPENING if self.sent is None else Need.REPLY
        if self.sent is None or self.page != _page(table):
            # A solo match's picture is as urgent as the hand, so that it lands above the hand.
            return Need.TURN if _is_a_picture_alone(table) else Need.NEW_PAGE
        return Need.ALERT if new_races(table, self._seen) else Need.TABLE

    def render(self) -> Screen | None:
        display = self._display
        table = self._rendered = display.table
        is_lost = table.ending is Ending.CHAT_LOST or table.is_group_lost
        if is_lost or not self.is_anywhere or _is_left_to_the_hand(table):
            return None
        if (
            self.address.is_private
            and not self.to_bottom
            and display.leaves_alone(self.address.chat_id)
        ):
            return None
        self.to_bottom |= self.page != _page(table)
        if self.to_bottom or self.sent is None:
            self._talk = 0
        say = table_language(table)
        if _is_a_picture_alone(table):
            return picture_screen(scene_of(table, display.people, say, None))
        bot, page = display.app_links.bot_name, display.set_up_pages[self.address.chat_id]
        screen = chooser.shared_screen(table, display.people, say, bot, page)
        return display.app_links.on_table(screen, say, table.id)

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        old_page, self.page = self.page, _page(self._rendered)
        is_a_record = old_page != self.page and self._rendered.group is not None
        if old:
            self._display.discard(old, old_page if is_a_record else DELETED, old_screen)

    def delivered(self) -> None:
        table = self._seen = self._rendered
        # Guests are not in the group, and have a lobby of their own to see it in.
        for member in set(table.seated) - table.guests if table.notice else ():
            self._display.was_shown(member, table)


def new_races(table: TableView, seen: TableView) -> set[int]:
    """The seats that are exposed, and were not when the screen was last delivered."""
    exposed, before = (() if one.is_lobby else one.match.public.exposed for one in (table, seen))
    return set(exposed).difference(before)


def _is_left_to_the_hand(table: TableView) -> bool:
    is_past_its_lobby = not table.is_lobby or table.ending is Ending.EXPIRED
    return table.traits.is_alone and is_past_its_lobby and not _is_a_picture_alone(table)


def _is_a_picture_alone(table: TableView) -> bool:
    return table.traits.is_alone and not table.is_lobby and table.theme != DEFAULT_THEME


def _page(table: TableView) -> int:
    if _is_a_picture_alone(table):
        return 1
    return LAST_PAGE if table.ending and not table.is_lobby else table.round
