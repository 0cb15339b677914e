"""A review's screens."""

from dataclasses import replace
from functools import cache

from core.computers import Level
from core.outcome import Verdict
from core.review.review import review
from core.rules import HouseRules, each_for_themselves
from tests.chat.screens.stage import BOT
from tests.core.review.records import recorded, with_mistakes
from tgbot.chat.review import screens
from tgbot.chat.table.screens.app_links import AppLinks
from tgbot.features.reviews import Reviewed


@cache
def _reviews():
    duel = recorded(0, [Level.RULE] * 2, each_for_themselves(2), HouseRules(500))
    return review(with_mistakes()), review(duel)


def reviews(stage):
    say, names, links = stage.say, [stage.name(seat) for seat in range(4)], AppLinks(BOT)
    judged, unjudged = (Reviewed("0" * 12, one, 0, names, Verdict.LEFT) for one in _reviews())
    summary = screens.summary_screen(say, judged, "classic", links)
    yield "review", summary
    yield "review, with no verdict", screens.summary_screen(say, unjudged, "classic", links)
    for number, moment in enumerate(judged.verdict.moments):
        # They are shown under the summary's picture, and so as a caption.
        question = screens.question_screen(say, judged, moment)
        answer = screens.answer_screen(say, judged, moment, moment.choice.made)
        yield f"review, question {number}", replace(question, picture=summary.picture)
        yield f"review, answer {number}", replace(answer, picture=summary.picture)
