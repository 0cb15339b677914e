"""How often people have been rated against the same rivals today."""

from collections import Counter

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.match import Match
from core.progress.periods import date_of, midnight_of
from core.progress.skill import had_the_same_rivals
from storage.matches import seats_in
from storage.outcomes import load_outcome
from storage.schema import matches, results


async def rated_today(
    connection: AsyncConnection, match_id: str, match: Match, now: float
) -> Counter[int]:
    """For each of a match's people, their other rated matches against the rivals of this one."""
    if len(match.players) < 2:
        return Counter()
    is_theirs = results.c.person_id.in_([player.id for player in match.players])
    found = await connection.execute(
        select(results.c.person_id, results.c.match_id, results.c.at, matches.c.outcome)
        .join(matches, matches.c.id == results.c.match_id)
        .where(
            is_theirs,
            results.c.at >= midnight_of(date_of(now)),
            results.c.rating.is_not(None),
            results.c.match_id != match_id,
            matches.c.outcome.is_not(None),
        )
    )
    lines = found.all()
    seats = await seats_in(connection, {line.match_id for line in lines}) if lines else {}
    rated = Counter[int]()
    for person, earlier, at, stored in lines:
        outcome = load_outcome(stored)
        is_anyone_erased = len(seats[earlier]) < sum(map(bool, outcome.verdicts))
        older = select(results.c.person_id).where(
            is_theirs, results.c.at <= at, results.c.match_id != match_id
        )
        elders = set(await connection.scalars(older.distinct())) if is_anyone_erased else set()
        rated[person] += had_the_same_rivals(person, match, outcome, seats[earlier], elders)
    return rated
