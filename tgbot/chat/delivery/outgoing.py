"""Something that a chat is owed."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable

from tgbot.chat.address import Address

Call = Callable[[], Awaitable[None]]


class Outgoing(ABC):
    # Whether to try again when a reply is lost, at the risk of a duplicate.
    repeatable = True
    # Whether it counts against the rates, which are for sends and edits.
    metered = True
    # Whether a chat that will not take it counts as lost, so that no table waits on it.
    essential = False

    def __init__(self, address: Address, key: Hashable = None) -> None:
        self.address = address
        # It replaces one that waits under the same key in its chat.
        self.key = key or self

    @abstractmethod
    def call(self) -> Call | None:
        """The one call that brings the chat up to date as of now; None if it already is."""

    def move_to(self, address: Address) -> None:
        self.address = address

    def cut_off(self, seconds: float) -> None:  # noqa: B027
        """Telegram takes nothing just now, and for that long will take nothing for this chat."""

    def finished(self) -> None:  # noqa: B027
        """The outbox has let go of it: it is done, or cannot be."""
