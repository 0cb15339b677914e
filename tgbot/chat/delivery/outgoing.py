"""Something that a chat is owed, and where it goes."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple

from tgbot.tables.view import Group

Call = Callable[[], Awaitable[None]]


class Address(NamedTuple):
    """A chat, a topic of a forum, or a post's comments. A private chat's id is its person's."""

    chat_id: int
    # The same as `Group.thread_id`.
    thread_id: int | None = None
    # The first message of a thread of replies. We answer in such a thread, but open no table there.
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
    # Whether a chat that refuses it counts as unreachable, so that no table waits for that chat.
    essential = False

    def __init__(self, address: Address, key: Hashable = None) -> None:
        self.address = address
        # Posting it replaces whatever waits under the same key in its chat.
        self.key = key or self

    @abstractmethod
    def call(self) -> Call | None:
        """The one call that brings the chat up to date as of now; None if it already is."""

    def move_to(self, address: Address) -> None:
        self.address = address

    def cut_off(self, seconds: float) -> None:  # noqa: B027
        """Telegram is failing: for everyone, or for this chat during a flood wait that long."""

    def finished(self) -> None:  # noqa: B027
        """The outbox has delivered it, or has given up."""
