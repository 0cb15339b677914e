"""Carries errands out, and decides what follows when Telegram refuses one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

from telegram.error import ChatMigrated, RetryAfter, TelegramError

from storage.errors import Unavailable
from tgbot.delivery.budget import Slot
from tgbot.delivery.errand import Call, Errand, Urgency
from tgbot.delivery.faults import PASSING, Fault, backoff, diagnose, flood_wait
from tgbot.delivery.queue import ChatQueue, Queue, Waiting
from tgbot.metrics import Metrics
from tgbot.place import Place
from tgbot.settings import Settings

log = logging.getLogger(__name__)

# Told where, what went wrong, and the place that has taken over, if one has.
ChatChanged = Callable[[Place, Fault, Place | None], Awaitable[None]]

_CHAT_CHANGES = (Fault.UNREACHABLE, Fault.DEACTIVATED, Fault.THREAD_GONE, Fault.CHAT_MOVED)
# The errand has taken note, and its next call will be another.
_MENDED = (Fault.MESSAGE_GONE, Fault.PHOTOS_BARRED, Fault.FILE_UNKNOWN)
MOST_MENDS = 8


class Outbox:
    def __init__(self, settings: Settings, metrics: Metrics, chat_changed: ChatChanged) -> None:
        self.queue = Queue(settings, self._serve)
        self._metrics = metrics
        self._chat_changed = chat_changed
        self._loop = asyncio.get_running_loop()
        self._under_way: set[asyncio.Task[None]] = set()
        self._closed = False

    def post(self, errand: Errand, urgency: Urgency) -> None:
        now = self._loop.time()
        self.queue.add(Waiting(errand, urgency, since=now, due=now + urgency))

    async def close(self, seconds: float) -> None:
        """Send what can go in that time. Live screens are marked stale again at the next start."""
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
        if waiting.errand.place.chat_id != chat.id:
            self._let_go(chat, waiting, again=True)
            return
        try:
            call = waiting.errand.call()
        except Exception:
            log.exception("A screen could not be drawn")
            call = None
        if call is None:
            self._let_go(chat, waiting, again=False)
            return
        task = self._loop.create_task(self._make(call, chat, waiting, self.queue.overall.take()))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def _make(self, call: Call, chat: ChatQueue, waiting: Waiting, slot: Slot) -> None:
        again, place = False, waiting.errand.place
        try:
            try:
                await call()
            finally:
                self.queue.overall.answered(slot)
                chat.budget.spend(self._loop.time())
        except TelegramError as error:
            again = await self._recover(error, place, chat, waiting)
        except Exception:
            log.exception("A screen could not be sent")
        self._let_go(chat, replace(waiting, failures=waiting.failures + 1), again=again)

    async def _recover(
        self, error: TelegramError, place: Place, chat: ChatQueue, waiting: Waiting
    ) -> bool:
        """Whether the errand is worth another try."""
        fault, now = diagnose(error), self._loop.time()
        log.log(logging.WARNING if fault is Fault.OTHER else logging.INFO, "Telegram: %s", error)
        if isinstance(error, RetryAfter):
            self._metrics.flood_waits.inc()
            chat.budget.slow_down(now, flood_wait(error))
            return True
        if fault in PASSING:
            chat.budget.hold(now, backoff(waiting.failures))
            return fault is Fault.FLAKY or waiting.errand.repeatable
        if fault not in _CHAT_CHANGES:
            waiting.mends += 1
            return fault in _MENDED and waiting.mends <= MOST_MENDS

        successor = _successor(place, error, fault)
        try:
            await self._chat_changed(place, fault, successor)
        except Unavailable:
            chat.budget.hold(now, 1 + backoff(waiting.failures))
            return True
        if successor:
            waiting.errand.move_to(successor)
        return successor is not None

    def _let_go(self, chat: ChatQueue, waiting: Waiting, *, again: bool) -> None:
        errand = waiting.errand
        if newer := chat.waiting.get(errand.key):
            newer.failures = waiting.failures if again else 0
        elif again:
            self.queue.add(waiting)
        self.queue.release(chat)
        if not again and (newer is None or newer.errand is not errand):
            errand.finished()


def _successor(place: Place, error: TelegramError, fault: Fault) -> Place | None:
    if isinstance(error, ChatMigrated):
        return Place(error.new_chat_id)
    return Place(place.chat_id) if fault is Fault.THREAD_GONE and place.thread_id else None
