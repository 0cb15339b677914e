"""Crediting a match, once."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.match import Match
from core.progress.career import Career
from core.progress.gain import Gain, load_gain
from core.progress.settlement import no_gain, settle
from core.seats import Standing
from storage.progress.rows import Line, career_from, line_row
from storage.progress.schema import careers, credited_matches, results
from storage.progress.totals import add_lines
from storage.schema import people
from storage.upsert import insert


async def credit(
    connection: AsyncConnection, match_id: str, match: Match, group_id: int | None, now: float
) -> dict[int, Gain]:
    """What each person who was dealt in has gained. A second call repeats it and pays nothing.

    Someone with no row in `people` has been forgotten, and is left out.
    """
    before = await _careers_of(connection, [player.id for player in match.players])
    if await _claim(connection, match_id):
        settled = settle(match, before, now)
        lines = [Line(match_id, person, group_id, result) for person, result in settled.items()]
        await record(connection, before, lines)
        gains = {person: result.gain for person, result in settled.items()}
    else:
        paid = select(results.c.person_id, results.c.gain).where(results.c.match_id == match_id)
        gains = {row.person_id: load_gain(row.gain) for row in await connection.execute(paid)}
    return {
        person: gains.get(person) or no_gain(Standing.UNCOUNTED, career)
        for person, career in before.items()
    }


async def record(
    connection: AsyncConnection, before: Mapping[int, Career], lines: Sequence[Line]
) -> None:
    if lines:
        await connection.execute(results.insert(), [line_row(line) for line in lines])
        await add_lines(connection, before, lines)


async def _claim(connection: AsyncConnection, match_id: str) -> bool:
    claim = insert(connection, credited_matches).on_conflict_do_nothing()
    return await connection.scalar(claim.returning(credited_matches), {"id": match_id}) is not None


async def _careers_of(connection: AsyncConnection, ids: list[int]) -> dict[int, Career]:
    rows = await connection.execute(
        select(people.c.id, careers)
        .outerjoin(careers, careers.c.person_id == people.c.id)
        .where(people.c.id.in_(ids))
    )
    return {row["id"]: career_from(row) for row in rows.mappings()}
