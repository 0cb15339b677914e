"""One player's private message."""

from core.match import Presence
from tgbot.delivery.errand import Urgency
from tgbot.delivery.live import LiveMessage
from tgbot.delivery.wire import Sent
from tgbot.place import Place
from tgbot.screens.screen import Screen
from tgbot.tables import scenes
from tgbot.tables.board import shows_new_race
from tgbot.tables.owner import MOVED, Owner
from tgbot.tables.table import Ending, Table


class Hand(LiveMessage):
    def __init__(self, owner: Owner, person: int) -> None:
        super().__init__(owner.house.wire, Place(person))
        self._owner = owner
        self._person = person
        self._rendered = self._seen = owner.table
        # The newest other message in the chat.
        self._buried_by = 0

    def send_again(self) -> None:
        self.to_bottom = True
        self._owner.post(self, min(self.urgency(), Urgency.REPLY))

    def bury(self, message_id: int) -> None:
        """It comes back up when there is something to do, and leaves people to read until then."""
        self._buried_by = max(self._buried_by, message_id)
        self._owner.post(self, self.urgency())

    def tapped(self, message: Sent) -> None:
        if self.sent and self.is_stray(message):
            self._owner.discard(message, MOVED)
            if message.id > self.sent.id:
                self.send_again()

    def hurry(self) -> None:
        self._owner.post(self, min(self.urgency(), Urgency.REPLY))

    def urgency(self) -> Urgency:
        table, seen = self._owner.table, self._seen
        if self._must_act(table):
            return Urgency.TURN
        if table.ending or self.sent is None or self.to_bottom or table.round != seen.round:
            return Urgency.NEWS
        if self._presence(table) is not self._presence(seen):
            return Urgency.REPLY
        if shows_new_race(table, seen):
            return Urgency.RACE
        return Urgency.OWN_MOVE if self._must_act(seen) else Urgency.HAND

    def render(self) -> Screen | None:
        owner = self._owner
        table, seen = owner.table, self._seen
        if not owner.people[self._person].is_reachable:
            return None
        self._rendered = table
        if self._presence(table) is not Presence.LEFT:
            is_buried = self.sent is not None and self._buried_by > self.sent.id
            self.to_bottom |= is_buried and (
                self._must_act(table)
                or table.ending is Ending.FINISHED
                or shows_new_race(table, seen)
            )
            # An edit would make no sound, and the group cannot be told.
            self.to_bottom |= table.ending is Ending.CHAT_LOST and not seen.ending
        return scenes.private_screen(table, owner.people, self._person, owner.house.settings)

    def replaced(self, old: Sent | None, old_screen: Screen | None) -> None:
        if old:
            self._owner.discard(old, MOVED)
        self._owner.save_soon()

    def delivered(self) -> None:
        self._seen = self._rendered
        if self._must_act(self._seen):
            self._owner.hand_delivered(self._person, self._seen.match.game.step)

    def finished(self) -> None:
        self._owner.done(self)

    def _must_act(self, table: Table) -> bool:
        return table.person_on_turn == self._person

    def _presence(self, table: Table) -> Presence | None:
        player = None if table.is_lobby else table.match.player(self._person)
        return player.presence if player else None
