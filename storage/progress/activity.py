"""How many people played, and how many matches, in each day, week and month."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.periods import day_of, monday_of, start_of
from storage.progress.schema import results


class Span(StrEnum):
    DAY = "day"
    WEEK = "week"
    MONTH = "month"

    def start_before(self, now: float, spans_back: int) -> float:
        """As the challenges and the monthly board count them."""
        if self is Span.DAY:
            return start_of(day_of(now) - spans_back)
        if self is Span.WEEK:
            return start_of(monday_of(day_of(now)) - 7 * spans_back)
        today = datetime.fromtimestamp(now, UTC)
        year, month = divmod(12 * today.year + today.month - 1 - spans_back, 12)
        return datetime(year, month + 1, 1, tzinfo=UTC).timestamp()


class Activity(NamedTuple):
    start: float
    people: int
    matches: int


async def during(connection: AsyncConnection, span: Span, now: float, spans_back: int) -> Activity:
    start, end = span.start_before(now, spans_back), span.start_before(now, spans_back - 1)
    query = select(
        func.count(results.c.person_id.distinct()), func.count(results.c.match_id.distinct())
    ).where(results.c.at >= start, results.c.at < end)
    people, matches = (await connection.execute(query)).one()
    return Activity(start, people, matches)
