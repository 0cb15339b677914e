"""Keeps the message of each person who waits for a quick match current."""

import asyncio
from dataclasses import dataclass
from itertools import islice

from sqlalchemy.ext.asyncio import AsyncConnection

from core.matchmaking import TABLE_SIZE
from storage import quick
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.keeper import Keeper, KeptMessage, moved_screen
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import MessageRef
from tgbot.chat.quick.screens import ended_screen, wait_screen
from tgbot.chat.screen import Screen
from tgbot.features.quick import QueueChanged, QuickQueue, WaitChanged, WaitEnd
from tgbot.tables.attention import Attention
from tgbot.tables.people import Person

# Each arrival changes the count for everyone, so in a long queue only a few are told at a time.
RECOUNTS_AT_ONCE = 3
RECOUNT_SECONDS = 1.0
# Someone who fills a table is about to be dealt in, and gets a message only if that takes longer.
DEAL_SECONDS = 1.0


class WaitMessage(KeptMessage):
    def __init__(self, keeper: Keeper, waits: "WaitDisplays", person: Person) -> None:
        super().__init__(keeper, Address(person.id))
        self.end: WaitEnd | None = None
        self.is_due = False
        self._waits = waits
        self._person = person

    def show(self, need: Need = Need.REPLY) -> None:
        self.is_due = True
        self._keeper.post(self, need)

    def render(self) -> Screen | None:
        person, waits = self._person, self._waits
        must_tell = self.end and (self.end.is_unexpected or self.sent)
        if waits.attention.is_looking(person.id) and not must_tell:
            waits.attention.at_next_change(person.id, self._looked_elsewhere)
            return None
        if self.end is None:
            status = waits.queue.status(person.id)
            return status and wait_screen(person.say, status, is_hidden=person.is_hidden)
        is_blocking = person.is_stored and not person.is_reachable
        if self.end is WaitEnd.DEALT or is_blocking:
            return None
        return ended_screen(person.say, self.end)

    def replaced(self, old: MessageRef | None, old_screen: Screen | None) -> None:
        if old:
            self._keeper.delete_at_once(old, moved_screen(self._person.say))
        if self.sent and self.end is None:
            self._keeper.delivery.appeared(self.address, self.sent.id, is_asked_for=True)

    def finished(self) -> None:
        """Once they are dealt in, delete the message. Only now can no send be under way."""
        if self.end is WaitEnd.DEALT and self.sent:
            self._keeper.delete_at_once(self.sent, ended_screen(self._person.say, self.end))
            self.sent = None

    def _looked_elsewhere(self, _: int) -> None:
        if self.end is None:
            self.show(Need.RETURN)


class WaitDisplay(Keeper):
    def __init__(self, waits: "WaitDisplays", person: Person) -> None:
        super().__init__(waits.delivery, "")
        self.message = WaitMessage(self, waits, person)

    def record(self) -> str:
        return str(self.message.sent.id) if self.message.sent and not self.message.end else ""

    async def _store(self, connection: AsyncConnection, record: str) -> None:
        if record:
            await quick.save_message(connection, self.message.address.chat_id, int(record))


@dataclass(eq=False)
class WaitDisplays:
    queue: QuickQueue
    attention: Attention
    delivery: Delivery

    def __post_init__(self) -> None:
        self._call_later = asyncio.get_running_loop().call_later
        self._messages: dict[int, WaitMessage] = {}
        self._recalled: dict[int, int] = {}
        # The messages whose count is out of date, in the order in which they will be edited.
        self._behind: dict[int, WaitMessage] = {}
        self._recounting: asyncio.TimerHandle | None = None

    async def recall(self) -> None:
        """Before the queue resumes: find the messages of an earlier run."""
        async with self.delivery.database.read() as connection:
            self._recalled = await quick.load_messages(connection)

    def follow(self, change: WaitChanged) -> None:
        person = change.person
        if change.end:
            self._behind.pop(person.id, None)
            message = self._messages.pop(person.id)
            message.end = change.end
            message.to_bottom |= change.end.is_unexpected  # An edit makes no sound.
            message.show()
            return
        message = self._messages[person.id] = WaitDisplay(self, person).message
        if message_id := self._recalled.pop(person.id, None):
            message.sent = MessageRef(person.id, message_id)
        else:
            status = self.queue.status(person.id)
            makes_a_table = status and status.waiting >= TABLE_SIZE and not status.is_held_up
            self._call_later(DEAL_SECONDS if makes_a_table else 0, message.show)

    def follow_queue(self, _: QueueChanged) -> None:
        self._behind |= self._messages
        self._recounting = self._recounting or self._call_later(0, self._recount)

    def asked_in_chat(self, person_id: int) -> None:
        """The wait is then shown there, even with the Mini App open."""
        self.attention.doubt(person_id)

    def send_again(self, person_id: int) -> None:
        if message := self._messages.get(person_id):
            message.to_bottom = True
            message.show()

    def _recount(self) -> None:
        turn = [self._behind.pop(one) for one in list(islice(self._behind, RECOUNTS_AT_ONCE))]
        for message in turn:
            if message.is_due or message.sent:
                message.show(Need.DETAIL)
        self._recounting = self._call_later(RECOUNT_SECONDS, self._recount) if turn else None
