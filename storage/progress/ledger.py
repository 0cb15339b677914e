"""The ledger of results, credited once a match, and the totals that are added up from it."""

from collections import Counter
from collections.abc import Collection, Container, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Column, RowMapping, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.match import Match
from core.outcome import Verdict, decide
from core.progress.career import Career, Result
from core.progress.gain import Gain, dump_gain, load_gain
from core.progress.periods import month_of
from core.progress.season import entries
from core.progress.settlement import no_gain, settle
from core.progress.skill import Skill
from storage import matches
from storage.database import Database
from storage.matches import ClosedMatch
from storage.progress import scores
from storage.progress.meetings import rated_today
from storage.progress.scores import Place, Scores
from storage.schema import (
    ALL_TIME,
    EVERYWHERE,
    careers,
    credited_matches,
    people,
    purchases,
    results,
    trophies,
)
from storage.seasons import counting
from storage.seasons.counting import Counted
from storage.sql import insert, upsert_all

# Few enough for one transaction's time limit.
REBUILT_AT_ONCE = 20

_CAREER = TypeAdapter(Career)
# Every field has a default, so damaged details would pass for a newcomer's, and be written back.
_REQUIRED = {"achievements", "skill", "deeds", "today", "this_week"}


class Line(NamedTuple):
    """A result, with whose it is and where it was played."""

    match_id: str
    person_id: int
    group_id: int | None
    result: Result


async def credit(
    connection: AsyncConnection, match_id: str, closed: ClosedMatch
) -> dict[int, Gain]:
    """What each person who was dealt in has gained. A second call repeats it and pays nothing.

    Someone with no row in `people` has been forgotten, and is left out.
    """
    match, outcome, group_id, now = closed
    before, gains = await _standing_of(connection, match_id, match)
    if await _claim(connection, match_id):
        met = await rated_today(connection, match_id, match, now)
        settled = settle(match, outcome, before, met, now)
        if group_id is None and await matches.was_among_strangers(connection, match_id):
            # /stats would name them, as a best partner or as rivals.
            settled = {one: replace(result, partner_id=None) for one, result in settled.items()}
        else:
            seats = {player.id: player.seat for player in match.players if player.id in before}
            await counting.count(connection, [Counted(entries(outcome, seats), group_id, now)])
        lines = _new_lines(match_id, settled, group_id, gains)
        await record(connection, before, lines)
        gains |= {line.person_id: line.result.gain for line in lines}
    return {person: gains.get(person) or no_gain(career) for person, career in before.items()}


async def charge_leavers(
    connection: AsyncConnection, match_id: str, match: Match, group_id: int | None, now: float
) -> None:
    """Record the loss of each who has left a match that goes on. `credit` will not repeat it."""
    before, gains = await _standing_of(connection, match_id, match)
    met = await rated_today(connection, match_id, match, now)
    settled = settle(match, decide(match), before, met, now)
    await record(connection, before, _new_lines(match_id, settled, group_id, gains))


async def record(
    connection: AsyncConnection, before: Mapping[int, Career], lines: Sequence[Line]
) -> None:
    if lines:
        await connection.execute(results.insert(), [line_row(line) for line in lines])
        await _add_to_totals(connection, before, lines)


async def load_career(connection: AsyncConnection, person_id: int) -> Career:
    rows = await connection.execute(select(careers).where(careers.c.person_id == person_id))
    return career_from(rows.mappings().first())


async def rebuild(connection: AsyncConnection, person_ids: Collection[int]) -> None:
    """Throw these people's totals away, and add them up again from the ledger."""
    await connection.execute(delete(careers).where(careers.c.person_id.in_(person_ids)))
    await scores.erase(connection, person_ids)
    won = await _sums(connection, trophies.c.coins, person_ids)
    spent = await _sums(connection, purchases.c.price, person_ids)
    start = {one: Career(coins=won.get(one, 0) - spent.get(one, 0)) for one in person_ids}
    rows = await connection.execute(
        select(results).where(results.c.person_id.in_(person_ids)).order_by(results.c.id)
    )
    await _add_to_totals(connection, start, [line_from(row) for row in rows.mappings()])


