"""One person's progress, as /stats and /challenges show it."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.computers import Level
from core.outcome import Verdict
from core.progress.achievements import ACHIEVEMENTS, LESSON, Achievement
from core.progress.career import Career
from core.progress.challenges import Attempt, attempts
from core.progress.season import HeadToHead
from storage.people import has_learnt
from storage.progress.boards import Board, Row, own_row
from storage.progress.ledger import load_career
from storage.schema import bans, results, rivalries, trophies
from storage.sql import count_of

RECENT_RESULTS = 10
RECENT_RATINGS = 30
RIVALS_SHOWN = 3

_WON = results.c.outcome == Verdict.WON.value


class Rival(NamedTuple):
    id: int
    record: HeadToHead


@dataclass(frozen=True, slots=True)
class Stats:
    career: Career
    # Both oldest first.
    recent: tuple[Verdict, ...]
    ratings: tuple[int, ...]
    # Their rows on the global boards.
    month: Row
    skill: Row
    # With whom they have won most.
    best_partner_id: int | None
    rivals: tuple[Rival, ...]
    # Of tournaments.
    trophies: int
    # Against each level of computer that they have met, the weakest first.
    levels: dict[Level, HeadToHead]


@dataclass(frozen=True, slots=True)
class Goals:
    # Three daily, then the weekly one.
    challenges: tuple[Attempt, ...]
    # Every achievement, with their progress towards it.
    achievements: dict[Achievement, int]
    # The ids of those earned, oldest first.
    earned: tuple[str, ...]


async def stats(connection: AsyncConnection, person_id: int, now: float) -> Stats:
    theirs, rated = results.c.person_id == person_id, results.c.rating.is_not(None)
    recent = await _latest(connection, results.c.outcome, RECENT_RESULTS, theirs)
    return Stats(
        career=(await load_career(connection, person_id)).at(now),
        recent=tuple(map(Verdict, recent)),
        ratings=await _latest(connection, results.c.rating, RECENT_RATINGS, theirs, rated),
        month=await own_row(connection, Board.MONTH, None, person_id, now),
        skill=await own_row(connection, Board.SKILL, None, person_id, now),
        best_partner_id=await _best_partner(connection, person_id),
        rivals=await _rivals(connection, person_id),
        trophies=await count_of(connection, trophies, trophies.c.person_id == person_id),
        levels=await _levels(connection, person_id),
    )


async def goals(connection: AsyncConnection, person_id: int, now: float) -> Goals:
    career = (await load_career(connection, person_id)).at(now)
    if await has_learnt(connection, person_id):
        career = replace(career, achievements=(LESSON.id, *career.achievements))
    progress = {achievement: achievement.progress(career) for achievement in ACHIEVEMENTS}
    return Goals(attempts(career), progress, career.achievements)


async def _latest(
    connection: AsyncConnection, column: Column[Any], count: int, *only: ColumnElement[bool]
) -> tuple[Any, ...]:
    query = select(column).where(*only).order_by(results.c.id.desc()).limit(count)
    return tuple(await connection.scalars(query))[::-1]


async def _rivals(connection: AsyncConnection, person_id: int) -> tuple[Rival, ...]:
    """The most frequent first, and nobody who is banned."""
    found = await connection.execute(
        select(*rivalries.c["rival_id", "played", "won", "lost"])
        .where(
            rivalries.c.person_id == person_id,
            rivalries.c.rival_id.not_in(select(bans.c.person_id)),
        )
        .order_by(rivalries.c.played.desc(), rivalries.c.rival_id)
        .limit(RIVALS_SHOWN)
    )
    return tuple(Rival(rival_id, HeadToHead(*record)) for rival_id, *record in found)


async def _levels(connection: AsyncConnection, person_id: int) -> dict[Level, HeadToHead]:
    found = await connection.execute(
        select(results.c.against, func.count(), func.count().filter(_WON))
        .where(results.c.person_id == person_id, results.c.against.is_not(None))
        .group_by(results.c.against)
    )
    records = {level: HeadToHead(played, won, played - won) for level, played, won in found}
    return {level: records[level.value] for level in Level if level.value in records}


async def _best_partner(connection: AsyncConnection, person_id: int) -> int | None:
    # Partners name each other, so the index that /forget needs answers this too.
    partner: int | None = await connection.scalar(
        select(results.c.person_id)
        .where(results.c.partner_id == person_id, _WON)
        .group_by(results.c.person_id)
        .order_by(func.count().desc(), results.c.person_id)
        .limit(1)
    )
    return partner
