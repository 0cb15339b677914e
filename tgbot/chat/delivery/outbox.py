"""Makes the calls, and decides what follows when Telegram refuses one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from math import inf

from prometheus_client import Counter
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from storage.errors import Unavailable
from tgbot.chat.delivery.budget import Rates, Slot
from tgbot.chat.delivery.chat_queue import ChatQueue, Waiting
from tgbot.chat.delivery.faults import PASSING, Fault, diagnose, flood_wait, pause_after
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.outgoing import Address, Call, Outgoing
from tgbot.chat.delivery.queue import Queue
from tgbot.chat.delivery.rate import RateFinder

log = logging.getLogger(__name__)

# Called with the address, the fault, and the address that has replaced it, if there is one.
ChatChanged = Callable[[Address, Fault, Address | None], Awaitable[None]]

_CHAT_CHANGES = (Fault.UNREACHABLE, Fault.DEACTIVATED, Fault.THREAD_GONE, Fault.CHAT_MOVED)
# After these faults the next try makes a different call, such as a send in place of an edit.
_HAVE_A_FALLBACK = (
    Fault.MESSAGE_GONE,
    Fault.UNDELETABLE,
    Fault.PHOTOS_BARRED,
    Fault.FILE_UNKNOWN,
    Fault.FORM_REFUSED,
)
_UNKNOWN = (Fault.REFUSED, Fault.FORM_REFUSED, Fault.OTHER)
MOST_FALLBACKS = 8
# A turn's clock waits out a chat's flood wait of up to this long, but not a longer one.
LONGEST_HOLD_SECONDS = 600
# Calls that nobody waits for take at most this share of the overall rate.
SPARE_SHARE = 1 / 3
# After giving way for this long, such a call is overdue, and takes any place that is free.
LONGEST_GIVING_WAY_SECONDS = 10


class Outbox:
    def __init__(self, rates: Rates, flood_waits: Counter, chat_changed: ChatChanged) -> None:
        self.queue = Queue(rates, self._serve)
        self._flood_waits = flood_waits
        self._chat_changed = chat_changed
        self._loop = asyncio.get_running_loop()
        self.finder = RateFinder(
            rates.global_per_second, self.queue.overall.set_rate, self._loop.time()
        )
        self._accepted_at = -inf
        self._under_way: set[asyncio.Task[None]] = set()
        self._closed = False

    def post(self, outgoing: Outgoing, *needs: Need) -> None:
        if self.queue.has_already(outgoing, needs):
            return
        waiting = Waiting(outgoing, needs, self._loop.time())
        self.queue.add(waiting)
        self._tell_of_hold(waiting)

    async def when_spare(self, call: Callable[[], Awaitable[object]]) -> None:
        """Make a call that belongs to no chat, once no chat needs its place in the overall rate."""
        overall, due = self.queue.overall, self._loop.time() + LONGEST_GIVING_WAY_SECONDS
        while True:
            await asyncio.sleep(1 / (SPARE_SHARE * self.finder.rate))
            is_spare = overall.has_plenty and not self.queue.is_backed_up
            if is_spare or (overall.free > 0 and self._loop.time() >= due):
                break
        slot = overall.take()
        try:
            await call()
        finally:
            overall.answered(slot)

    def lagged(self) -> None:
        self.finder.lagged(self._loop.time())

    async def close(self, seconds: float) -> None:
        """Send what can go in that time. Kept messages are redrawn at the next start anyway."""
        deadline = self._loop.time() + seconds
        while not self.queue.is_empty() and self._loop.time() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        self._closed = True
        if self._under_way:
            # A send that is cut off would leave a message that we do not know of.
            await asyncio.wait(self._under_way, timeout=seconds)
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)

    def _serve(self, chat: ChatQueue, waiting: Waiting) -> None:
        if self._closed:
            return
        if waiting.outgoing.address.chat_id != chat.id:
            self._let_go(chat, waiting, again=True)
            return
        try:
            call = waiting.outgoing.call()
        except Exception:
            log.exception("A screen could not be drawn")
            call = None
        if call is None:
            self._let_go(chat, waiting, again=False)
            return
        slot = self.queue.overall.take() if waiting.outgoing.metered else None
        task = self._loop.create_task(self._make(call, chat, waiting, slot))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def _make(self, call: Call, chat: ChatQueue, waiting: Waiting, slot: Slot | None) -> None:
        try:
            again = await self._attempt(call, chat, waiting, slot)
        except Exception:
            log.exception("A screen could not be sent")
            again = False
        waiting.failures += 1
        self._let_go(chat, waiting, again=again)

    async def _attempt(
        self, call: Call, chat: ChatQueue, waiting: Waiting, slot: Slot | None
    ) -> bool:
        """Whether to try again."""
        address = waiting.outgoing.address
        try:
            try:
                await call()
            finally:
                if slot:
                    self.queue.overall.answered(slot)
                    chat.budget.spend(self._loop.time())
        except TelegramError as error:
            return await self._recover(error, address, chat, waiting)
        if slot:
            self._accepted_at = self._loop.time()
            self.finder.accepted(self._accepted_at, is_backed_up=self.queue.is_backed_up)
        return False

    async def _recover(
        self, error: TelegramError, address: Address, chat: ChatQueue, waiting: Waiting
    ) -> bool:
        fault, now = diagnose(error), self._loop.time()
        log.log(logging.WARNING if fault in _UNKNOWN else logging.INFO, "Telegram: %s", error)
        if isinstance(error, RetryAfter):
            self._flood_waits.inc()
            chat.budget.slow_down(now, flood_wait(error))
            self.finder.refused(chat.budget, now)
            for held in (waiting, *chat.waiting.values()):
                self._tell_of_hold(held)
            return True
        if fault in PASSING:
            if self._accepted_at < chat.failed_at:
                waiting.outgoing.cut_off(0)
            chat.failed_at = now
            chat.budget.hold(now, pause_after(error, waiting.failures))
            return fault is Fault.FLAKY or waiting.outgoing.repeatable
        if fault not in _CHAT_CHANGES:
            waiting.fallbacks += 1
            if _is_worth_another_try(fault, waiting):
                return True
            if fault is Fault.OTHER or not waiting.outgoing.essential:
                return False
            fault = Fault.UNREACHABLE

        successor = _successor(address, error, fault)
        try:
            await self._chat_changed(address, fault, successor)
        except Unavailable:
            chat.budget.hold(now, 1 + pause_after(error, waiting.failures))
            return True
        if successor:
            waiting.outgoing.move_to(successor)
        return successor is not None

    def _tell_of_hold(self, waiting: Waiting) -> None:
        if Need.TURN in waiting.dues:
            seconds = self.queue.held_for(waiting.outgoing.address.chat_id)
            if 0 < seconds <= LONGEST_HOLD_SECONDS:
                waiting.outgoing.cut_off(seconds)

    def _let_go(self, chat: ChatQueue, waiting: Waiting, *, again: bool) -> None:
        outgoing = waiting.outgoing
        if newer := chat.waiting.get(outgoing.key):
            newer.failures = waiting.failures if again else 0
            if again:
                newer.take_over_from(waiting)
        elif again:
            self.queue.add(waiting)
        self.queue.release(chat)
        if not again and (newer is None or newer.outgoing is not outgoing):
            outgoing.finished()


def _is_worth_another_try(fault: Fault, waiting: Waiting) -> bool:
    if fault is Fault.REFUSED:
        # One refusal alone may be a fluke, and should not cost anyone a seat.
        return waiting.outgoing.essential and waiting.fallbacks == 1
    return fault in _HAVE_A_FALLBACK and waiting.fallbacks <= MOST_FALLBACKS


def _successor(address: Address, error: TelegramError, fault: Fault) -> Address | None:
    if isinstance(error, ChatMigrated):
        return Address(error.new_chat_id)
    return Address(address.chat_id) if fault is Fault.THREAD_GONE and address.thread_id else None
