"""Lengths of time, dates, challenges, places and pairs, in words."""

from collections.abc import Sequence

from core.outcome import Outcome
from core.progress.challenges import GOALS
from core.progress.periods import DAY, HOUR, MINUTE, date_of, month_of
from tgbot.locales import Say
from tgbot.tables.naming import computer_name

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
    return say.plain("day-of-month", day=date_of(at).day, month=month_name(say, month_of(at)))


def place_mark(rank: int) -> str:
    return MEDALS[rank - 1] if 1 <= rank <= len(MEDALS) else f"{rank}."


def together(say: Say, names: Sequence[str]) -> str:
    """One name, or a pair's."""
    return names[0] if len(names) == 1 else say.plain("pair", one=names[0], other=names[1])


def credited_names(outcome: Outcome, names: Sequence[str]) -> list[str]:
    """By seat. What a computer won or lost in someone's absence goes under its own name."""
    return [
        name
        if seat in outcome.played or team in outcome.forfeited
        else computer_name(seat, outcome)
        for seat, (name, team) in enumerate(zip(names, outcome.teams, strict=True))
    ]
