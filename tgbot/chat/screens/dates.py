"""Months and days, in words."""

from datetime import UTC, datetime

from core.progress.periods import day_of, start_of
from tgbot.locales import Say


def month_name(say: Say, month: int, *, with_year: bool = True) -> str:
    year, number = divmod(month, 100)
    name = say.plain("month-name", number=number)
    return say.plain("month-of-year", month=name, year=year) if with_year else name


def day_name(say: Say, at: float) -> str:
    """By the day of the challenges, which keeps an evening's play together."""
    date = datetime.fromtimestamp(start_of(day_of(at)), UTC)
    month = month_name(say, date.year * 100 + date.month)
    return say.plain("day-of-month", day=date.day, month=month)
