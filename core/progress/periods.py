"""The calendar of progress. Times are Unix seconds.

Every date and month is UTC's. The challenges' days and weeks are numbers, counted from 1970, and
are never shown as dates.
"""

from datetime import UTC, date, datetime

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
# Challenges renew at 06:00 UTC, so that an evening's play in Europe or Brazil stays in one day.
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


def date_of(now: float) -> date:
    return datetime.fromtimestamp(now, UTC).date()


def minute_of(now: float) -> datetime:
    return datetime.fromtimestamp(now // MINUTE * MINUTE, UTC)


def midnight_of(day: date) -> float:
    return datetime(day.year, day.month, day.day, tzinfo=UTC).timestamp()


def month_of(now: float) -> int:
    """As in 202603."""
    today = date_of(now)
    return today.year * 100 + today.month
