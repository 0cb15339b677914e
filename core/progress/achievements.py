"""One-time achievements. They pay coins alone, so a month's XP stays a measure of that month."""

from collections.abc import Callable
from typing import NamedTuple

from core.progress.career import Career
from core.progress.deeds import Deed


class Achievement(NamedTuple):
    id: str
    measure: Callable[[Career], int]
    goal: int
    coins: int

    def progress(self, career: Career) -> int:
        return self.goal if self.id in career.achievements else min(self.measure(career), self.goal)


def _count(deed: Deed) -> Callable[[Career], int]:
    return lambda career: career.deeds[deed]


# No match earns it, and a lesson counts for nothing else, so it is the one that pays no coins.
LESSON = Achievement("lesson", lambda _: 0, 1, coins=0)
FIRST_WIN = Achievement("first-win", _count(Deed.MATCH_WON), 1, coins=15)

ACHIEVEMENTS = (
    LESSON,
    Achievement("first-match", _count(Deed.MATCH_FINISHED), 1, coins=10),
    FIRST_WIN,
    Achievement("hundred-matches", _count(Deed.MATCH_FINISHED), 100, coins=150),
    Achievement("beat-people", _count(Deed.PEOPLE_BEATEN), 10, coins=75),
    Achievement("beat-master", _count(Deed.MASTER_BEATEN), 1, coins=75),
    Achievement("win-streak", lambda career: career.streak, 5, coins=75),
    Achievement("days-running", lambda career: career.days_running, 7, coins=100),
    Achievement("huge-round", lambda career: career.best_round, 200, coins=40),
    Achievement("shutout", _count(Deed.SHUTOUT), 1, coins=25),
    Achievement("comeback", _count(Deed.COMEBACK), 1, coins=25),
    Achievement("long-chain", _count(Deed.LONG_CHAIN), 1, coins=25),
    Achievement("bluffer", _count(Deed.BLUFF_ACCEPTED), 10, coins=50),
    Achievement("lie-detector", _count(Deed.CHALLENGE_WON), 10, coins=50),
    Achievement("quick-finger", _count(Deed.CATCH), 10, coins=50),
)


def newly_earned(career: Career) -> list[Achievement]:
    return [
        one
        for one in ACHIEVEMENTS
        if one.id not in career.achievements and one.measure(career) >= one.goal
    ]
