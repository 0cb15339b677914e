"""One player's private message."""

from typing import TYPE_CHECKING

from core.players import Presence
from tgbot.chat.delivery.keeper import KeptMessage
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.screen import Screen
from tgbot.chat.table.bell import Bell, turn_of
from tgbot.chat.table.screens import chooser
from tgbot.chat.table.screens.chooser import Riders
from tgbot.chat.table.screens.private_lobby import guest_screen, has_news_for, lobby_readers
from tgbot.chat.table.shared import MOVED, new_races
from tgbot.features.talk import remarks_for
from tgbot.tables.clocks import racers
from tgbot.tables.commands.upkeep import CutOff
from tgbot.tables.view import Ending, TableView

if TYPE_CHECKING:
    from tgbot.chat.table.display import Display


class Hand(KeptMessage):
    def __init__(self, display: "Display", person: int) -> None:
        super().__init__(display, Address(person))
        self.bell = Bell(display, person, lambda: display.post(self, self.need(), Need.NUDGE))
        self._display = display
        self._person = person
        self._rendered = self._seen = display.table
        # Those that it last showed.
        self._riders = Riders(None)
        self._offers_phrases = False
        # The newest other message in the chat, and the turn for which the hand stays above it.
        self._buried_by = 0
        self._buried_for: int | None = None
        self._is_asked_for = self._is_in_line = False

    def send_again(self, *, in_line: bool = False) -> None:
        """Hands that are sent `in_line` keep their order, however urgent each one is."""
        self.to_bottom = self._is_asked_for = True
        self._is_in_line = in_line
        self._display.attention.doubt(self._person)
        self._display.post(self, Need.REPLY if in_line else self.need(), Need.REPLY)

    def bury(self, message_id: int, *, is_asked_for: bool) -> None:
        """Note a message below the hand, which comes back only when there is something to do."""
        if self.sent is None or message_id <= self.sent.id or (self.to_bottom and self._is_in_line):
            return
        self._buried_by, turn = message_id, self._turn(self._display.table)
        if turn is not None and not is_asked_for and self.bell.keeps_the_bottom:
            self._buried_for = None
            self._display.post(self, self.need())
        else:
            self._buried_for = turn
            self.bell.let_them_read()

    def tapped(self, message: MessageRef) -> None:
        self._display.attention.doubt(self._person)
        self._offers_phrases = False
        if self.sent and self.is_stray(message):
            self._display.discard(message, MOVED)
            if message.id > self.sent.id:
                self.send_again()

    def offer_phrases(self, *, is_open: bool) -> None:
        self._offers_phrases = is_open
        self._riders = self._riders._replace(offers_phrases=is_open)
        self.hurry()

    def hurry(self) -> None:
        self._display.post(self, self.need(), Need.REPLY)

    def need(self) -> Need:
        table, seen = self._display.table, self._seen
        if self._turn(table) is not None:
            return Need.TURN
        if any(self._person in racers(table.match, seat) for seat in new_races(table, seen)):
            return Need.RACE
        if table.ending or self.sent is None or self.to_bottom or table.round != seen.round:
            return Need.NEWS
        if table.is_lobby or self._presence(table) is not self._presence(seen):
            return Need.REPLY
        if self.bell.untold or _standstill(table) != _standstill(seen):
            return Need.NEWS
        is_wrong = self._turn(seen) is not None or _top(table) != _top(seen)
        return Need.HAND if is_wrong else Need.DETAIL

    def render(self) -> Screen | None:
        display, table = self._display, self._display.table
        person = display.people[self._person]
        # Someone who has been erased has no name, but their hand still needs its last edit.
        is_shown = person.is_reachable or (self.sent is not None and not person.stored.name)
        if not is_shown or (self.sent is None and self._is_moot()):
            return None
        if not self._is_asked_for and display.leaves_alone(self._person):
            return None
        self._rendered = table
        self.to_bottom |= person.is_reachable and self._must_be_noticed()
        riders = Riders(self.bell.seconds_left(), remarks_for(table, person), self._offers_phrases)
        may_stay = self.sent and not self.to_bottom and self._turn(table) == self._turn(self._seen)
        if may_stay and riders != self._riders and self._screen(self._riders) == self.shown:
            return self.shown
        self._riders = riders
        return self._screen(riders)

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        self.bell.rang(self._rendered)
        if old:
            self._display.discard(old, MOVED)
        if self.sent:
            # It may bury their hand at another table. Of several, a live one on turn ends up last.
            is_the_answer = self._is_asked_for and not self._is_in_line
            self._display.delivery.appeared(self.address, self.sent.id, is_asked_for=is_the_answer)
        self._is_asked_for &= self.to_bottom
        self._is_in_line &= self.to_bottom

    def delivered(self) -> None:
        self._seen = self._rendered
        self._display.was_shown(self._person, self._seen)
        self.bell.shown(self._seen)

    def cut_off(self, seconds: float) -> None:
        self._display.running.tell_soon(CutOff(self._person, seconds))

    def _screen(self, riders: Riders) -> Screen:
        display, table, reader = self._display, self._rendered, self._person
        people, links = display.people, display.app_links
        if lobby := guest_screen(
            table, people, reader, links.bot_name, display.set_up_pages[reader]
        ):
            return lobby
        app = links.to_table(people[reader].say, table.id)
        return chooser.private_screen(table, people, reader, riders, rings=self.bell.rings, app=app)

    def _must_be_noticed(self) -> bool:
        """Whether there is something that an edit would hide, so a new message must bring it."""
        table, seen, bell = self._display.table, self._seen, self.bell
        if bell.is_due or has_news_for(self._person, table, seen, is_watching=bell.is_watching):
            return True
        is_buried = self.sent is not None and self._buried_by > self.sent.id
        if not is_buried or table.is_slow or self._person not in table.attending or bell.waits:
            return False
        is_another_turn = self._turn(table) not in (None, self._buried_for)
        has_just_finished = table.ending is Ending.FINISHED and not seen.ending
        return is_another_turn or has_just_finished or bool(new_races(table, seen))

    def _is_moot(self) -> bool:
        """Whether a first message would be pointless, as for a rematch that they have answered."""
        table = self._display.table
        if self._is_asked_for or self.bell.untold:
            return False
        if table.is_lobby:
            readers = (*table.lobby.awaited, *lobby_readers(table))
            return bool(table.ending) or self._person not in readers
        return self._person not in table.everyone or self.bell.waits

    def _turn(self, table: TableView) -> int | None:
        return turn_of(self._person, table)

    def _presence(self, table: TableView) -> Presence | None:
        player = table.player(self._person)
        return player.presence if player else None


def _standstill(table: TableView) -> object:
    return table.is_paused, table.is_group_lost


def _top(table: TableView) -> object:
    return None if table.is_lobby else (table.match.public.top, table.match.public.colour)
