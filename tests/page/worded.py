"""The scenes that the bot words itself, made by its own code in any language."""

from collections import Counter

from core.lesson import END
from core.options import OFFERED, Options
from core.outcome import Outcome, Verdict
from core.progress.achievements import ACHIEVEMENTS
from core.progress.career import Career
from core.progress.challenges import attempts
from core.progress.deeds import Deed
from core.progress.periods import day_of
from core.progress.shop import FREE
from core.rules import HouseRules
from storage import history
from storage.matches import FinishedMatch
from storage.progress.boards import Board, Page, Row
from storage.progress.overview import Goals
from storage.progress.wardrobe import Shop
from tgbot.app import lesson, listings
from tgbot.app.words import AppSay
from tgbot.features.lesson import Lesson
from tgbot.features.rules_words import InForce

NOON = 1_773_576_000
NAMES = {1: "Ana", 2: "Maria Madalena", 3: "Maria Madalena 🍀 «Poker Face» (2)", 4: "Rui"}
CAREER = Career(xp=1234, coins=185, day=day_of(NOON), today=Counter(dict.fromkeys(Deed, 2)))
GOALS = Goals(attempts(CAREER), {one: one.goal // 2 for one in ACHIEVEMENTS}, ("lesson",))
ROWS = tuple(Row(rank, rank if rank in NAMES else None, 990 - 70 * rank) for rank in range(2, 8))
BOARD = Page(ROWS, Row(41, 1, 12), 1, 5, hidden=False)
STOCK = Shop(185, FREE | {"clover", "lucky"}, FREE | {"clover"})


def _past():
    won, lost, left, *_ = Verdict
    outcomes = {
        "a": Outcome((0, 1, 0, 1), (117, 42), 0, (won, lost, None, left)),
        "b": Outcome((0, 1, 0, 1), (9, 101), 1, (lost, won, None, won)),
    }
    matches = tuple(
        FinishedMatch(one, 0, None, NOON, None, (1, 2, None, 4), "quick", None, outcome)
        for one, outcome in outcomes.items()
    )
    return history.Page(matches, older=history.Mark(NOON, "b")), dict.fromkeys(outcomes, NAMES)


def worded(language, home):
    """The frames of each, by its name."""
    say = AppSay(language)

    def step(place):
        return lesson.state(say, Lesson.at(place), "Ana")

    frames = {
        "home-progress": home | {"progress": listings.progress(say, CAREER)},
        "challenges": listings.challenges(say, GOALS, NOON),
        "ranking": listings.ranking(say, Board.MONTH, BOARD, NAMES),
        "shop": listings.shop(say, "Ana 🍀", STOCK),
        "history": listings.history(say, *_past(), 1),
        "rules": listings.rules(say, InForce(HouseRules(), 45, None)),
        "set-up": listings.set_up(say, Options(HouseRules(stack_fours=True)), OFFERED),
        "report-whom": listings.report_whom(say, {"a": "Maria", "b": "Maria (2)"}, is_read=False),
        "report-why": listings.report_why(say, "b", "Maria (2)"),
        "lesson": step(0),
        "lesson-catch": step(7),
        "lesson-challenge": step(9),
        "lesson-end": step(END),
    }
    return {name: [frame] for name, frame in frames.items()}
