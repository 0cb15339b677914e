"""What goes out on one channel. Nobody waits for it, and a slow reader skips to the newest."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import Any

from pydantic import TypeAdapter

from tgbot.app.channel import PULSE, Channel
from tgbot.app.frames import Close, Frame, Screen

log = logging.getLogger(__name__)

# Sending more unread frames than this would only fill buffers with stale screens.
MOST_UNREAD = 16
MOST_NOTES = 8

_to_json = TypeAdapter(Any).serializer.to_json


class Feed:
    """A pulse goes just ahead of a screen, so that its answer says that the screen has arrived."""

    def __init__(
        self,
        channel: Channel,
        draw: Callable[[], Screen],
        on_pulse: Callable[[], None],
        *,
        answers_pulses: bool,
    ) -> None:
        self.closed_with: Close | None = None
        # Unread frames are limited only for a page that is known to answer pulses.
        self.answers_pulses = answers_pulses
        self._channel = channel
        self._draw = draw
        self._on_pulse = on_pulse
        self._notes: deque[Frame] = deque(maxlen=MOST_NOTES)
        self._is_stale = self._wants_pulse = False
        self._unread = 0
        # While a pulse is unanswered, the number of unread frames that were sent before it.
        self._before_pulse: int | None = None
        self._news = asyncio.Event()
        self._sending = asyncio.create_task(self._run())

    def redraw(self) -> None:
        self._is_stale = True
        self._news.set()

    def keep_screen(self) -> None:
        """Draw the pending screen now, so that the next one does not replace it unseen."""
        if self._is_stale:
            self.note(self._draw())

    def note(self, frame: Frame) -> None:
        """Send a frame ahead of the next screen."""
        self._notes.append(frame)
        self._news.set()

    def pulse(self) -> None:
        """Send a pulse now or, if one is unanswered, as soon as its answer comes."""
        self._wants_pulse = True
        self._news.set()

    @property
    def awaits_answer(self) -> bool:
        return self._before_pulse is not None

    def answered(self) -> bool:
        """Note the answer to a pulse. False if none was awaited."""
        if self._before_pulse is None:
            return False
        self._unread -= self._before_pulse
        self._before_pulse, self.answers_pulses = None, True
        if self._wants_pulse or self._is_stale or self._notes:
            self._news.set()
        return True

    def close(self, code: Close) -> None:
        if self.closed_with is None:
            self.closed_with = code
            self._sending.cancel()
            self._sending = asyncio.create_task(self._channel.close(code))

    async def finish(self) -> None:
        """Stop sending, or let the close go out. Call it once nothing more comes in."""
        if self.closed_with is None:
            self._sending.cancel()
        await asyncio.wait([self._sending])

    async def _run(self) -> None:
        try:
            while True:
                await self._news.wait()
                for text in self._take():
                    await self._channel.send(text)
        except Exception:
            log.exception("A page's screen could not be drawn")
            await self._channel.close(Close.FAILED)

    def _take(self) -> list[str]:
        frames: list[Frame] = []
        if self._unread < MOST_UNREAD or not self.answers_pulses:
            screen = [self._draw()] if self._is_stale else []
            frames, self._is_stale = [*self._notes, *screen], False
            self._notes.clear()
        self._news.clear()
        texts = [_to_json(frame).decode() for frame in frames]
        self._wants_pulse |= self._unread + len(texts) >= MOST_UNREAD / 2
        if self._wants_pulse and self._before_pulse is None:
            self._wants_pulse, self._before_pulse = False, self._unread
            self._on_pulse()
            texts.insert(0, PULSE)
        self._unread += len(frames)
        return texts
