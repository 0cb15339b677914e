"""The message that everyone sees: the lobby, then each round's table, then the result."""

from tgbot.delivery.errand import Urgency
from tgbot.delivery.live import LiveMessage
from tgbot.delivery.wire import Sent
from tgbot.screens.screen import Screen
from tgbot.tables import scenes
from tgbot.tables.owner import DELETED, Owner
from tgbot.tables.table import Ending, Table

# Each page is a message of its own. A round's page is its number, and the lobby's is 0.
LAST_PAGE = -1
# This many messages below the table bury it.
BURYING_TALK = 8


class Board(LiveMessage):
    def __init__(self, owner: Owner) -> None:
        super().__init__(owner.house.wire, owner.table.place)
        self.page = 0
        self._owner = owner
        self._rendered = self._seen = owner.table
        self._talk = 0

    def recall(self, sent: Sent, page: int) -> None:
        if sent.chat_id == self.place.chat_id:
            self.sent, self.page = sent, page

    def follow(self, before: Table) -> None:
        table = self._owner.table
        if table.place != before.place:
            self.move_to(table.place)
        if self.sent and table.place.is_private and not table.is_lobby:
            self._owner.discard(self.sent, DELETED)
            self.sent = None

    def send_again(self) -> None:
        self.to_bottom = True
        self._owner.post(self, Urgency.REPLY)

    def hear_talk(self) -> None:
        self._talk += 1
        if self._talk == BURYING_TALK:
            self.to_bottom = True
            self._owner.post(self, self.urgency())

    def tapped(self, message: Sent) -> None:
        if self.is_stray(message):
            self._owner.discard(message, DELETED)

    def urgency(self) -> Urgency:
        table = self._owner.table
        if table.is_lobby:
            return Urgency.OPENING if self.sent is None else Urgency.REPLY
        if self.sent is None or self.page != _page(table):
            return Urgency.NEW_PAGE
        return Urgency.RACE if shows_new_race(table, self._seen) else Urgency.TABLE

    def render(self) -> Screen | None:
        owner = self._owner
        table = self._rendered = owner.table
        if table.ending is Ending.CHAT_LOST or (table.place.is_private and not table.is_lobby):
            return None
        self.to_bottom |= self.page != _page(table)
        if self.to_bottom or self.sent is None:
            self._talk = 0
        say = scenes.table_language(table)
        return scenes.shared_screen(table, owner.people, say, owner.house.bot_name)

    def replaced(self, old: Sent | None, old_screen: Screen | None) -> None:
        old_page, self.page = self.page, _page(self._rendered)
        if old:
            self._owner.discard(old, DELETED if old_page == self.page else old_page, old_screen)
        self._owner.save_soon()

    def delivered(self) -> None:
        self._seen = self._rendered

    def finished(self) -> None:
        self._owner.done(self)


def shows_new_race(table: Table, seen: Table) -> bool:
    """Whether someone is exposed who was not when the screen was last delivered."""
    exposed = () if table.is_lobby else table.match.game.exposed
    return bool(exposed) and (seen.is_lobby or not set(exposed) <= set(seen.match.game.exposed))


def _page(table: Table) -> int:
    return LAST_PAGE if table.ending and not table.is_lobby else table.round
