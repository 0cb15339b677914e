"""Questions whose answer cannot be undone: the first one stands, and a later tap is told of it."""

from cachetools import TTLCache

from tgbot.chat.delivery.sender import Sent
from tgbot.chat.handlers.requests import Tap
from tgbot.chat.screens.buttons import Press
from tgbot.chat.screens.screen import Screen

# A button that has scrolled away must not go on working.
CONFIRM_SECONDS = 600
REMEMBERED_ANSWERS = 10_000


class Answers:
    """A question keeps its buttons until its edit has had its turn."""

    def __init__(self) -> None:
        self._given: TTLCache[Sent, str] = TTLCache(REMEMBERED_ANSWERS, CONFIRM_SECONDS)

    def to(self, tap: Tap[Press]) -> str | None:
        """The catalogue's key for what became of the question that was tapped."""
        return self._given.get(tap.message)

    def settle(self, tap: Tap[Press], outcome: str, screen: Screen) -> None:
        if tap.is_on_its_message:
            self._given[tap.message] = outcome
            tap.rewrite(screen)


def is_in_time(tap: Tap[Press], asked_at: int) -> bool:
    return tap.is_on_its_message and 0 <= tap.at - asked_at <= CONFIRM_SECONDS
