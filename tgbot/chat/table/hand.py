"""One player's private message."""

import asyncio
import time
from typing import TYPE_CHECKING

from core.cards import WILD_FOUR
from core.players import Presence
from tgbot.chat.delivery.keeper import KeptMessage
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.screen import Screen
from tgbot.chat.table.screens import chooser
from tgbot.chat.table.screens.private_lobby import guest_screen, has_news_for, lobby_readers
from tgbot.chat.table.shared import MOVED, new_races
from tgbot.tables.clocks import racers
from tgbot.tables.commands.upkeep import CutOff
from tgbot.tables.view import Ending, TableView

if TYPE_CHECKING:
    from tgbot.chat.table.display import Display


# Edits make no sound, so a turn is also sent as a new message. Someone who tapped this recently
# is probably watching, and is given a moment first.
WATCHING_SECONDS = 60.0
PATIENCE_SECONDS = 8.0


class Hand(KeptMessage):
    def __init__(self, display: "Display", person: int) -> None:
        super().__init__(display, Address(person))
        self._display = display
        self._person = person
        self._rendered = self._seen = display.table
        # The newest other message in the chat.
        self._buried_by = 0
        self._patience: asyncio.TimerHandle | None = None
        # These three are steps of the game: the turn that should ring (be sent as a new message),
        # the turn that last rang, and the turn to which they came back from being away.
        self._ring_at: int | None = None
        self._rung_at: int | None = None
        self._back_at: int | None = None
        # Whether they have asked for it in the chat, which is answered even with the Mini App open.
        self._is_asked_for = False

    def recall(self, sent: MessageRef) -> None:
        self.sent = sent
        if not self._display.table.traits.has_clocks or self._display.table.is_slow:
            # These turns can wait for days, and must not ring again at every restart.
            self._rung_at = self._turn(self._display.table)

    def follow(self, before: TableView) -> None:
        table, turn = self._display.table, self._turn(self._display.table)
        if before.is_away(self._person):
            self._back_at = turn
        if table.is_slow:
            self._follow_slowly(before, turn)
            return
        if turn == self._turn(before):
            return
        if self._patience:
            self._patience.cancel()
            self._patience = None
        if turn is not None and (_faces_four(table) or not self._is_watching()):
            self._ring_at = turn

    def _follow_slowly(self, before: TableView, turn: int | None) -> None:
        """At a slow table a turn rings when it starts and at its reminder, but not after a draw."""
        table = self._display.table
        is_restored = before.version == table.version
        is_reminder = table.reminded_at != before.reminded_at
        if turn is None:
            return
        if is_restored or is_reminder or self._turn(before) is None:
            self._ring_at, self._rung_at = turn, None
        elif turn != self._turn(before):
            self._rung_at = turn

    def send_again(self) -> None:
        self.to_bottom = True
        self.hurry()

    def bury(self, message_id: int) -> None:
        """Note a message below the hand, which is sent anew only when there is something to do."""
        self._buried_by = max(self._buried_by, message_id)
        self._display.post(self, self.need())

    def tapped(self, message: MessageRef) -> None:
        if self.sent and self.is_stray(message):
            self._display.discard(message, MOVED)
            if message.id > self.sent.id:
                self.send_again()

    def hurry(self) -> None:
        self._is_asked_for = True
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
        if (table.is_paused, table.is_group_lost) != (seen.is_paused, seen.is_group_lost):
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
        if display.leaves_alone(self._person) and not self._is_asked_for:
            return None
        self._rendered, turn = table, self._turn(table)
        rings = turn is not None and turn == self._ring_at
        self.to_bottom |= (rings and turn != self._rung_at) or self._must_be_noticed()
        has_come_back = turn is not None and turn == self._back_at
        as_guest = guest_screen(table, display.people, self._person, display.app_links.bot_name)
        screen = as_guest or chooser.private_screen(
            table,
            display.people,
            self._person,
            display.delivery.runtime.timing,
            rings=rings,
            has_come_back=has_come_back,
        )
        return display.app_links.on_hand(screen, person.say, table.id)

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        self._rung_at = self._turn(self._rendered)
        if old:
            self._display.discard(old, MOVED)
        if self.sent and self._display.table.is_slow:
            # It may bury their hand at another table.
            self._display.delivery.appeared(self.address, self.sent.id)

    def delivered(self) -> None:
        self._seen, turn = self._rendered, self._turn(self._rendered)
        self._is_asked_for = False
        self._display.hand_delivered(self._person, self._seen)
        if turn not in (None, self._rung_at) and turn == self._turn(self._display.table):
            loop = asyncio.get_running_loop()
            self._patience = self._patience or loop.call_later(PATIENCE_SECONDS, self._ring, turn)

    def cut_off(self, seconds: float) -> None:
        self._display.running.tell_soon(CutOff(self._person, seconds))

    def _ring(self, turn: int | None) -> None:
        self._ring_at = turn
        self._display.post(self, Need.NUDGE)

    def _must_be_noticed(self) -> bool:
        """Whether there is news that an edit would hide, so that a new message must bring it."""
        table, seen = self._display.table, self._seen
        if self._presence(table) is Presence.LEFT:
            return False
        if has_news_for(self._person, table, seen, is_watching=self._is_watching()):
            return True
        if self.sent is not None and self._buried_by > self.sent.id and not table.is_slow:
            is_over = table.ending is Ending.FINISHED
            if is_over or self._turn(table) is not None or new_races(table, seen):
                return True
        was_lost, is_lost = (
            one.is_group_lost or one.ending is Ending.CHAT_LOST for one in (seen, table)
        )
        return is_lost and not was_lost

    def _is_moot(self) -> bool:
        """Whether a first message would be pointless, as for a rematch that they have answered."""
        table = self._display.table
        if table.is_lobby:
            return table.ending is not Ending.CHAT_LOST and (
                bool(table.ending)
                or self._person not in (*table.lobby.awaited, *lobby_readers(table))
            )
        return self._person not in table.everyone

    def _is_watching(self) -> bool:
        return time.monotonic() - self._display.people[self._person].last_active < WATCHING_SECONDS

    def _turn(self, table: TableView) -> int | None:
        """The game's step, if the move is theirs."""
        return table.match.public.step if table.person_on_turn == self._person else None

    def _presence(self, table: TableView) -> Presence | None:
        player = None if table.is_lobby else table.match.player(self._person)
        return player.presence if player else None


def _faces_four(table: TableView) -> bool:
    return bool(table.match.public.debt) and table.match.public.top is WILD_FOUR


def _top(table: TableView) -> object:
    return None if table.is_lobby else (table.match.public.top, table.match.public.colour)
