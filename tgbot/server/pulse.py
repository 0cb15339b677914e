"""Notices what happens to time itself: the process is slow or was paused, or the clock is set."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NoReturn

log = logging.getLogger(__name__)

BEAT_SECONDS = 0.5
PAUSE_SECONDS = 1.0
# A beat that is this late, on average over the last few, means that the process cannot keep up.
LAG_SECONDS, LAG_WEIGHT = 0.1, 0.2
JUMP_SECONDS = 0.1


def steady_clock() -> Callable[[], float]:
    """Unix time as it is now, counted on by a clock that nobody can set."""
    offset = time.time() - time.monotonic()
    return lambda: time.monotonic() + offset


async def keep_pulse(
    on_pause: Callable[[float], None], on_lag: Callable[[], None], on_jump: Callable[[], None]
) -> NoReturn:
    last, offset, lag = time.monotonic(), time.time() - time.monotonic(), 0.0
    while True:
        await asyncio.sleep(BEAT_SECONDS)
        now = time.monotonic()
        late, last = now - last - BEAT_SECONDS, now
        if late > PAUSE_SECONDS:
            log.info("The process stood still for %.0f s, which the clocks give back", late)
            on_pause(late)
        lag += LAG_WEIGHT * (min(late, PAUSE_SECONDS) - lag)
        if lag > LAG_SECONDS:
            on_lag()
        if abs(time.time() - now - offset) > JUMP_SECONDS:
            offset = time.time() - now
            on_jump()
