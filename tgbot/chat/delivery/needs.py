"""Why a call is owed, and so how soon it must go."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Need(Enum):
    TURN = auto()
    RACE = auto()
    # A hand has been sent again, and the old one must go.
    REPLACED = auto()
    # A race, for those who are not in it.
    ALERT = auto()
    # They have just come out of the Mini App.
    RETURN = auto()
    REPLY = auto()
    NEW_PAGE = auto()
    NUDGE = auto()
    NEWS = auto()
    # A new lobby, or the greeting that a seat depends on.
    OPENING = auto()
    # That no table can open just now.
    REFUSAL = auto()
    TABLE = auto()
    FINAL_EDIT = auto()
    # A waiting hand has the wrong top card or dead buttons; or it is behind in something less.
    HAND = auto()
    DETAIL = auto()
    TIDYING = auto()
    # Nobody has just asked for it.
    BROADCAST = auto()


class Priority(IntEnum):
    # Ahead of all the rest, whenever those are due.
    FIRST = auto()
    ORDINARY = auto()
    # It leaves its chat a call for something more pressing.
    BACKGROUND = auto()


class Terms(NamedTuple):
    priority: Priority
    due_in_seconds: float
    # Whether it is void once the screen has moved on. Any other need stays until it is met.
    lapses: bool = False


TERMS = {
    Need.TURN: Terms(Priority.FIRST, 0, lapses=True),
    # Barely after, so that it arrives with the turn of the rival who plays next.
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
    # Under load, time for most hands to have had a turn, which brings the news with it.
    Need.NEWS: Terms(Priority.ORDINARY, 9),
    Need.TABLE: Terms(Priority.BACKGROUND, 36),
    Need.FINAL_EDIT: Terms(Priority.BACKGROUND, 46),
    Need.HAND: Terms(Priority.BACKGROUND, 47),
    Need.DETAIL: Terms(Priority.BACKGROUND, 48),
    Need.TIDYING: Terms(Priority.BACKGROUND, 49),
    Need.BROADCAST: Terms(Priority.BACKGROUND, 50),
}
