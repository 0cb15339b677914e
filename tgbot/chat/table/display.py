"""The keeper of one table's messages: its shared one, its hands and its questions."""

from collections import defaultdict
from typing import TYPE_CHECKING

from pydantic import BaseModel
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.in_play import open_tables
from tgbot.chat.delivery.keeper import Keeper, moved_screen, recalled
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address, Outgoing
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.screen import Screen
from tgbot.chat.table.bell import Told
from tgbot.chat.table.hand import Hand
from tgbot.chat.table.questions import Questions
from tgbot.chat.table.screens import chooser
from tgbot.chat.table.screens.private_lobby import lobby_readers
from tgbot.chat.table.screens.questions import Asked
from tgbot.chat.table.screens.scene import table_language
from tgbot.chat.table.screens.set_up import CLOSED
from tgbot.chat.table.shared import DELETED, MOVED, Disposal, TableMessage
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.upkeep import Shown
from tgbot.tables.view import TableView

if TYPE_CHECKING:
    from tgbot.chat.table.displays import Displays


class SharedPage(BaseModel):
    message: MessageRef
    page: int


class Messages(BaseModel):
    # The table's shared message. Stored rows have it under this name.
    board: SharedPage | None = None
    hands: list[MessageRef] = []
    told: dict[int, Told] = {}
    leftovers: list[tuple[MessageRef, Disposal]] = []
    questions: list[tuple[Address, Asked, MessageRef]] = []


