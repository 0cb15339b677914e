"""/learn. Its buttons carry the step, so it holds no seat and a restart loses nothing."""

from core.lesson import END, STEPS
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.requests import Answer, Request, Tap
from tgbot.chat.screens import guides, lesson
from tgbot.chat.screens.learn_buttons import AtPlace, Learn, LeaveLesson, LessonMove, ResumeLesson
from tgbot.features.progress import Progress
from tgbot.tables.declined import Declined


async def begin(request: Request) -> None:
    if request.group:
        request.reply(guides.lesson_elsewhere_screen(request.say, request.bot_name))
    else:
        request.reply(lesson.step_screen(request.say, 0))


@on_tap
async def tap_learn(tap: Tap[Learn]) -> None:
    await begin(tap)


@on_tap
async def move(tap: Tap[LessonMove], progress: Progress) -> Answer | None:
    place, action, say = _place(tap), tap.button.action, tap.say
    if action != STEPS[place].action:
        tap.rewrite(lesson.step_screen(say, place, tap.rows_below, has_erred=True))
        return Answer(lesson.correction(say, place, action))
    if place + 1 < END:
        tap.rewrite(lesson.step_screen(say, place + 1, tap.rows_below))
        return None
    await progress.finish_lesson(tap.person.id)
    tap.rewrite(lesson.end_screen(say, tap.person.name(say)))
    return None


@on_tap
async def leave(tap: Tap[LeaveLesson]) -> None:
    tap.rewrite(lesson.left_screen(tap.say, _place(tap)))


@on_tap
async def resume(tap: Tap[ResumeLesson]) -> None:
    tap.rewrite(lesson.step_screen(tap.say, _place(tap)))


def _place(tap: Tap[AtPlace]) -> int:
    """The message is the only record of how far they have come."""
    if not tap.is_on_its_message:
        raise Declined("stale-tap")
    return tap.button.place
