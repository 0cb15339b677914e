"""Counting the matches that were credited before there were seasons, a few at a time."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Row, Text, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.outcome import Verdict
from core.progress.deeds import Deed
from core.progress.season import Entry, Figures, entries
from core.record import Record
from core.snapshot import load_record
from storage.matches import seats_in
from storage.outcomes import FinalScore, as_paid
from storage.schema import matches, results, season_backlog
from storage.seasons import counting
from storage.seasons.counting import Counted


async def is_empty(connection: AsyncConnection) -> bool:
    return await connection.scalar(select(season_backlog).limit(1)) is None


async def next_matches(connection: AsyncConnection, limit: int) -> dict[str, Record | None]:
    """Each with its record, if it was a group's, and that is still there and can be read."""
    first = select(season_backlog).order_by(season_backlog.c.match_id).limit(limit)
    found: dict[str, Record | None] = dict.fromkeys(await connection.scalars(first))
    stored = select(matches.c.id, matches.c.record.cast(Text)).where(
        matches.c.id.in_(found), matches.c.chat_id < 0
    )
    for match_id, record in await connection.execute(stored):
        # One damaged record must not hold up the rest.
        with suppress(ValueError, LookupError, TypeError):
            found[match_id] = load_record(json.loads(record))
    return found


async def count(connection: AsyncConnection, finals: Mapping[str, FinalScore | None]) -> None:
    """Those of them that are still in the backlog, which they then leave."""
    taken = delete(season_backlog).where(season_backlog.c.match_id.in_(finals))
    match_ids = list(await connection.scalars(taken.returning(season_backlog.c.match_id)))
    seats = await seats_in(connection, match_ids)
    counted = []
    for match_id, lines in (await _ledger(connection, match_ids)).items():
        paid = {line.person_id: Verdict(line.outcome) for line in lines}
        if final := finals[match_id]:
            found = entries(as_paid(final, seats[match_id], paid), seats[match_id])
        else:
            found = _from_ledger_alone(lines)
        counted.append(Counted(found, lines[-1].group_id, lines[-1].at))
    await counting.count(connection, counted)


def _from_ledger_alone(lines: Sequence[Row[Any]]) -> list[Entry]:
    """It knows neither the side of a leaver nor the points of computers, so they are left out."""
    stayed = [line for line in lines if line.outcome != Verdict.LEFT]
    side_of = {one.person_id: min(one.person_id, one.partner_id or one.person_id) for one in stayed}
    points = {side_of[line.person_id]: line.deeds.get(Deed.POINTS, 0) for line in stayed}

    def entry(line: Row[Any]) -> Entry:
        side = side_of[line.person_id]
        conceded = max(scored for other, scored in points.items() if other != side)
        won = int(line.outcome == Verdict.WON)
        return Entry(line.person_id, side, Figures(1, won, points[side], conceded))

    return list(map(entry, stayed)) if len(points) > 1 else []


async def _ledger(
    connection: AsyncConnection, match_ids: Collection[str]
) -> Mapping[str, list[Row[Any]]]:
    """A leaver's line can be older than the match's end, so each match's are in order."""
    columns = ("match_id", "person_id", "group_id", "partner_id", "at", "outcome", "deeds")
    query = select(*results.c[columns]).where(results.c.match_id.in_(match_ids))
    by_match = defaultdict(list)
    for line in await connection.execute(query.order_by(results.c.id)):
        by_match[line.match_id].append(line)
    return by_match