class Display(Keeper):
    def __init__(
        self, running: TableHandle, shown: TableView, record: str, displays: "Displays"
    ) -> None:
        super().__init__(displays.delivery, record)
        self.running, self.table, self.people = running, shown, running.people
        self.app_links, self.attention = displays.app_links, displays.attention
        self.shared = TableMessage(self)
        self.hands: dict[int, Hand] = {}
        self.questions = Questions(self)
        # By chat: the page of the lobby's Set up that is open there.
        self.set_up_pages: defaultdict[int, str] = defaultdict(lambda: CLOSED)
        self._displays = displays
        # Old messages that still wait for their last edit, or their deletion.
        self._leftovers: dict[MessageRef, Disposal] = {}
        # Those whose chat has fallen behind while they look at the Mini App.
        self._behind: set[int] = set()
        # Those who played to the end in the Mini App and moved on. Their chat is never told.
        self._finished: set[int] = set()
        self._recall(recalled(Messages, record, f"Table {shown.id}"))

    def show(self, table: TableView) -> None:
        before, self.table = self.table, table
        for person in self._readers():
            self._hand(person)
        self.shared.follow(before)
        for hand in self.hands.values():
            hand.bell.follow(before)
        self.refresh()

    def refresh(self) -> None:
        """Mark every screen stale. Those that have not changed cost no call."""
        self.questions.follow(self.table)
        if self.shared.is_anywhere:
            self.post(self.shared, self.shared.need())
        for person, hand in self.hands.items():
            if not self.leaves_alone(person):
                self.post(hand, hand.need())
        self._close_if_done()

    def leaves_alone(self, person: int) -> bool:
        """Whether the Mini App makes their chat needless for now. It is updated afterwards."""
        table, hand = self.running.state, self.hands.get(person)
        if hand and hand.bell.has_unseen_news:
            return False
        if person in self._finished and person not in table.seated:
            return True
        if not self.attention.covers(table, person):
            return False
        if person not in self._behind:
            self._behind.add(person)
            self.attention.at_next_change(person, self._looked_elsewhere)
        if hand:
            hand.bell.await_touch()
        return True

    def matches_of(self, person: int) -> list[TableView]:
        return self._displays.matches_of(person)

    def done(self, outgoing: Outgoing) -> None:
        super().done(outgoing)
        # A deletion is too frequent to be worth a save, and harmless to repeat after a restart.
        key = outgoing.key
        if isinstance(key, MessageRef) and isinstance(self._leftovers.pop(key, None), int):
            self.save_soon()
        self._close_if_done()

    def discard(self, sent: MessageRef, disposal: Disposal, shown: Screen | None = None) -> None:
        """Delete a replaced message, or leave it as a round's record. `shown` is what it holds."""
        shared, reader = self.shared.address, self.people.get(sent.chat_id)
        address = shared if sent.chat_id == shared.chat_id else Address(sent.chat_id)
        final = None
        if isinstance(disposal, int):
            final = chooser.round_record(self.table, self.people, disposal)
        say = reader.say if reader else table_language(self.table)
        if disposal == MOVED:
            self.delete_at_once(sent, moved_screen(say))
        elif final is None:
            self.delete(address, sent, moved_screen(say), Need.TIDYING)
        elif final != shown:
            self.retire(address, sent, final, Need.FINAL_EDIT)
        if sent in self._owed:
            self._leftovers[sent] = disposal
        self.save_soon()

    @property
    def is_settled(self) -> bool:
        """Whether every screen is delivered, and every message's id is stored."""
        if is_unsaved := self.record() != self._stored:
            self.save_soon()
        return not (self._owed or self._behind or is_unsaved)

    def record(self) -> str:
        shared, asking = self.shared, self.questions.unsettled()
        return Messages(
            board=SharedPage(message=shared.sent, page=shared.page) if shared.sent else None,
            hands=[hand.sent for hand in self.hands.values() if hand.sent],
            told={one: hand.bell.record() for one, hand in self.hands.items() if hand.sent},
            leftovers=list(self._leftovers.items()),
            questions=[(one.address, one.asked, one.sent) for one in asking if one.sent],
        ).model_dump_json()

    def was_shown(self, person: int, shown: TableView) -> None:
        awaited = self.running.unseen_by(person)
        if timers := awaited.intersection(shown.deadlines):
            self.running.tell_soon(Shown(person, timers))

    def message_appeared(self, address: Address, message_id: int, *, is_asked_for: bool) -> None:
        if hand := self.hands.get(address.chat_id):
            hand.bury(message_id, is_asked_for=is_asked_for)
        elif address.place == self.shared.address:
            self.shared.count_talk()

    def sent(self) -> list[MessageRef]:
        own = (self.shared, *self.hands.values(), *self.questions.unsettled())
        return [one.sent for one in own if one.sent]

    def dead_hands(self) -> list[MessageRef]:
        """The messages that could not show the table's end, because the bot is blocked."""
        # Someone with no name has been forgotten, and nothing more is stored of them.
        blocking = {
            one for one, it in self.people.items() if it.stored.name and not it.is_reachable
        }
        messages = (one.sent for one in (self.shared, *self.hands.values()))
        return [sent for sent in messages if sent and sent.chat_id in blocking]

    def _readers(self) -> list[int]:
        """Who has a private screen: players, guests, and whoever else there is news for."""
        table = self.table
        unseated = (*table.barred, *(table.stage.seated if table.ending else ()))
        if table.is_lobby:
            return [*table.lobby.awaited, *lobby_readers(table), *unseated]
        return [*(player.id for player in table.match.players), *unseated]

    async def _store(self, connection: AsyncConnection, record: str) -> None:
        await open_tables.save_messages(connection, self.table.id, record)

    def _recall(self, messages: Messages) -> None:
        """Take up the messages of an earlier run."""
        if messages.board:
            self.shared.recall(messages.board.message, messages.board.page)
        for sent in messages.hands:
            if sent.chat_id in self.table.everyone | self.table.barred:
                hand = self._hand(sent.chat_id)
                hand.sent = sent
                hand.bell.recall(messages.told.get(sent.chat_id))
            else:
                # The message offered a rematch, and their seat is no longer kept.
                self.discard(sent, DELETED)
        for sent, disposal in messages.leftovers:
            self.discard(sent, disposal)
        for address, asked, sent in messages.questions:
            self.questions.ask(address, asked, self.table, sent)

    def _looked_elsewhere(self, person: int) -> None:
        table, attention, hand = self.running.state, self.attention, self.hands.get(person)
        self._behind.discard(person)
        is_out = table.ending or not (table.is_lobby or person in table.seated)
        has_moved_on = attention.is_looking(person) and not attention.is_on(table.id, person)
        is_owed = (hand and hand.bell.untold) or any(one.chat_id == person for one in self.sent())
        if is_out and has_moved_on and not is_owed:
            self._finished.add(person)
        if not self.leaves_alone(person):
            for message in (self.shared, hand):
                if message and message.address.chat_id == person:
                    self.post(message, message.need(), Need.RETURN)
        self._close_if_done()

    def _close_if_done(self) -> None:
        if self.table.ending and not (self._owed or self._behind):
            self._displays.let_go(self)

    def _hand(self, person: int) -> Hand:
        if person not in self.hands:
            self.hands[person] = Hand(self, person)
        return self.hands[person]
