"""A review's one message: its summary, each mistake to try again, and the best move."""

from functools import partial

from core.actions import Action
from core.review.verdicts import Mark, Moment, Verdict
from tgbot.chat.buttons import Press, ReplayFile
from tgbot.chat.cards import chances_picture, face, faces
from tgbot.chat.legend import Legend
from tgbot.chat.screen import (
    CAPTION_LIMIT,
    Button,
    Row,
    Screen,
    filled,
    paragraphs,
    quoted,
    shown_length,
)
from tgbot.chat.table.screens import seats
from tgbot.chat.table.screens.app_links import AppLinks
from tgbot.chat.table.screens.hand import score_line
from tgbot.chat.table.screens.keyboard import move_label, move_rows
from tgbot.chat.table.screens.moves import last_moves
from tgbot.chat.table.screens.scene import Scene
from tgbot.features import review_words as words
from tgbot.features.reviews import Reviewed
from tgbot.locales import Say
from tgbot.pictures.chances import CHART_TITLE, ChanceChart

MOVES_SHOWN = 4
ROUNDS_SHOWN = 15


class Summary(Press, code="rsum"):
    match: str


class Dwell(Press, code="rmom"):
    """A moment is named by its move's number."""

    match: str
    move: int


class Try(Press, code="rtry"):
    match: str
    move: int
    action: Action


class Reveal(Press, code="rsee"):
    match: str
    move: int


def summary_screen(say: Say, reviewed: Reviewed, theme: str, links: AppLinks) -> Screen:
    verdict, match_id = reviewed.verdict, reviewed.match_id
    in_the_app = links.to_replay(say, match_id)
    text = paragraphs(say("review-title"), *words.summary(say, reviewed))
    if verdict is None:
        file = Button(say.plain("button-replay-file"), ReplayFile(match_id).data)
        return Screen(paragraphs(text, quoted(_rounds(say, reviewed))), filled(in_the_app, (file,)))
    legend = Legend()
    chart = ChanceChart(
        title=legend.label(say.plain("review-chances"), CHART_TITLE),
        chances=tuple(verdict.chances),
        rounds=tuple(words.round_scores(say, reviewed)),
        mistakes=tuple(moment.choice.number for moment in verdict.mistakes),
        best=verdict.best.choice.number if verdict.best else None,
    )
    ways = [
        (say.plain("button-review-mistakes", count=len(verdict.mistakes)), verdict.mistakes[:1]),
        (say.plain("button-review-best"), [verdict.best] if verdict.best else []),
    ]
    rows = [
        tuple(Button(label, Dwell(match_id, one.choice.number).data) for one in first)
        for label, first in ways
    ]
    text = paragraphs(text, legend.key)
    return Screen(text, filled(*rows, in_the_app), chances_picture(chart, theme))


def question_screen(say: Say, reviewed: Reviewed, moment: Moment) -> Screen:
    scene, choice, match_id = _scene(say, reviewed, moment), moment.choice, reviewed.match_id
    ask = say("review-try", move=move_label(scene, choice.made))
    reveal = Button(say.plain("button-review-reveal"), Reveal(match_id, choice.number).data)
    moves = move_rows(scene, partial(Try, match_id, choice.number))
    return Screen(_position(scene, reviewed, moment, [ask]), (*moves, (reveal,)))


def answer_screen(say: Say, reviewed: Reviewed, moment: Moment, tried: Action | None) -> Screen:
    """For the best move there is nothing to try."""
    scene, choice = _scene(say, reviewed, moment), moment.choice
    lines = words.on_a_moment(say, moment, tried, partial(move_label, scene))
    again = Button(say.plain("button-review-again"), Dwell(reviewed.match_id, choice.number).data)
    may_retry = tried is not None and moment.mark(tried) is Mark.WORSE
    keyboard = filled((again,) if may_retry else (), _onwards(say, reviewed, moment))
    return Screen(_position(scene, reviewed, moment, lines), keyboard)


def _position(scene: Scene, reviewed: Reviewed, moment: Moment, closing: list[str]) -> str:
    """As the player saw it. It avoids the words that mark a hand in play."""
    say, view, verdict = scene.say, scene.view, _verdict(reviewed)
    for count in reversed(range(MOVES_SHOWN + 1)):
        text = paragraphs(
            [f"<b>{words.heading(say, verdict, moment)}</b>", score_line(scene)],
            seats.seat_ring(scene),
            quoted(last_moves(scene, count)),
            [
                say("top-card", card=face(view.top, view.colour)),
                say("review-held", cards=faces(view.hand)),
            ],
            closing,
        )
        if shown_length(text) <= CAPTION_LIMIT:
            break
    return text


def _onwards(say: Say, reviewed: Reviewed, moment: Moment) -> Row:
    moments, match_id = _verdict(reviewed).moments, reviewed.match_id
    ahead = moments[moments.index(moment) + 1 :][:1]
    label = say.plain("button-review-next")
    return (
        Button(say.plain("button-review-summary"), Summary(match_id).data),
        *(Button(label, Dwell(match_id, one.choice.number).data, style="primary") for one in ahead),
    )


def _rounds(say: Say, reviewed: Reviewed) -> list[str]:
    ends = reviewed.review.rounds[-ROUNDS_SHOWN:]
    seen = reviewed.review.end._replace(seat=reviewed.seat)
    scenes = (Scene(say, "", "", seen, [end.result], (), reviewed.names, "") for end in ends)
    return [line for scene in scenes for line in last_moves(scene, 1)]


def _scene(say: Say, reviewed: Reviewed, moment: Moment) -> Scene:
    return Scene(say, "", "", moment.view, moment.history, (), reviewed.names, "")


def _verdict(reviewed: Reviewed) -> Verdict:
    assert reviewed.verdict is not None
    return reviewed.verdict
