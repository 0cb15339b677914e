"""What handlers know of whoever runs the bot."""

from typing import Protocol

from tgbot.chat.screens.overview import Load


class Hosting(Protocol):
    @property
    def owners(self) -> frozenset[int]: ...
    @property
    def contact(self) -> str | None: ...
    @property
    def keep_matches_days(self) -> float | None: ...


class Gauges(Protocol):
    def load(self) -> Load: ...
