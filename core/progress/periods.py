"""The calendar of progress. Times are Unix seconds; days and weeks are numbered from 1970."""

from datetime import UTC, datetime

HOUR = 3600
DAY = 24 * HOUR
# A day turns at 06:00 UTC, so that an evening's play in Europe or Brazil stays in one day.
RENEWAL = 6 * HOUR
# Day 0 was a Thursday, and weeks start on Monday.
_WEEKDAY_OF_DAY_0 = 3


def day_of(now: float) -> int:
    return int((now - RENEWAL) // DAY)


def week_of(day: int) -> int:
    return (day + _WEEKDAY_OF_DAY_0) // 7


def monday_of(day: int) -> int:
    return week_of(day) * 7 - _WEEKDAY_OF_DAY_0


def start_of(day: int) -> int:
    return day * DAY + RENEWAL


def month_of(now: float) -> int:
    """The calendar month in UTC, as in 202603."""
    date = datetime.fromtimestamp(now, UTC)
    return date.year * 100 + date.month
