"""Lengths of time, dates, challenges, places and pairs, in words."""

from collections.abc import Sequence
from datetime import UTC, datetime

from core.progress.challenges import GOALS
from core.progress.periods import day_of, start_of
from tgbot.locales import Say

MINUTE, HOUR, DAY = 60, 3600, 86_400
MEDALS = ("🥇", "🥈", "🥉")


def duration(say: Say, seconds: float) -> str:
    if seconds < 2 * MINUTE:
        return say.plain("seconds", seconds=max(1, round(seconds)))
    minutes = int(round(seconds) // MINUTE)
    if minutes < 60:
        return say.plain("minutes", minutes=minutes)
    if minutes % 60 == 0 and seconds <= 3 * DAY:
        return say.plain("whole-hours", hours=minutes // 60)
    if seconds < DAY:
        return say.plain("hours", hours=minutes // 60, minutes=minutes % 60)
    return say.plain("days", days=int(seconds // DAY), hours=int(seconds % DAY // HOUR))


def challenge_text(say: Say, challenge_id: str) -> str:
    return say(f"challenge-{challenge_id}", goal=GOALS[challenge_id])


def month_name(say: Say, month: int, *, with_year: bool = True) -> str:
    year, number = divmod(month, 100)
    name = say.plain("month-name", number=number)
    return say.plain("month-of-year", month=name, year=year) if with_year else name


def day_name(say: Say, at: float) -> str:
    """A day runs as the challenges' days do, which keeps an evening's play together."""
    date = datetime.fromtimestamp(start_of(day_of(at)), UTC)
    month = month_name(say, date.year * 100 + date.month)
    return say.plain("day-of-month", day=date.day, month=month)


def place_mark(rank: int) -> str:
    return MEDALS[rank - 1] if 1 <= rank <= len(MEDALS) else f"{rank}."


def together(say: Say, names: Sequence[str]) -> str:
    """One name, or a pair's."""
    return names[0] if len(names) == 1 else say.plain("pair", one=names[0], other=names[1])
