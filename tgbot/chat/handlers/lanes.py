"""The order in which updates are handled, and how many at once."""

import asyncio
from collections.abc import AsyncIterator, Hashable
from contextlib import asynccontextmanager, nullcontext

# Of those that are for no running table. More would only queue for the database, and time out.
HANDLED_AT_ONCE = 16
# One that waits this long for Telegram lets those behind it pass.
LONGEST_HOLD_SECONDS = 6.0


class Lanes:
    """Updates in one lane are handled one at a time, in the order in which they entered it."""

    def __init__(self) -> None:
        self._last: dict[Hashable, asyncio.Event] = {}
        self._room = asyncio.Semaphore(HANDLED_AT_ONCE)
        self._inside: set[object] = set()

    @asynccontextmanager
    async def turn(self, lane: Hashable, *, at_a_table: bool) -> AsyncIterator[None]:
        """Each table has room for one of its own, however many others wait."""
        ahead, own = self._last.get(lane), asyncio.Event()
        self._last[lane] = own
        try:
            if ahead:
                await ahead.wait()
            async with nullcontext() if at_a_table else self._in_the_room():
                overtaking = asyncio.get_running_loop().call_later(LONGEST_HOLD_SECONDS, own.set)
                yield
                overtaking.cancel()
        finally:
            own.set()
            if self._last.get(lane) is own:
                del self._last[lane]

    @asynccontextmanager
    async def aside(self) -> AsyncIterator[None]:
        """For a long wait that costs no work: another update has this one's room meanwhile."""
        was_inside = self._leave_the_room()
        yield
        if was_inside:
            await self._enter_the_room()

    async def cleared(self, lane: Hashable) -> None:
        """Of all that is in it now. With None, every lane."""
        for last in list(self._last.values()) if lane is None else [self._last.get(lane)]:
            if last:
                await last.wait()

    @asynccontextmanager
    async def _in_the_room(self) -> AsyncIterator[None]:
        await self._enter_the_room()
        try:
            yield
        finally:
            self._leave_the_room()

    async def _enter_the_room(self) -> None:
        await self._room.acquire()
        self._inside.add(asyncio.current_task())

    def _leave_the_room(self) -> bool:
        if was_inside := asyncio.current_task() in self._inside:
            self._inside.remove(asyncio.current_task())
            self._room.release()
        return was_inside
