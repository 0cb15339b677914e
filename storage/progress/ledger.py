"""Crediting a match, once."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.match import Match
from core.progress.career import Career, Result
from core.progress.gain import Gain, load_gain
from core.progress.season import Entry, entries, final_score
from core.progress.settlement import no_gain, settle
from core.seats import Standing
from storage import matches
from storage.progress.rows import Line, career_from, line_row
from storage.progress.schema import careers, credited_matches, results
from storage.progress.totals import add_lines
from storage.schema import people
from storage.seasons import counting
from storage.seasons.counting import Counted
from storage.upsert import insert


async def credit(
    connection: AsyncConnection, match_id: str, match: Match, group_id: int | None, now: float
) -> dict[int, Gain]:
    """What each person who was dealt in has gained. A second call repeats it and pays nothing.

    Someone with no row in `people` has been forgotten, and is left out.
    """
    before, gains = await _standing_of(connection, match_id, match)
    if await _claim(connection, match_id):
        settled = settle(match, before, now)
        if group_id is None and await matches.was_among_strangers(connection, match_id):
            # /stats would name them, as a best partner or as rivals.
            settled = {one: replace(result, partner_id=None) for one, result in settled.items()}
        else:
            counted = Counted(_entries(match, settled, before), group_id, now)
            await counting.count(connection, [counted])
        lines = _new_lines(match_id, settled, group_id, gains)
        await record(connection, before, lines)
        gains |= {line.person_id: line.result.gain for line in lines}
    return {
        person: gains.get(person) or no_gain(Standing.UNCOUNTED, career)
        for person, career in before.items()
    }


async def charge_leavers(
    connection: AsyncConnection, match_id: str, match: Match, group_id: int | None, now: float
) -> None:
    """Record the loss of each who has left a match that goes on. `credit` will not repeat it."""
    before, gains = await _standing_of(connection, match_id, match)
    lines = _new_lines(match_id, settle(match, before, now), group_id, gains)
    await record(connection, before, lines)


async def record(
    connection: AsyncConnection, before: Mapping[int, Career], lines: Sequence[Line]
) -> None:
    if lines:
        await connection.execute(results.insert(), [line_row(line) for line in lines])
        await add_lines(connection, before, lines)


def _new_lines(
    match_id: str, settled: Mapping[int, Result], group_id: int | None, paid: Container[int]
) -> list[Line]:
    return [Line(match_id, one, group_id, it) for one, it in settled.items() if one not in paid]


def _entries(match: Match, settled: Mapping[int, Result], known: Container[int]) -> list[Entry]:
    final = final_score(match.record, match.game)
    seats = {player.id: player.seat for player in match.players if player.id in known}
    outcomes = {person: result.outcome for person, result in settled.items()}
    return entries(final, seats, outcomes) if final else []


async def _claim(connection: AsyncConnection, match_id: str) -> bool:
    claim = insert(connection, credited_matches).on_conflict_do_nothing()
    return await connection.scalar(claim.returning(credited_matches), {"id": match_id}) is not None


async def _standing_of(
    connection: AsyncConnection, match_id: str, match: Match
) -> tuple[dict[int, Career], dict[int, Gain]]:
    """Each player's career, and what this match has already given any of them."""
    in_this_match = (results.c.person_id == people.c.id) & (results.c.match_id == match_id)
    found = await connection.execute(
        select(people.c.id, careers, results.c.gain)
        .outerjoin(careers, careers.c.person_id == people.c.id)
        .outerjoin(results, in_this_match)
        .where(people.c.id.in_([player.id for player in match.players]))
    )
    rows = found.mappings().all()
    gains = {row["id"]: load_gain(row["gain"]) for row in rows if row["gain"]}
    return {row["id"]: career_from(row) for row in rows}, gains
