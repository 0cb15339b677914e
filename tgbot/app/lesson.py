"""The guided round, as the states of a table that is not there."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, cast

from cachetools import TTLCache

from core.actions import is_turn_move, notation
from core.lesson import END, LEARNER, STEPS, Point
from core.progress.periods import HOUR
from core.progress.shop import DEFAULT_THEME
from tgbot.app import frames, requests, scene
from tgbot.app.viewer import Viewer
from tgbot.app.words import move_name
from tgbot.features.lesson import Lesson
from tgbot.features.progress import Progress
from tgbot.locales import Say
from tgbot.tables.declined import Declined

LEARNERS_KEPT = 1000


class _Reached(NamedTuple):
    place: int = 0
    # After a wrong move, only the right one is left.
    has_erred: bool = False


@dataclass(eq=False)
class Lessons:
    """A step goes by the person and not the page, since a phone's socket comes and goes."""

    _progress: Progress

    def __post_init__(self) -> None:
        self._reached: TTLCache[int, _Reached] = TTLCache(LEARNERS_KEPT, HOUR)

    def start_over(self, person: int) -> None:
        self._reached.pop(person, None)

    async def move(self, viewer: Viewer, request: requests.Move) -> None:
        person, say = viewer.person.id, viewer.say
        lesson = Lesson.at(self._reached.get(person, _Reached()).place)
        is_press = request.move == "ultima"
        if lesson.place == END or not (is_press or request.turn == lesson.seen.step):
            raise Declined("live-too-late")
        action = lesson.press if is_press else request.action
        await viewer.store()
        if await lesson.take(action, person, self._progress):
            self._reached[person] = _Reached(lesson.place + 1)
        else:
            self._reached[person] = _Reached(lesson.place, has_erred=True)
            correction = lesson.correction(say, action, partial(move_name, say, lesson.seen))
            viewer.toast(correction, is_refusal=True)
        viewer.feed.redraw()

    def draw(self, viewer: Viewer, other: frames.OwnTable | None) -> frames.State:
        place, has_erred = self._reached.get(viewer.person.id, _Reached())
        frame = state(viewer.say, Lesson.at(place), viewer.name, has_erred=has_erred)
        theme, is_muted = viewer.person.looks.theme, viewer.person.stored.is_muted
        return frame | {"theme": theme, "is_muted": is_muted, "other": other}


def state(say: Say, lesson: Lesson, name: str, *, has_erred: bool = False) -> frames.State:
    seen, is_over = lesson.seen, lesson.place == END
    moves = [lesson.right_move] if has_erred else seen.actions
    seats = [
        {
            "name": called,
            "team": seen.teams[seat],
            "cards": seen.counts[seat],
            "played_by": "person" if seat == LEARNER else "computer",
        }
        for seat, called in enumerate(lesson.names(name))
    ]
    first_place = lesson.place * scene.MOST_EVENTS
    rest = {
        "table": requests.LESSON,
        "kind": requests.LESSON,
        "title": "",
        "theme": DEFAULT_THEME,
        "is_slow": False,
        "seats": seats,
        "clock": None,
        "races": [{"seat": seat, "clock": None} for seat in seen.exposed],
        "is_paused": False,
        "events": [scene.event_frame(one, n) for n, one in enumerate(lesson.events, first_place)],
        "over": is_over,
        "ending": _ending(say, lesson) if is_over else None,
        "seat": LEARNER,
        "role": "playing",
        "moves": [notation(one) for one in moves if is_turn_move(one)],
        # Lit at any other step, it would draw the learner away from the right move.
        "ultima": notation(lesson.press) if seen.exposed else None,
        "tip": None if is_over else _tip(say, lesson, has_erred=has_erred),
        "allows_latecomers": None,
        "is_muted": False,
        "votes": [],
        "other": None,
    }
    denied = ("can_join", "can_hint", "can_report", "has_stake", "has_missed_turn")
    cards = scene.on_the_table(seen) | scene.in_the_hand(seen)
    return cast(frames.State, cards | dict.fromkeys(denied, False) | rest)


def _tip(say: Say, lesson: Lesson, *, has_erred: bool) -> frames.Tip:
    text = lesson.instruction(say, partial(move_name, say, lesson.seen))
    is_unaided = STEPS[lesson.place].point is Point.UNAIDED and not has_erred
    return {
        "title": lesson.heading(say),
        "text": text if lesson.place else f"{lesson.intro(say)} {text}",
        "move": None if is_unaided else notation(lesson.right_move),
    }


def _ending(say: Say, lesson: Lesson) -> frames.Ending:
    scoring, earned = lesson.farewell(say)
    return {
        "winner": lesson.seen.teams[LEARNER],
        "verdict": "won",
        "headline": say.plain("app-round-won", who="you", name="", round=lesson.seen.round),
        "text": f"{earned}\n{scoring}",
        "gains": None,
        "next": None,
        "can_rematch": False,
        "can_review": False,
        "rematch_by": [],
        "rematch": None,
    }
