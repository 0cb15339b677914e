"""Why a call is owed, and so how soon it must go."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Need(Enum):
    TURN = auto()
    RACE = auto()
    # A hand has been sent again, and the old one must go.
    REPLACED = auto()
    # An Última race has begun, and this reader is not in it.
    ALERT = auto()
    # The reader has just left the Mini App, so their chat is out of date.
    RETURN = auto()
    REPLY = auto()
    NEW_PAGE = auto()
    NUDGE = auto()
    NEWS = auto()
    # A new lobby, or the greeting that a seat depends on.
    OPENING = auto()
    # The reply that the bot is too busy to open a table.
    REFUSAL = auto()
    TABLE = auto()
    FINAL_EDIT = auto()
    # A hand that is not on turn shows the wrong top card, or buttons that no longer work.
    HAND = auto()
    DETAIL = auto()
    TIDYING = auto()
    # A message that nobody has just asked for, such as the daily reminder.
    BROADCAST = auto()


class Priority(IntEnum):
    # Goes ahead of the others, however overdue they are.
    FIRST = auto()
    ORDINARY = auto()
    # Goes only if its chat would still have a call left for something more urgent.
    BACKGROUND = auto()


class Terms(NamedTuple):
    priority: Priority
    due_in_seconds: float
    # Whether a newer state cancels the need. Any other need stays until it is met.
    lapses: bool = False


TERMS = {
    Need.TURN: Terms(Priority.FIRST, 0, lapses=True),
    # Just after a turn, so that it arrives together with the turn of the rival who plays next.
    Need.RACE: Terms(Priority.FIRST, 0.05, lapses=True),
    Need.REPLACED: Terms(Priority.FIRST, 0.5),
    Need.OPENING: Terms(Priority.FIRST, 10),
    Need.REFUSAL: Terms(Priority.FIRST, 9),
    Need.ALERT: Terms(Priority.ORDINARY, 1, lapses=True),
    Need.RETURN: Terms(Priority.ORDINARY, 0.25),
    Need.REPLY: Terms(Priority.ORDINARY, 2),
    Need.NEW_PAGE: Terms(Priority.ORDINARY, 4),
    # Longer than most turns: when calls are scarce, only those who are slow to move get one.
    Need.NUDGE: Terms(Priority.ORDINARY, 8, lapses=True),
    # Long enough that under load most players get a turn first, which brings the news with it.
    Need.NEWS: Terms(Priority.ORDINARY, 9),
    Need.TABLE: Terms(Priority.BACKGROUND, 36),
    Need.FINAL_EDIT: Terms(Priority.BACKGROUND, 46),
    Need.HAND: Terms(Priority.BACKGROUND, 47),
    Need.DETAIL: Terms(Priority.BACKGROUND, 48),
    Need.TIDYING: Terms(Priority.BACKGROUND, 49),
    Need.BROADCAST: Terms(Priority.BACKGROUND, 50),
}
