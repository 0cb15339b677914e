"""Something that a chat is owed, and where it goes."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from tgbot.tables.view import Group

Call = Callable[[], Awaitable[None]]


class Address(NamedTuple):
    """A chat, a topic of a forum, or a post's comments. A private chat's id is its person's."""

    chat_id: int
    # As a `Group` has it.
    thread_id: int | None = None
    # The start of a thread of replies, which is answered in but has no table of its own.
    replying_to: int | None = None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def place(self) -> "Address":
        return Address(self.chat_id, self.thread_id)

    @property
    def group(self) -> Group | None:
        return None if self.is_private else Group(self.chat_id, self.thread_id)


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
