"""Carries the daily reminders, with the calls that games leave over."""

import asyncio
import time
from dataclasses import dataclass

from tgbot.chat.address import Address
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.notices import Notice
from tgbot.chat.delivery.rate import FIRST_RATE
from tgbot.chat.screens.reminders import reminder_screen
from tgbot.features.reminders import Owed
from tgbot.tables.capacity import Capacity
from tgbot.tables.people import Person

# Of the overall rate, or of Telegram's limit for broadcasts if that is lower.
SHARE = 1 / 3
# Whoever has tapped or written this recently needs no reminding, and may be in mid-turn.
PRESENT_SECONDS = 900
# One chat's flood wait must not hold up all the others.
PATIENCE_SECONDS = 120


@dataclass(eq=False)
class ChatReminders:
    _delivery: Delivery
    _capacity: Capacity

    def batch_size(self) -> int:
        return max(1, int(SHARE * min(self._delivery.outbox.finder.rate, FIRST_RATE)))

    def may_disturb(self, person: Person) -> bool:
        is_present = time.monotonic() - person.last_active < PRESENT_SECONDS
        return not (is_present or self._capacity.is_in_maintenance)

    async def deliver(self, batch: list[Owed], now: float) -> None:
        """Returns once they have gone, so that no two batches can go out together."""
        await asyncio.gather(*(self._deliver(owed, now) for owed in batch))

    async def _deliver(self, owed: Owed, now: float) -> None:
        screen = reminder_screen(owed.person.say, now, is_last=owed.is_last)
        gone = asyncio.Event()
        notice = Notice(
            self._delivery.sender, Address(owed.person.id), screen, lambda _: gone.set()
        )
        self._delivery.outbox.post(notice, Need.BROADCAST)
        try:
            await asyncio.wait_for(gone.wait(), PATIENCE_SECONDS)
        except TimeoutError:
            notice.withdrawn = True
