"""Matches that are over: those that await their rewards, and those kept for /history."""

import json
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from sqlalchemy import Row, Select, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from core.kinds import Kind, Traits, kind_of
from core.match import Match
from core.outcome import Outcome, Verdict, decide
from core.record import Record
from core.snapshot import Json, dump_match, dump_record, load_match, load_record
from storage import people
from storage.outcomes import as_paid, dump_outcome, final_score, load_outcome, paid_in
from storage.schema import closed_matches, match_seats, matches, results

# How many of a chat's matches are searched for one person's.
RECENT = 200
# What reading a damaged record raises.
DAMAGE = (ValueError, LookupError, TypeError)


@dataclass(frozen=True, slots=True)
class FinishedMatch:
    id: str
    chat_id: int
    thread_id: int | None
    ended_at: float
    record: Record
    # Each seat's person; None for a computer, or someone since forgotten.
    people: tuple[int | None, ...]
    # Its table's kind. Version 1.0 stored none: those matches were in a group, or solo.
    kind: str | None
    # Its table's, for a rematch that has no group to take them from.
    options: Json | None
    # None for a match of version 1.0 that no longer fits the rules.
    outcome: Outcome | None
    # Whether it was played to its end. Only /history has those that were not.
    is_finished: bool = True

    @property
    def traits(self) -> Traits:
        return kind_of(self.kind, self.chat_id).traits

    @property
    def stayed(self) -> tuple[int | None, ...]:
        """Like `people`, but only those who still held their seat at the end, present or away."""
        held = self.outcome.held if self.outcome else range(len(self.people))
        return tuple(one if seat in held else None for seat, one in enumerate(self.people))


class ClosedMatch(NamedTuple):
    """A match whose table has closed, kept until its rewards have been paid."""

    match: Match
    outcome: Outcome
    group_id: int | None
    closed_at: float

    @property
    def people(self) -> list[int | None]:
        """Each seat's person; None for a computer."""
        players = map(self.match.player_at, range(len(self.match.game.teams)))
        return [one.id if one else None for one in players]


async def add(
    connection: AsyncConnection,
    match_id: str,
    closed: ClosedMatch,
    chat_id: int,
    thread_id: int | None,
    kind: str | None,
    options: Json | None,
) -> None:
    """One that was cut short is kept only if it counts: /history must have all that /stats has."""
    match, outcome = closed.match, closed.outcome
    if not (outcome.has_result or outcome.abandoned):
        return
    await connection.execute(
        insert(matches).values(
            id=match_id,
            chat_id=chat_id,
            thread_id=thread_id,
            ended_at=closed.closed_at,
            seats=len(match.game.teams),
            record=dump_record(match.record),
            kind=kind,
            options=options,
            outcome=dump_outcome(outcome),
            is_finished=match.game.winner is not None,
        )
    )
    # Someone who left may have been forgotten since.
    known = await people.known(connection, [one.id for one in match.players])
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
    connection: AsyncConnection, chat_id: int, thread_id: int | None, person_id: int | None
) -> FinishedMatch | None:
    """That person's latest there, if it is among the recent ones, and else anybody's."""
    here = select(matches).where(matches.c.chat_id == chat_id, matches.c.thread_id == thread_id)
    recent = here.with_only_columns(matches.c.id).order_by(matches.c.ended_at.desc()).limit(RECENT)
    seats = select(match_seats).where(match_seats.c.match_id.in_(recent)).cte()
    # Without this the database starts from the person's matches, of which there may be thousands.
    seats = seats.prefix_with("MATERIALIZED")
    theirs = select(matches).where(matches.c.id == seats.c.match_id, seats.c.person_id == person_id)
    return (person_id and await _latest(connection, theirs)) or await _latest(connection, here)


async def latest_of(connection: AsyncConnection, person_id: int) -> FinishedMatch | None:
    theirs = select(matches).join(match_seats).where(match_seats.c.person_id == person_id)
    return await _latest(connection, theirs)


async def recent_of(connection: AsyncConnection, person_id: int, count: int) -> list[FinishedMatch]:
    """The finished ones among their last results, newest first."""
    last = select(results.c.match_id).filter_by(person_id=person_id)
    last = last.order_by(results.c.id.desc()).limit(count)
    theirs = select(matches).where(matches.c.id.in_(last), matches.c.is_finished)
    found = await load(connection, theirs.order_by(matches.c.ended_at.desc()))
    return [match for match in found if person_id in match.people]


async def has_successor(connection: AsyncConnection, match: FinishedMatch, person_id: int) -> bool:
    """Whether they have finished a later match in the same chat."""
    later = select(matches.c.id).join(match_seats).where(matches.c.ended_at > match.ended_at)
    # A tournament's match has no rematch to take this one's place, and they may not even have come.
    later = later.where(matches.c.is_finished, matches.c.kind.is_distinct_from(Kind.TOURNAMENT))
    theirs = later.where(matches.c.chat_id == match.chat_id, match_seats.c.person_id == person_id)
    if not match.chat_id:  # Every match without a chat has the id 0, so tell them apart by kind.
        theirs = theirs.where(matches.c.kind == match.kind)
    return await connection.scalar(theirs.limit(1)) is not None


