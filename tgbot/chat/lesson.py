"""/learn: a guided round in one message. Its buttons carry the step, so nothing is stored."""

from functools import partial

from core.actions import Action
from core.lesson import END, LEARNER
from core.progress.shop import DEFAULT_THEME
from tgbot.chat import buttons
from tgbot.chat.buttons import LEARN, Learn, Press, chat_link
from tgbot.chat.cards import faces
from tgbot.chat.requests import Answer, Request, Tap
from tgbot.chat.screen import Button, Row, Screen, paragraphs, quoted
from tgbot.chat.table.screens import seats
from tgbot.chat.table.screens.keyboard import move_button, move_label, move_rows
from tgbot.chat.table.screens.moves import last_moves
from tgbot.chat.table.screens.rounds import last_round
from tgbot.chat.table.screens.scene import Scene
from tgbot.features.lesson import Lesson
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.tables.declined import Declined


class AtPlace(Press):
    """The step is the lesson's whole state."""

    place: int


class LessonMove(AtPlace, code="lesson"):
    action: Action


class LeaveLesson(AtPlace, code="unlearn"): ...


class ResumeLesson(AtPlace, code="relearn"): ...


def step_screen(say: Say, place: int, *, has_erred: bool = False) -> Screen:
    """One step of the lesson. After a wrong move, only the right button is left."""
    lesson = Lesson.at(place)
    scene, action = _scene(say, lesson), lesson.right_move
    text = paragraphs(
        [lesson.heading(say), seats.seat_ring(scene)],
        quoted(last_moves(scene, len(scene.history))) if place else lesson.intro(say),
        [seats.top_line(scene), say("lesson-cards", cards=faces(scene.view.hand))],
        f"👉 {lesson.instruction(say, partial(move_label, scene))}",
    )
    right_one = move_button(scene, action, LessonMove(place, action))
    leave = Button(say.plain("button-leave-lesson"), LeaveLesson(place).data)
    return Screen(text, (*([(right_one,)] if has_erred else _hand_rows(scene, lesson)), (leave,)))


def end_screen(say: Say, name: str) -> Screen:
    lesson = Lesson.at(END)
    assert lesson.seen.result is not None
    text = paragraphs(
        last_round(_scene(say, lesson, name), lesson.seen.result), *lesson.farewell(say)
    )
    rows = (buttons.play_now_button(say), buttons.rules_button(say)), buttons.with_people_row(say)
    return Screen(text, rows)


def left_screen(say: Say, place: int) -> Screen:
    resume = Button(say.plain("button-resume-lesson"), ResumeLesson(place).data)
    return Screen(say("lesson-left"), ((buttons.play_now_button(say),), (resume,)))


def lesson_elsewhere_screen(say: Say, bot: str) -> Screen:
    way_there = Button(say.plain("button-learn"), url=f"{chat_link(bot)}?start={LEARN}")
    return Screen(say("lesson-elsewhere"), ((way_there,),))


def _hand_rows(scene: Scene, lesson: Lesson) -> tuple[Row, ...]:
    place, press = lesson.place, lesson.press
    moves = move_rows(scene, partial(LessonMove, place)) if scene.view.turn == LEARNER else ()
    return *moves, (move_button(scene, press, LessonMove(place, press)),)


def _scene(say: Say, lesson: Lesson, name: str = "") -> Scene:
    return Scene(
        say=say,
        table_id=LEARN,
        theme=DEFAULT_THEME,
        view=lesson.seen,
        history=lesson.events,
        automatic=(),
        names=lesson.names(name),
        commitment="",
    )


async def begin(request: Request) -> None:
    if request.group:
        request.reply(lesson_elsewhere_screen(request.own_say, request.bot_name))
    else:
        request.reply(step_screen(request.say, 0))


async def tap_learn(tap: Tap[Learn]) -> None:
    await begin(tap)


async def make_move(tap: Tap[LessonMove], progress: Progress) -> Answer | None:
    lesson, action, say = Lesson.at(_place(tap)), tap.button.action, tap.say
    if not await lesson.take(action, tap.person.id, progress):
        tap.rewrite(step_screen(say, lesson.place, has_erred=True))
        return Answer(lesson.correction(say, action, partial(move_label, _scene(say, lesson))))
    place = lesson.place + 1
    tap.rewrite(step_screen(say, place) if place < END else end_screen(say, tap.person.name(say)))
    return None


async def leave(tap: Tap[LeaveLesson]) -> None:
    tap.rewrite(left_screen(tap.say, _place(tap)))


async def resume(tap: Tap[ResumeLesson]) -> None:
    tap.rewrite(step_screen(tap.say, _place(tap)))


def _place(tap: Tap[AtPlace]) -> int:
    """A made-up tap must not skip steps, since the message is the only record of progress."""
    if not tap.is_on_its_message:
        raise Declined("stale-tap")
    return tap.button.place
