"""The message of each person who waits for a quick match."""

import asyncio
from functools import partial
from itertools import islice

from core.matchmaking import TABLE_SIZE
from storage import quick
from storage.database import Database
from tgbot.chat.address import Address
from tgbot.chat.delivery.live import LiveMessage
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.notices import Withdrawal
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.sender import Sender, Sent
from tgbot.chat.live.screens import LiveScreens
from tgbot.chat.screens.screen import Screen
from tgbot.chat.screens.waits import ended_screen, wait_screen
from tgbot.features.quick import QueueChanged, QuickQueue, WaitChanged, WaitEnd
from tgbot.tables.attention import Attention
from tgbot.tables.people import Person
from tgbot.tables.registry import Registry
from tgbot.tables.retries import RetryQueue

# Each arrival changes the count for all, so in a long queue they take turns to be told.
RECOUNTS_AT_ONCE = 3
RECOUNT_SECONDS = 1.0
# Whoever makes a fourth is about to be dealt in, and needs no message unless that fails.
DEAL_SECONDS = 1.0


class WaitScreens:
    def __init__(
        self,
        queue: QuickQueue,
        tables: Registry,
        attention: Attention,
        screens: LiveScreens,
        outbox: Outbox,
        sender: Sender,
        database: Database,
        retries: RetryQueue,
    ) -> None:
        self.sender = sender
        self._queue = queue
        self._tables = tables
        self._attention = attention
        self._screens = screens
        self._outbox = outbox
        self._database = database
        self._retries = retries
        self._call_later = asyncio.get_running_loop().call_later
        self._messages: dict[int, WaitMessage] = {}
        self._recalled: dict[int, int] = {}
        # In the order of their turns.
        self._behind: dict[int, WaitMessage] = {}
        self._recounting: asyncio.TimerHandle | None = None

    async def recall(self) -> None:
        """Before the queue resumes: find the messages of an earlier run."""
        async with self._database.read() as connection:
            self._recalled = await quick.load_messages(connection)

    def follow(self, change: WaitChanged) -> None:
        if change.end is None:
            self._begin(change.person)
            return
        self._behind.pop(change.person.id, None)
        message = self._messages.pop(change.person.id)
        message.outcome = change.end
        self._outbox.post(message, Need.REPLY)

    def follow_queue(self, _: QueueChanged) -> None:
        self._behind |= self._messages
        self._recounting = self._recounting or self._call_later(0, self._recount)

    def send_again(self, person_id: int) -> None:
        if message := self._messages.get(person_id):
            message.to_bottom = message.sent is not None
            self._outbox.post(message, Need.REPLY)

    def screen_of(self, person: Person) -> Screen | None:
        status, plays_alone = self._queue.status(person.id), bool(self._tables.seat_of(person.id))
        return status and wait_screen(
            person.say, status, is_hidden=person.is_hidden, plays_alone=plays_alone
        )

    def spares(self, person_id: int) -> bool:
        """While the Mini App shows them the wait."""
        if is_looking := self._attention.is_looking(person_id):
            self._attention.at_next_change(person_id, self._catch_up)
        return is_looking

    def _catch_up(self, person_id: int) -> None:
        if message := self._messages.get(person_id):
            self._outbox.post(message, Need.RETURN)

    def was_sent(self, sent: Sent) -> None:
        self._screens.message_appeared(Address(sent.chat_id), sent.id)
        self._retries.add(partial(self._remember, sent))

    def withdraw(self, sent: Sent, last_word: Screen) -> None:
        withdrawal = Withdrawal(self.sender, Address(sent.chat_id), sent, last_word)
        self._outbox.post(withdrawal, Need.REPLACED)

    def _begin(self, person: Person) -> None:
        message = self._messages[person.id] = WaitMessage(self, person)
        if message_id := self._recalled.pop(person.id, None):
            message.sent = Sent(person.id, message_id)
            return
        status = self._queue.status(person.id)
        makes_a_table = status and status.waiting >= TABLE_SIZE and not status.is_held_up
        self._call_later(DEAL_SECONDS if makes_a_table else 0, self._show, message)

    def _show(self, message: "WaitMessage") -> None:
        message.is_due = True
        self._outbox.post(message, Need.REPLY)

    def _recount(self) -> None:
        turn = list(islice(self._behind, RECOUNTS_AT_ONCE))
        for person_id in turn:
            self._outbox.post(self._behind.pop(person_id), Need.DETAIL)
        self._recounting = self._call_later(RECOUNT_SECONDS, self._recount) if turn else None

    async def _remember(self, sent: Sent) -> None:
        async with self._database.write() as connection:
            await quick.save_message(connection, sent.chat_id, sent.id)


class WaitMessage(LiveMessage):
    def __init__(self, owner: WaitScreens, person: Person) -> None:
        super().__init__(owner.sender, Address(person.id))
        self.outcome: WaitEnd | None = None
        self.is_due = False
        self._owner = owner
        self._person = person

    def render(self) -> Screen | None:
        if not (self.outcome and self.sent) and self._owner.spares(self._person.id):
            return None
        if self.outcome is None:
            return self._owner.screen_of(self._person) if self.sent or self.is_due else None
        is_blocking = self._person.is_stored and not self._person.is_reachable
        if self.outcome is WaitEnd.DEALT or is_blocking:
            return None
        return ended_screen(self._person.say, self.outcome)

    def replaced(self, old: Sent | None, old_screen: Screen | None) -> None:
        if old:
            self._owner.withdraw(old, Screen(self._person.say("hand-moved")))
        if self.sent and self.outcome is None:
            self._owner.was_sent(self.sent)

    def delivered(self) -> None: ...

    def finished(self) -> None:
        """Their hand takes its place. Only now is it known whether there is one to delete."""
        if self.outcome is WaitEnd.DEALT and self.sent:
            self._owner.withdraw(self.sent, ended_screen(self._person.say, self.outcome))
            self.sent = None
