"""Three daily challenges and a weekly one, the same for everyone.

Nothing is stored about a challenge: its progress is read from the day's or the week's deeds.
"""

from enum import Enum
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from core.progress.career import Career
from core.progress.deeds import Deed
from core.progress.periods import monday_of, start_of


class Tier(Enum):
    """One challenge of each is open at a time. The value is its pay: XP, coins."""

    EASY = 5, 10
    MEDIUM = 10, 15
    HARD = 15, 25
    WEEKLY = 50, 100


class Challenge(NamedTuple):
    id: str
    tier: Tier
    deed: Deed
    goal: int
    # The first day on which it can be drawn. Give a new kind a day after its release, so that
    # it does not replace a challenge that people are working on.
    since: int | None = None

    @property
    def xp(self) -> int:
        return self.tier.value[0]

    @property
    def coins(self) -> int:
        return self.tier.value[1]

    @property
    def is_weekly(self) -> bool:
        return self.tier is Tier.WEEKLY

    def exists_on(self, day: int) -> bool:
        return self.since is None or self.since <= day


CHALLENGES = (
    Challenge("finish-matches", Tier.EASY, Deed.MATCH_FINISHED, 2),
    Challenge("win-rounds", Tier.EASY, Deed.ROUND_WON, 2),
    Challenge("play-red", Tier.EASY, Deed.RED, 7),
    Challenge("play-blue", Tier.EASY, Deed.BLUE, 7),
    Challenge("play-green", Tier.EASY, Deed.GREEN, 7),
    Challenge("play-yellow", Tier.EASY, Deed.YELLOW, 7),
    Challenge("switch-colour", Tier.EASY, Deed.COLOUR_SWITCH, 5),
    Challenge("call-ultima", Tier.EASY, Deed.ROUND_WITH_CALL, 2),
    Challenge("win-match", Tier.MEDIUM, Deed.MATCH_WON, 1),
    Challenge("score-points", Tier.MEDIUM, Deed.POINTS, 150),
    Challenge("go-out", Tier.MEDIUM, Deed.WENT_OUT, 1),
    Challenge("play-skips", Tier.MEDIUM, Deed.SKIP, 4),
    Challenge("play-reverses", Tier.MEDIUM, Deed.REVERSE, 4),
    Challenge("play-plus-twos", Tier.MEDIUM, Deed.PLUS_TWO, 4),
    Challenge("play-wilds", Tier.MEDIUM, Deed.WILD, 2),
    Challenge("play-honest-fours", Tier.MEDIUM, Deed.HONEST_FOUR, 2),
    Challenge("play-drawn", Tier.MEDIUM, Deed.LUCKY_DRAW, 4),
    Challenge("play-twins", Tier.HARD, Deed.TWIN, 2),
    Challenge("pass-on-plus-two", Tier.HARD, Deed.DEBT_PASSED_ON, 2),
    Challenge("stop-rivals", Tier.HARD, Deed.RIVAL_STOPPED, 3),
    Challenge("win-big-rounds", Tier.HARD, Deed.BIG_ROUND, 2),
    Challenge("catch-ultima", Tier.HARD, Deed.CATCH, 1),
    Challenge("week-play-days", Tier.WEEKLY, Deed.DAY_PLAYED, 4),
    Challenge("week-win-matches", Tier.WEEKLY, Deed.MATCH_WON, 6),
    Challenge("week-win-rounds", Tier.WEEKLY, Deed.ROUND_WON, 20),
    Challenge("week-score-points", Tier.WEEKLY, Deed.POINTS, 1000),
    Challenge("week-go-out-on-special", Tier.WEEKLY, Deed.OUT_ON_SPECIAL, 2),
    Challenge("week-go-out-on-four", Tier.WEEKLY, Deed.OUT_ON_FOUR, 1),
    Challenge("week-get-away-with-bluff", Tier.WEEKLY, Deed.BLUFF_ACCEPTED, 1),
    Challenge("week-catch-bluff", Tier.WEEKLY, Deed.CHALLENGE_WON, 1),
)
GOALS = {challenge.id: challenge.goal for challenge in CHALLENGES}


class Attempt(NamedTuple):
    challenge: Challenge
    # Never past the goal.
    progress: int
    renews_at: int

    @property
    def is_done(self) -> bool:
        return self.progress == self.challenge.goal


@lru_cache(maxsize=8)
def open_on(day: int, kinds: tuple[Challenge, ...] = CHALLENGES) -> tuple[Challenge, ...]:
    return tuple(_drawn(tier, day, kinds) for tier in Tier)


def attempts(career: Career) -> tuple[Attempt, ...]:
    """The challenges of the career's day: easy, medium, hard and weekly."""
    return tuple(_attempt(challenge, career) for challenge in open_on(career.day))


def completed(before: Career, after: Career) -> list[Challenge]:
    """What was done between two moments of one day."""
    pairs = zip(attempts(before), attempts(after), strict=True)
    return [now.challenge for then, now in pairs if now.is_done and not then.is_done]


def _drawn(tier: Tier, day: int, kinds: tuple[Challenge, ...]) -> Challenge:
    first_day = monday_of(day) if tier is Tier.WEEKLY else day
    # The lowest hash wins, so adding a kind changes only the days on which its hash is lowest.
    return min(
        (kind for kind in kinds if kind.tier is tier and kind.exists_on(first_day)),
        key=lambda kind: sha256(f"{first_day} {kind.id}".encode()).digest(),
    )


def _attempt(challenge: Challenge, career: Career) -> Attempt:
    if challenge.is_weekly:
        tally, next_day = career.this_week, monday_of(career.day) + 7
    else:
        tally, next_day = career.today, career.day + 1
    return Attempt(challenge, min(tally[challenge.deed], challenge.goal), start_of(next_day))
