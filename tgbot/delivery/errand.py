"""Something that a chat is owed, and how long it can wait."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Hashable
from enum import IntEnum

from tgbot.place import Place

Call = Callable[[], Awaitable[None]]


class Urgency(IntEnum):
    """In how many seconds it is due. Turns and openings go first, and the rest earliest first."""

    TURN = 0
    RACE = 1
    REPLY = 2
    NEW_PAGE = 4
    # Longer than most turns: when calls are scarce, only those who are slow to move get one.
    NUDGE = 8
    # Under load, time for most hands to have had a turn, which brings the news with it.
    NEWS = 9
    # A new lobby, or the greeting that a seat depends on. Only turns go before it.
    OPENING = 10
    TABLE = 38
    OWN_MOVE = 44
    LAST_WORD = 46
    HAND = 47
    TIDYING = 48

    @property
    def can_wait(self) -> bool:
        return self not in (Urgency.TURN, Urgency.OPENING)


class Errand(ABC):
    # Whether to try again when a reply is lost, at the risk of a duplicate.
    repeatable = True

    def __init__(self, place: Place, key: Hashable = None) -> None:
        self.place = place
        # A newer errand replaces a waiting one of the same key and chat.
        self.key = key or self

    @abstractmethod
    def call(self) -> Call | None:
        """The one call that brings the chat up to date as of now; None if it already is."""

    def move_to(self, place: Place) -> None:
        self.place = place

    def finished(self) -> None:  # noqa: B027
        """The outbox has let go of it: it is done, or cannot be."""
