"""The way out to the chats, for answers to commands and for the pages that their buttons turn."""

import asyncio
import logging
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from storage.database import Database
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.notices import Notice, Rewrite
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.delivery.sender import Sender, Sent
from tgbot.chat.screen import Screen
from tgbot.tables.runtime import Runtime

log = logging.getLogger(__name__)

MAX_WAITING_PER_CHAT = 30


class MessageAppeared(NamedTuple):
    """Something new in a chat, which may bury a hand or a table."""

    address: Address
    id: int


@dataclass(eq=False)
class Delivery:
    outbox: Outbox
    sender: Sender
    database: Database
    runtime: Runtime

    def appeared(self, address: Address, message_id: int) -> None:
        self.runtime.events.publish(MessageAppeared(address, message_id))

    def send(
        self, address: Address, screen: Screen, key: Hashable = None, need: Need = Need.REPLY
    ) -> None:
        """Of the replies that wait under one key, only the newest is sent."""

        def then(sent: Sent | None) -> None:
            if sent:
                self.appeared(address, sent.id)

        if self._has_room(address):
            self.outbox.post(Notice(self.sender, address, screen, then, key), need)

    def rewrite(self, address: Address, sent: Sent, screen: Screen) -> None:
        if self._has_room(address):
            self.outbox.post(Rewrite(self.sender, address, sent, screen), Need.REPLY)

    async def reaches(self, person_id: int, screen: Screen, seconds: float) -> bool:
        """Whether the bot can write to someone. Telegram has no way to ask but to try."""
        outcome: asyncio.Future[Sent | None] = asyncio.get_running_loop().create_future()
        probe = Notice(self.sender, Address(person_id), screen, outcome.set_result)
        self.outbox.post(probe, Need.OPENING)
        with suppress(TimeoutError):
            return await asyncio.wait_for(asyncio.shield(outcome), seconds) is not None
        probe.withdrawn = True
        return False

    def _has_room(self, address: Address) -> bool:
        if self.outbox.queue.length(address.chat_id) < MAX_WAITING_PER_CHAT:
            return True
        log.info("A reply was dropped: its chat already waits for %d", MAX_WAITING_PER_CHAT)
        return False
