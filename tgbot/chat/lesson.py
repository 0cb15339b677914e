"""/learn: a guided round in one message. Its buttons carry the step, so nothing is stored."""

from functools import partial

from core.actions import CALL, CATCH, Action
from core.lesson import END, LEARNER, STEPS, position
from core.progress.achievements import LESSON
from core.progress.shop import DEFAULT_THEME
from core.view import view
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
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.tables.declined import Declined
from tgbot.tables.naming import computer_name


class AtPlace(Press):
    """The step is the lesson's whole state."""

    place: int


class LessonMove(AtPlace, code="lesson"):
    action: Action


class LeaveLesson(AtPlace, code="unlearn"): ...


class ResumeLesson(AtPlace, code="relearn"): ...


def step_screen(say: Say, place: int, *, has_erred: bool = False) -> Screen:
    """One step of the lesson. After a wrong move, only the right button is left."""
    scene, (point, action, _) = _scene(say, place), STEPS[place]
    names = {"next": scene.names[1], "partner": scene.names[2], "previous": scene.names[3]}
    text = paragraphs(
        [say("lesson-heading", step=place + 1, steps=END), seats.seat_ring(scene)],
        quoted(last_moves(scene, len(scene.history))) if place else say("lesson-intro", **names),
        [seats.top_line(scene), say("lesson-cards", cards=faces(scene.view.hand))],
        f"👉 {say(f'lesson-{point}', move=move_label(scene, action), **names)}",
    )
    right_one = move_button(scene, action, LessonMove(place, action))
    leave = Button(say.plain("button-leave-lesson"), LeaveLesson(place).data)
    return Screen(text, (*([(right_one,)] if has_erred else _hand_rows(scene, place)), (leave,)))


def correction(say: Say, place: int, action: Action) -> str:
    """A toast, for a move that is not the script's."""
    scene = _scene(say, place)
    key = "lesson-another-move" if action in scene.view.actions else "lesson-no-ultima"
    return say.plain(key, move=move_label(scene, STEPS[place].action))


def end_screen(say: Say, name: str) -> Screen:
    scene = _scene(say, END, name)
    result = scene.view.result
    assert result is not None
    text = paragraphs(
        last_round(scene, result),
        say("lesson-scoring", partner=scene.names[2], target=scene.view.rules.target),
        say("lesson-done", title=say.plain(f"achievement-{LESSON.id}")),
    )
    rows = (buttons.play_now_button(say), buttons.rules_button(say)), buttons.with_people_row(say)
    return Screen(text, rows)


def left_screen(say: Say, place: int) -> Screen:
    resume = Button(say.plain("button-resume-lesson"), ResumeLesson(place).data)
    return Screen(say("lesson-left"), ((buttons.play_now_button(say),), (resume,)))


def lesson_elsewhere_screen(say: Say, bot: str) -> Screen:
    way_there = Button(say.plain("button-learn"), url=f"{chat_link(bot)}?start={LEARN}")
    return Screen(say("lesson-elsewhere"), ((way_there,),))


def _hand_rows(scene: Scene, place: int) -> tuple[Row, ...]:
    press = CATCH if CATCH in scene.view.actions else CALL
    moves = move_rows(scene, partial(LessonMove, place)) if scene.view.turn == LEARNER else ()
    return *moves, (move_button(scene, press, LessonMove(place, press)),)


def _scene(say: Say, place: int, name: str = "") -> Scene:
    game, events = position(place)
    return Scene(
        say=say,
        table_id=LEARN,
        theme=DEFAULT_THEME,
        view=view(game, LEARNER),
        history=events,
        automatic=(),
        names=[name if seat == LEARNER else computer_name(seat) for seat in range(len(game.hands))],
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
    place, action, say = _place(tap), tap.button.action, tap.say
    if action != STEPS[place].action:
        tap.rewrite(step_screen(say, place, has_erred=True))
        return Answer(correction(say, place, action))
    if place + 1 < END:
        tap.rewrite(step_screen(say, place + 1))
        return None
    await progress.finish_lesson(tap.person.id)
    tap.rewrite(end_screen(say, tap.person.name(say)))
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
