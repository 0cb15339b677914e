"""The rankings. Equal scores share a rank, as partners' often do."""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import NamedTuple

from sqlalchemy import ColumnElement, Subquery, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.periods import month_of
from storage.progress.schema import EVERYWHERE, careers, group_players, hidden_people, monthly_xp
from storage.upsert import upsert

PAGE_SIZE = 10


class Board(StrEnum):
    MONTH = "month"
    SKILL = "skill"


class Row(NamedTuple):
    # Rank and score are None only in the asker's own row, when they are not on the board.
    rank: int | None
    # None for someone who hides their name from the asker.
    person_id: int | None
    score: int | None


@dataclass(frozen=True, slots=True)
class Page:
    rows: tuple[Row, ...]
    own: Row
    # From 1. An empty board has one page.
    number: int
    pages: int
    # Whether the asker hides their name from the global boards.
    hidden: bool


async def ranking(
    connection: AsyncConnection,
    board: Board,
    group_id: int | None,
    asker_id: int,
    page: int,
    now: float,
) -> Page:
    """A page of a group's board, or of the global one. A page out of range gives the nearest."""
    scores = _scores(board, group_id, now)
    own = await own_row(connection, board, group_id, asker_id, now)
    # Those ahead of the asker have just been counted, so only the rest are counted now.
    if own.rank is None:
        size = await _count(connection, scores)
    else:
        size = own.rank - 1 + await _count(connection, scores, scores.c.score <= own.score)
    pages = max(1, ceil(size / PAGE_SIZE))
    number = min(max(page, 1), pages)
    rows = await _rows(connection, scores, (number - 1) * PAGE_SIZE, size)

    listed = [asker_id, *(row.person_id for row in rows)]
    hiding = select(hidden_people).where(hidden_people.c.person_id.in_(listed))
    hidden = set(await connection.scalars(hiding))
    withheld = hidden - {asker_id} if group_id is None else set()
    shown = (row._replace(person_id=None) if row.person_id in withheld else row for row in rows)
    return Page(tuple(shown), own, number, pages, asker_id in hidden)


async def own_row(
    connection: AsyncConnection, board: Board, group_id: int | None, person_id: int, now: float
) -> Row:
    scores = _scores(board, group_id, now)
    score = await connection.scalar(select(scores.c.score).where(scores.c.person_id == person_id))
    if score is None:
        return Row(None, person_id, None)
    return Row(1 + await _count(connection, scores, scores.c.score > score), person_id, score)


async def set_hidden(connection: AsyncConnection, person_id: int, hidden: bool) -> None:
    if hidden:
        await upsert(connection, hidden_people, person_id=person_id)
    else:
        await connection.execute(delete(hidden_people).filter_by(person_id=person_id))


def _scores(board: Board, group_id: int | None, now: float) -> Subquery:
    if board is Board.MONTH:
        return (
            select(monthly_xp.c.person_id, monthly_xp.c.xp.label("score"))
            .filter_by(group_id=group_id or EVERYWHERE, month=month_of(now))
            .subquery()
        )
    rated = select(careers.c.person_id, careers.c.rating.label("score"))
    if group_id is not None:
        players = select(group_players.c.person_id).filter_by(group_id=group_id)
        rated = rated.where(careers.c.person_id.in_(players))
    return rated.where(careers.c.rating.is_not(None)).subquery()


async def _count(connection: AsyncConnection, scores: Subquery, *only: ColumnElement[bool]) -> int:
    return await connection.scalar(select(func.count()).select_from(scores).where(*only)) or 0


async def _rows(connection: AsyncConnection, scores: Subquery, ahead: int, size: int) -> list[Row]:
    """The page that has this many rows ahead of it, read from the nearer end of the board."""
    length = min(PAGE_SIZE, size - ahead)
    behind = size - ahead - length
    order, query = (scores.c.score, scores.c.person_id), select(scores).limit(length)
    if ahead <= behind:
        query = query.order_by(*(column.desc() for column in order)).offset(ahead)
    else:
        query = query.order_by(*order).offset(behind)
    found = [(row.score, row.person_id) for row in await connection.execute(query)]
    if not found:
        return []
    found.sort(reverse=True)

    # The first row may share its rank with rows on earlier pages.
    top_score, top_id = found[0]
    tied = await _count(
        connection, scores, scores.c.score == top_score, scores.c.person_id > top_id
    )
    ranks = {top_score: ahead - tied + 1}
    return [
        Row(ranks.setdefault(score, place), person_id, score)
        for place, (score, person_id) in enumerate(found, ahead + 1)
    ]
