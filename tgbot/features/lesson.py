"""The guided round as its learner sees it, and what is said at each step."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from core.actions import CALL, CATCH, Action
from core.events import Event
from core.lesson import END, LEARNER, STEPS, position
from core.progress.achievements import LESSON
from core.view import View, view
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.tables.naming import computer_name

# Each front end names a move as its own buttons do.
Label = Callable[[Action], str]

_OTHERS = {"next": computer_name(1), "partner": computer_name(2), "previous": computer_name(3)}


class Lesson(NamedTuple):
    """The lesson before the step at that place."""

    place: int
    seen: View
    # All that came of the step before.
    events: Sequence[Event]

    @classmethod
    def at(cls, place: int) -> "Lesson":
        game, events = position(place)
        return cls(place, view(game, LEARNER), events)

    @property
    def right_move(self) -> Action:
        return STEPS[self.place].action

    @property
    def press(self) -> Action:
        """What Última would do."""
        return CATCH if CATCH in self.seen.actions else CALL

    async def take(self, action: Action, person: int, progress: Progress) -> bool:
        """Whether that move leads to the next step. The last one earns the achievement."""
        if action != self.right_move:
            return False
        if self.place + 1 == END:
            await progress.finish_lesson(person)
        return True

    def names(self, learner: str) -> list[str]:
        return [learner, *_OTHERS.values()]

    def heading(self, say: Say) -> str:
        return say("lesson-heading", step=self.place + 1, steps=END)

    def intro(self, say: Say) -> str:
        return say("lesson-intro", **_OTHERS)

    def instruction(self, say: Say, label: Label) -> str:
        return say(f"lesson-{STEPS[self.place].point}", move=label(self.right_move), **_OTHERS)

    def correction(self, say: Say, action: Action, label: Label) -> str:
        """A toast, for a move that is not the script's."""
        key = "lesson-another-move" if action in self.seen.actions else "lesson-no-ultima"
        return say.plain(key, move=label(self.right_move))

    def farewell(self, say: Say) -> tuple[str, str]:
        """How the round is scored, and what the learner has earned."""
        return (
            say("lesson-scoring", target=self.seen.rules.target, **_OTHERS),
            say("lesson-done", title=say.plain(f"achievement-{LESSON.id}")),
        )