async def rebuild_all(database: Database) -> None:
    """Rebuild the totals of everyone in the ledger, a few people to a transaction."""
    person_id = results.c.person_id
    first = select(person_id).distinct().order_by(person_id).limit(REBUILT_AT_ONCE)
    batch = first
    while True:
        async with database.write() as connection:
            person_ids = list(await connection.scalars(batch))
            await rebuild(connection, person_ids)
        if len(person_ids) < REBUILT_AT_ONCE:
            break
        batch = first.where(person_id > person_ids[-1])
    async with database.write() as connection:
        await scores.recount(connection)


def _new_lines(
    match_id: str, settled: Mapping[int, Result], group_id: int | None, paid: Container[int]
) -> list[Line]:
    return [Line(match_id, one, group_id, it) for one, it in settled.items() if one not in paid]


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


async def _add_to_totals(
    connection: AsyncConnection, before: Mapping[int, Career], lines: Sequence[Line]
) -> None:
    """Add lines of the ledger, oldest first, to the totals."""
    if not lines:
        return
    after = {line.person_id: before[line.person_id] for line in lines}
    for line in lines:
        after[line.person_id] = after[line.person_id].after(line.result)
    await upsert_all(connection, careers, [career_row(*one) for one in after.items()])

    periods = {ALL_TIME, *(month_of(line.result.at) for line in lines)}
    old, banned = await scores.load(connection, after, periods)
    # Someone banned keeps their career, and has no score on any board.
    lines = [line for line in lines if line.person_id not in banned]
    await scores.save(connection, old, _scores_after(old, lines, after))


def _scores_after(old: Scores, lines: Sequence[Line], after: Mapping[int, Career]) -> Scores:
    new = dict(old)
    for line in lines:
        for group_id in {EVERYWHERE, line.group_id or EVERYWHERE}:
            new.setdefault(Place(line.person_id, group_id, ALL_TIME))
            if xp := line.result.gain.xp:
                month = Place(line.person_id, group_id, month_of(line.result.at))
                new[month] = (new.get(month) or 0) + xp
    # A person has one rating, and it stands on the board of every group that they have played in.
    return new | {place: after[place.person_id].rating for place in new if place.period == ALL_TIME}


async def _sums(
    connection: AsyncConnection, column: Column[int], person_ids: Collection[int]
) -> dict[int, int]:
    whose = column.table.c.person_id
    query = select(whose, func.sum(column)).where(whose.in_(person_ids)).group_by(whose)
    return dict((await connection.execute(query)).all())


def line_row(line: Line) -> dict[str, Any]:
    result, skill = line.result, line.result.skill
    return {
        "match_id": line.match_id,
        "person_id": line.person_id,
        "group_id": line.group_id,
        "partner_id": result.partner_id,
        "at": result.at,
        "outcome": result.verdict.value,
        "gain": dump_gain(result.gain),
        "deeds": result.deeds,
        "best_round": result.best_round,
        "mu": skill.mu if skill else None,
        "sigma": skill.sigma if skill else None,
        "rating": skill.rating if skill else None,
        "against": result.against,
    }


def line_from(row: RowMapping) -> Line:
    result = Result(
        at=row["at"],
        verdict=Verdict(row["outcome"]),
        gain=load_gain(row["gain"]),
        deeds=Counter(row["deeds"]),
        best_round=row["best_round"],
        partner_id=row["partner_id"],
        skill=None if row["mu"] is None else Skill(row["mu"], row["sigma"]),
        against=row["against"],
    )
    return Line(row["match_id"], row["person_id"], row["group_id"], result)


def career_row(person_id: int, career: Career) -> dict[str, Any]:
    details = _CAREER.dump_python(career, mode="json", exclude={"xp", "coins"})
    return {"person_id": person_id, "xp": career.xp, "coins": career.coins, "details": details}


def career_from(row: RowMapping | None) -> Career:
    """An empty career for no row, or for the nulls of an outer join."""
    if row is None or row["details"] is None:
        return Career()
    if missing := _REQUIRED.difference(row["details"]):
        raise ValueError(f"a career's details lack {', '.join(sorted(missing))}")
    return _CAREER.validate_python(row["details"] | {"xp": row["xp"], "coins": row["coins"]})
