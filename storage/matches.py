"""Finished matches, kept for Rematch and /replay."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.match import Match
from core.record import Record
from core.snapshot import dump_record, load_record
from storage import people
from storage.schema import match_seats, matches


@dataclass(frozen=True, slots=True)
class FinishedMatch:
    id: str
    chat_id: int
    thread_id: int | None
    ended_at: float
    record: Record
    # Each seat's person; None for a computer, or someone since forgotten.
    people: tuple[int | None, ...]


async def add(
    connection: AsyncConnection,
    match_id: str,
    match: Match,
    chat_id: int,
    thread_id: int | None,
    ended_at: float,
) -> None:
    await connection.execute(
        insert(matches).values(
            id=match_id,
            chat_id=chat_id,
            thread_id=thread_id,
            ended_at=ended_at,
            seats=len(match.game.teams),
            record=dump_record(match.record),
        )
    )
    # Someone who left may have been forgotten since.
    known = await people.load(connection, [one.id for one in match.players])
    seats = [
        {"match_id": match_id, "seat": one.seat, "person_id": one.id}
        for one in match.players
        if one.id in known
    ]
    if seats:
        await connection.execute(insert(match_seats), seats)


async def by_id(connection: AsyncConnection, match_id: str) -> FinishedMatch | None:
    return await _latest(connection, select(matches).where(matches.c.id == match_id))


async def latest_in(
    connection: AsyncConnection, chat_id: int, thread_id: int | None
) -> FinishedMatch | None:
    here = select(matches).where(matches.c.chat_id == chat_id, matches.c.thread_id == thread_id)
    return await _latest(connection, here)


async def latest_of(connection: AsyncConnection, person_id: int) -> FinishedMatch | None:
    theirs = select(matches).join(match_seats).where(match_seats.c.person_id == person_id)
    return await _latest(connection, theirs)


async def _latest(connection: AsyncConnection, query: Select[Any]) -> FinishedMatch | None:
    row = (await connection.execute(query.order_by(matches.c.ended_at.desc()).limit(1))).first()
    if row is None:
        return None
    seats = await connection.execute(select(match_seats).where(match_seats.c.match_id == row.id))
    person_at = {seat.seat: seat.person_id for seat in seats}
    seated = tuple(person_at.get(seat) for seat in range(row.seats))
    record = load_record(row.record)
    return FinishedMatch(row.id, row.chat_id, row.thread_id, row.ended_at, record, seated)
