"""Waiting for a condition, checked at each change rather than by polling."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Waiters:
    def __init__(self) -> None:
        self._conditions: dict[asyncio.Future[Any], Callable[[], object]] = {}

    async def until(
        self, condition: Callable[[], T | None], within: float, describe: Callable[[], str]
    ) -> T:
        """The condition's first true value. A timeout says what there was instead."""
        if value := condition():
            return value
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._conditions[future] = condition
        try:
            async with asyncio.timeout(within):
                return await future
        except TimeoutError:
            raise TimeoutError(f"Still waiting after {within:g} s.\n{describe()}") from None
        finally:
            del self._conditions[future]

    def check(self) -> None:
        for future, condition in list(self._conditions.items()):
            if future.done():
                continue
            try:
                if value := condition():
                    future.set_result(value)
            except Exception as error:  # It belongs to whoever waits, not to the bot's call.
                future.set_exception(error)
