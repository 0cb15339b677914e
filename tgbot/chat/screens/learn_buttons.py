"""What the buttons of the lesson, of Hint and of the daily reminder carry."""

from core.actions import Action
from tgbot.chat.screens.buttons import AtTable, Press

# The payload of a start link that opens the lesson.
LEARN = "learn"


class Learn(Press, code="learn"):
    """Opens the lesson, in a new message."""


class AtPlace(Press):
    """All that there is of a lesson's state, so none is stored."""

    place: int


class LessonMove(AtPlace, code="lesson"):
    action: Action


class LeaveLesson(AtPlace, code="unlearn"): ...


class ResumeLesson(AtPlace, code="relearn"): ...


class AskHint(AtTable, code="hint"):
    step: int


class SetReminder(Press, code="remind"):
    is_on: bool
    # Otherwise it is on a reminder.
    is_under_challenges: bool


class PlayReminded(Press, code="reminded"): ...
