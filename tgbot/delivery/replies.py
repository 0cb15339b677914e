"""Answers to commands, and the pages that their buttons turn."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from contextlib import suppress

from tgbot.delivery.errand import Urgency
from tgbot.delivery.notices import Notice, Rewrite
from tgbot.delivery.outbox import Outbox
from tgbot.delivery.wire import Sent, Wire
from tgbot.place import Place
from tgbot.screens.screen import Screen

log = logging.getLogger(__name__)

MAX_WAITING_PER_CHAT = 30


class Replies:
    def __init__(self, outbox: Outbox, wire: Wire, on_sent: Callable[[Place, int], None]) -> None:
        self._outbox = outbox
        self._wire = wire
        self._on_sent = on_sent

    def send(self, place: Place, screen: Screen, key: Hashable = None) -> None:
        """Of the replies that wait under one key, only the newest is sent."""

        def then(sent: Sent | None) -> None:
            if sent:
                self._on_sent(place, sent.id)

        if self._has_room(place):
            self._outbox.post(Notice(self._wire, place, screen, then, key), Urgency.REPLY)

    def rewrite(self, place: Place, sent: Sent, screen: Screen) -> None:
        if self._has_room(place):
            self._outbox.post(Rewrite(self._wire, place, sent, screen), Urgency.REPLY)

    async def reaches(self, person_id: int, screen: Screen, seconds: float) -> bool:
        """Whether the bot can write to someone. Telegram has no way to ask but to try."""
        outcome: asyncio.Future[Sent | None] = asyncio.get_running_loop().create_future()
        probe = Notice(self._wire, Place(person_id), screen, outcome.set_result)
        self._outbox.post(probe, Urgency.OPENING)
        with suppress(TimeoutError):
            return await asyncio.wait_for(asyncio.shield(outcome), seconds) is not None
        probe.withdrawn = True
        return False

    def _has_room(self, place: Place) -> bool:
        if self._outbox.queue.length(place.chat_id) < MAX_WAITING_PER_CHAT:
            return True
        log.info("A reply was dropped: its chat already waits for %d", MAX_WAITING_PER_CHAT)
        return False
