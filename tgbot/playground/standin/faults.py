"""Failures on purpose: at random, or planned for a particular call."""

import random
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tgbot.playground.standin.errors import BAD_GATEWAY, LOST_REPLY, Error, too_many_requests


@dataclass
class Faults:
    """Fails a share of the calls, to all methods unless some are named."""

    share: float = 0.0
    seed: int = 0
    errors: Sequence[Error] = (BAD_GATEWAY, too_many_requests(1), LOST_REPLY)
    methods: Collection[str] | None = None

    def __post_init__(self) -> None:
        self._random = random.Random(self.seed)

    def draw(self, method: str) -> Error | None:
        if self.methods is not None and method not in self.methods:
            return None
        return self._random.choice(self.errors) if self._random.random() < self.share else None


@dataclass(eq=False)
class PlannedFailure:
    error: Error
    method: str | None
    chat_id: int | None
    left: int

    def matches(self, method: str, chat_id: int | None) -> bool:
        # The bot polls all the time, so a poll would use up a failure meant for something else.
        named = method == self.method if self.method else method != "getUpdates"
        return self.left > 0 and named and self.chat_id in (None, chat_id)
