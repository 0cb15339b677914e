"""The rankings. Equal scores share a rank, as partners' often do."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import ColumnElement, Subquery, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.periods import month_of
from storage.paging import nearest_page
from storage.progress.scores import counted
from storage.schema import ALL_TIME, EVERYWHERE, hidden_people, people, score_counts, scores
from storage.sql import upsert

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

    @property
    def people(self) -> set[int]:
        """All whom the asker may see by name."""
        return {row.person_id for row in (*self.rows, self.own) if row.person_id}


async def ranking(
    connection: AsyncConnection,
    board: Board,
    group_id: int | None,
    asker_id: int,
    page: int,
    now: float,
) -> Page:
    """A page of a group's board, or of the global one. A page out of range gives the nearest."""
    which = _BoardKey.of(board, group_id, now)
    ahead, number, pages = nearest_page(page, await _people(connection, which.counts), PAGE_SIZE)
    rows = await _rows(connection, which, ahead=ahead)
    own = await own_row(connection, board, group_id, asker_id, now)

    hidden = await hiding(connection, [asker_id, *(row.person_id for row in rows)])
    withheld = hidden - {asker_id} if group_id is None else set()
    shown = (row._replace(person_id=None) if row.person_id in withheld else row for row in rows)
    return Page(tuple(shown), own, number, pages, asker_id in hidden)


async def own_row(
    connection: AsyncConnection, board: Board, group_id: int | None, person_id: int, now: float
) -> Row:
    which = _BoardKey.of(board, group_id, now)
    score = await connection.scalar(
        select(scores.c.score).filter_by(person_id=person_id, **which._asdict())
    )
    if score is None:
        return Row(None, person_id, None)
    counts = which.counts
    return Row(1 + await _people(connection, counts, counts.c.score > score), person_id, score)


async def namesakes(
    connection: AsyncConnection, group_id: int | None, names: Collection[str]
) -> dict[int, str]:
    """Everyone with one of those names on that group's boards, or shown on the global ones."""
    query = select(people.c.id, people.c.name).where(people.c.name.in_(names))
    players = select(scores.c.person_id)
    if group_id is None:
        # By person alone: given the group too, SQLite would read the whole board for each.
        has_played = players.filter_by(person_id=people.c.id).exists()
        query = query.where(has_played, people.c.id.not_in(select(hidden_people)))
    else:
        query = query.where(people.c.id.in_(players.filter_by(group_id=group_id)))
    return {row.id: row.name for row in await connection.execute(query)}


async def hiding(connection: AsyncConnection, ids: Collection[int | None]) -> set[int]:
    """Those of them who hide their names."""
    query = select(hidden_people).where(hidden_people.c.person_id.in_(ids))
    return set(await connection.scalars(query))


async def set_hidden(connection: AsyncConnection, person_id: int, hidden: bool) -> None:
    if hidden:
        await upsert(connection, hidden_people, person_id=person_id)
    else:
        await connection.execute(delete(hidden_people).filter_by(person_id=person_id))


class _BoardKey(NamedTuple):
    group_id: int
    period: int

    @classmethod
    def of(cls, board: Board, group_id: int | None, now: float) -> "_BoardKey":
        return cls(group_id or EVERYWHERE, month_of(now) if board is Board.MONTH else ALL_TIME)

    @property
    def counts(self) -> Subquery:
        """How many people have each score. A group is small enough to count on the spot."""
        counts = score_counts if self.group_id == EVERYWHERE else counted(self.group_id)
        return select(counts).where(counts.c.period == self.period).subquery()


async def _people(connection: AsyncConnection, counts: Subquery, *only: ColumnElement[bool]) -> int:
    return int(await connection.scalar(select(func.sum(counts.c.people)).where(*only)) or 0)


async def _rows(connection: AsyncConnection, which: _BoardKey, ahead: int) -> list[Row]:
    """The page that has this many rows ahead of it."""
    counts = which.counts
    down_to_here = func.sum(counts.c.people).over(order_by=counts.c.score.desc())
    running = select(counts, down_to_here.label("reach")).subquery()
    top = await connection.execute(
        select(running).where(running.c.reach > ahead).order_by(running.c.score.desc()).limit(1)
    )
    if (first := top.first()) is None:
        return []
    # The page may start among equals, the first of whom are on earlier pages.
    better = int(first.reach) - first.people
    found = await connection.execute(
        select(scores.c.person_id, scores.c.score)
        .filter_by(**which._asdict())
        .where(scores.c.score <= first.score)
        .order_by(scores.c.score.desc(), scores.c.person_id.desc())
        .offset(ahead - better)
        .limit(PAGE_SIZE)
    )
    ranks = {first.score: better + 1}
    return [
        Row(ranks.setdefault(score, place), person_id, score)
        for place, (person_id, score) in enumerate(found, ahead + 1)
    ]
