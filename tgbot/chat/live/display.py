"""One table's messages: which are stale, and the memory of where they are."""

from collections.abc import Callable
from functools import partial

from storage.database import Database
from storage.in_play import open_tables
from tgbot.chat.address import Address
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.notices import Rewrite, Withdrawal
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.outgoing import Outgoing
from tgbot.chat.delivery.sender import Sender, Sent
from tgbot.chat.live import scenes
from tgbot.chat.live.ballots import Ballots
from tgbot.chat.live.hand import Hand
from tgbot.chat.live.memory import Memory, Messages, Page
from tgbot.chat.live.owner import DELETED, MOVED, Fate
from tgbot.chat.live.private_lobby import lobby_readers
from tgbot.chat.live.questions import Questions
from tgbot.chat.live.sparing import Sparing
from tgbot.chat.live.table_message import TableMessage
from tgbot.chat.screens.app_links import AppLinks
from tgbot.chat.screens.screen import Screen
from tgbot.locales import Say
from tgbot.tables.attention import Attention
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands import TableCommand
from tgbot.tables.commands.upkeep import Shown
from tgbot.tables.runtime import Timing
from tgbot.tables.view import Ending, TableView


class Display:
    def __init__(
        self,
        running: TableHandle,
        shown: TableView,
        outbox: Outbox,
        sender: Sender,
        database: Database,
        timing: Timing,
        bot_name: str,
        app_links: AppLinks,
        attention: Attention,
        on_sent: Callable[[Address, int], None],
        on_closed: Callable[[], None],
    ) -> None:
        self.sender = sender
        self.app_links = app_links
        self.table = shown
        self.people = running.people
        self.shared = TableMessage(self, bot_name)
        self.hands: dict[int, Hand] = {}
        self.questions = Questions(self)
        self._ballots = Ballots(self.questions)
        self._bot_name = bot_name
        self.memory = Memory(database, shown.id, self.messages, open_tables.save_messages)
        self._running = running
        self._outbox = outbox
        self._timing = timing
        self._on_closed = on_closed
        self.announce = on_sent
        self._sparing = Sparing(attention, running, self, self._close_if_done)
        # Old messages that still wait for their last edit, or their deletion.
        self._leftovers: dict[Sent, Fate] = {}
        self._owed: set[Outgoing] = set()

    def recall(self, messages: Messages) -> None:
        """Take up the messages of an earlier run."""
        if messages.board:
            self.shared.recall(messages.board.message, messages.board.page)
        for sent in messages.hands:
            if sent.chat_id in self.table.everyone:
                self._hand(sent.chat_id).recall(sent)
            else:
                self.discard(sent, DELETED)  # It told of a rematch, and their seat has lapsed.
        for sent, fate in messages.leftovers:
            self.discard(sent, fate)
        for address, asked, sent in messages.questions:
            self.questions.ask(address, asked, self.table, sent)

    def show(self, table: TableView) -> None:
        before, self.table = self.table, table
        for person in self._readers():
            self._hand(person)
        self.shared.follow(before)
        for hand in self.hands.values():
            hand.follow(before)
        self.questions.follow(table)
        self._ballots.follow(table, self.people)
        self.refresh()
        self.memory.retry()

    def refresh(self) -> None:
        """Mark every screen stale. Those that have not changed cost no call."""
        if self.shared.is_anywhere:
            self.post(self.shared, self.shared.need())
        for person, hand in self.hands.items():
            if not self.spares(person):
                self.post(hand, hand.need())
        self._close_if_done()

    def spares(self, person: int) -> bool:
        return self._sparing.spares(person)

    def has_message_for(self, person: int) -> bool:
        return any(sent.chat_id == person for sent in self.sent())

    def catch_up(self, person: int) -> None:
        if self.shared.address.chat_id == person:
            self.post(self.shared, self.shared.need(), Need.RETURN)
        if hand := self.hands.get(person):
            self.post(hand, hand.need(), Need.RETURN)

    def post(self, outgoing: Outgoing, *needs: Need) -> None:
        self._owed.add(outgoing)
        self._outbox.post(outgoing, *needs)

    def done(self, outgoing: Outgoing) -> None:
        self._owed.discard(outgoing)
        self._close_if_done()

    def hand_delivered(self, person: int, shown: TableView) -> None:
        awaited = self._running.unseen_by(person)
        if timers := awaited.intersection(shown.deadlines):
            self.tell(Shown(person, timers))

    def message_appeared(self, address: Address, message_id: int) -> None:
        if hand := self.hands.get(address.chat_id):
            hand.bury(message_id)
        elif address.place == self.shared.address:
            self.shared.hear_talk()

    def discard(self, sent: Sent, fate: Fate, shown: Screen | None = None) -> None:
        """Give a message its last word, unless it already shows that."""
        screen = self._last_word(sent, fate)
        if screen is None or screen != shown:
            self._leftovers[sent] = fate
            if not any(outgoing.key == sent for outgoing in self._owed):
                shared = self.shared.address
                address = shared if sent.chat_id == shared.chat_id else Address(sent.chat_id)
                parts = self.sender, address, sent, screen, partial(self._tidied, sent)
                if fate == MOVED:
                    self.post(Withdrawal(*parts), Need.REPLACED)
                else:
                    self.post(Rewrite(*parts), Need.TIDYING if screen is None else Need.LAST_WORD)
        self.save_soon()

    def tell(self, command: TableCommand) -> None:
        self._running.tell_soon(command)

    def save_soon(self) -> None:
        self.memory.save_soon()

    @property
    def is_settled(self) -> bool:
        """All is shown, and where it is shown is stored."""
        return not (self._owed or self._sparing.behind) and self.memory.is_saved

    def sent(self) -> list[Sent]:
        own = (self.shared, *self.hands.values(), *self.questions.unsettled())
        return [one.sent for one in own if one.sent]

    def dead_hands(self) -> list[Sent]:
        """Those that could not be told that the table has closed."""
        # Someone with no name has been forgotten, and nothing more is stored of them.
        blocking = {
            one for one, it in self.people.items() if it.stored.name and not it.is_reachable
        }
        messages = (one.sent for one in (self.shared, *self.hands.values()))
        return [sent for sent in messages if sent and sent.chat_id in blocking]

    def _close_if_done(self) -> None:
        if self.table.ending and not (self._owed or self._sparing.behind):
            self._on_closed()

    def _tidied(self, sent: Sent, rewrite: Outgoing) -> None:
        # Many turns bring a deletion. Repeating one after a restart does no harm.
        if self._leftovers.pop(sent, None) not in (DELETED, MOVED):
            self.save_soon()
        self.done(rewrite)

    def messages(self) -> Messages:
        shared, asking = self.shared, self.questions.unsettled()
        return Messages(
            board=Page(message=shared.sent, page=shared.page) if shared.sent else None,
            hands=[hand.sent for hand in self.hands.values() if hand.sent],
            leftovers=list(self._leftovers.items()),
            questions=[(one.address, one.asked, one.sent) for one in asking if one.sent],
        )

    def _readers(self) -> list[int]:
        """Who has a private screen: players, guests, and those told of a rematch or a closing."""
        table = self.table
        if table.is_lobby:
            told = table.stage.seated if table.ending is Ending.CHAT_LOST else table.lobby.awaited
            return [*told, *lobby_readers(table)]
        waiting = table.match.waiting if table.ending else ()
        return [*(player.id for player in table.match.players), *waiting]

    def _hand(self, person: int) -> Hand:
        if person not in self.hands:
            self.hands[person] = Hand(self, person, self._timing, self._bot_name)
        return self.hands[person]

    def _last_word(self, sent: Sent, fate: Fate) -> Screen | None:
        if isinstance(fate, int):
            return scenes.round_record(self.table, self.people, fate)
        reader = self.people.get(sent.chat_id)
        return (
            Screen((reader.say if reader else Say(None))("hand-moved")) if fate == MOVED else None
        )