async def seats_in(
    connection: AsyncConnection, match_ids: Collection[str]
) -> dict[str, dict[int, int]]:
    """For each match, each person's seat."""
    seats: dict[str, dict[int, int]] = {match_id: {} for match_id in match_ids}
    theirs = select(match_seats).where(match_seats.c.match_id.in_(match_ids))
    for row in await connection.execute(theirs):
        seats[row.match_id][row.person_id] = row.seat
    return seats


async def load(connection: AsyncConnection, query: Select[Any]) -> list[FinishedMatch]:
    """The matches whose whole rows the query selects."""
    rows = (await connection.execute(query)).all()
    seats = await seats_in(connection, [row.id for row in rows]) if rows else {}
    earlier = [row.id for row in rows if not row.outcome]
    paid = await paid_in(connection, earlier) if earlier else {}
    return [_from_row(row, seats[row.id], paid.get(row.id, {})) for row in rows]


async def fix_outcomes_of(connection: AsyncConnection, person_id: int) -> None:
    """Store the outcomes of earlier releases' matches that would change without this person.

    Someone forgotten is taken to have played to the end, so it is only those where they did not.
    """
    played = select(results.c.match_id).where(
        results.c.person_id == person_id, results.c.outcome.in_((Verdict.WON, Verdict.LOST))
    )
    theirs = select(matches).join(match_seats).where(match_seats.c.person_id == person_id)
    earlier = theirs.where(matches.c.outcome.is_(None), matches.c.id.not_in(played))
    with suppress(*DAMAGE):  # No damaged record holds up an erasure.
        for match in await load(connection, earlier):
            if match.outcome:
                stored = {"outcome": dump_outcome(match.outcome)}
                await connection.execute(update(matches).filter_by(id=match.id), stored)


async def was_among_strangers(connection: AsyncConnection, match_id: str) -> bool:
    kind = await connection.scalar(select(matches.c.kind).filter_by(id=match_id))
    return kind is not None and Kind(kind).traits.is_for_strangers


async def delete_older(connection: AsyncConnection, before: float, limit: int) -> int:
    """Returns how many. Totals come from the ledger, which stays."""
    oldest = select(matches.c.id).where(matches.c.ended_at < before).order_by(matches.c.ended_at)
    ids = list(await connection.scalars(oldest.limit(limit)))
    await connection.execute(delete(match_seats).where(match_seats.c.match_id.in_(ids)))
    await connection.execute(delete(matches).where(matches.c.id.in_(ids)))
    return len(ids)


async def _latest(connection: AsyncConnection, query: Select[Any]) -> FinishedMatch | None:
    finished = query.where(matches.c.is_finished).order_by(matches.c.ended_at.desc())
    return next(iter(await load(connection, finished.limit(1))), None)


def _from_row(row: Row[Any], seats: dict[int, int], paid: dict[int, Verdict]) -> FinishedMatch:
    person_at = {seat: person for person, seat in seats.items()}
    record, outcome = load_record(row.record), row.outcome and load_outcome(row.outcome)
    if not outcome and (final := final_score(row.final_score, record)):
        outcome = as_paid(final, seats, paid)
    return FinishedMatch(
        row.id,
        row.chat_id,
        row.thread_id,
        row.ended_at,
        record,
        tuple(map(person_at.get, range(row.seats))),
        row.kind,
        row.options,
        outcome,
        row.is_finished,
    )


async def add_closed(connection: AsyncConnection, match_id: str, closed: ClosedMatch) -> None:
    match, outcome = json.dumps(dump_match(closed.match)), dump_outcome(closed.outcome)
    row = closed._asdict() | {"id": match_id, "match": match, "outcome": outcome}
    await connection.execute(insert(closed_matches), row)


async def closed_ids(connection: AsyncConnection) -> list[str]:
    """Oldest first."""
    query = select(closed_matches.c.id).order_by(closed_matches.c.closed_at)
    return list(await connection.scalars(query))


async def load_closed(
    connection: AsyncConnection, match_id: str, at_hand: Match | None = None
) -> ClosedMatch | None:
    """With the match `at_hand`, the stored one need not be played again."""
    row = (await connection.execute(select(closed_matches).filter_by(id=match_id))).first()
    if row is None:
        return None
    match = at_hand or load_match(json.loads(row.match))
    if row.outcome:
        return ClosedMatch(match, load_outcome(row.outcome), row.group_id, row.closed_at)
    # An earlier release closed it, and left the deciding until it was paid.
    kind = await connection.scalar(select(matches.c.kind).filter_by(id=match_id))
    sides = {match.game.teams[one.seat] for one in match.players if kind == Kind.TOURNAMENT}
    return ClosedMatch(match, decide(match, must_attend=sides), row.group_id, row.closed_at)


async def remove_closed(connection: AsyncConnection, match_id: str) -> None:
    await connection.execute(delete(closed_matches).filter_by(id=match_id))
