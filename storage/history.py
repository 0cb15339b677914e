"""A group's or a person's finished matches and tournaments, a page at a time, newest first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from sqlalchemy import literal, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection

from core.tournament.prizes import MEDALS
from storage.matches import FinishedMatch, load
from storage.schema import matches, results, tournament_places, tournaments
from storage.sql import Query
from storage.tournaments import Finished, Medallists, Place, places_in

PAGE_SIZE = 5


class Mark(NamedTuple):
    """An item's place in time. Unlike a page's number, it holds while newer ones arrive."""

    at: float
    id: str


class PastTournament(NamedTuple):
    tournament: Finished
    places: Sequence[Place]

    @property
    def podium(self) -> Sequence[Medallists]:
        """Empty with no champions."""
        if self.tournament.podium is not None:
            stored = self.tournament.podium
            return [Medallists(one) if isinstance(one, int) else Medallists(*one) for one in stored]
        # Version 1.1 stored only the places. There a medal takes a win, and gold more than a bye.
        steps = range(1, min(MEDALS, self.tournament.pairs) + 1)
        pairs = [[one.wins for one in self.places if one.place == step] for step in steps]
        if any(wins <= self.tournament.pairs % 2 for wins in pairs[0]):
            return ()
        return [Medallists(len(pair)) for pair in takewhile(all, pairs)]


@dataclass(frozen=True, slots=True)
class Page:
    items: tuple[FinishedMatch | PastTournament, ...]
    # The marks of its first and its last item, where there is more beyond them.
    newer: Mark | None = None
    older: Mark | None = None


async def page(
    connection: AsyncConnection, chat_id: int, beyond: Mark | None = None, *, older: bool = True
) -> Page:
    """Those next to the mark, on its older or its newer side. If there are none, the first page.

    A private chat's id is its person's, and has all that has counted for them, anywhere.
    """
    sources = _of_group(chat_id) if chat_id < 0 else _of_person(chat_id)
    found = [mark for one in sources for mark in await _next(connection, one, beyond, older=older)]
    has_more = len(found) > PAGE_SIZE
    if beyond and not (found if older else has_more):
        return await page(connection, chat_id)
    marks = sorted(sorted(found, reverse=older)[:PAGE_SIZE], reverse=True)
    ids = [mark.id for mark in marks]
    items = await _matches(connection, ids) | await _tournaments(connection, ids)
    return Page(
        # One may have been deleted between two queries.
        tuple(items[one] for one in ids if one in items),
        newer=marks[0] if beyond else None,
        older=marks[-1] if has_more else None,
    )


def _of_group(group_id: int) -> list[Query]:
    return [
        select(table.c.ended_at, table.c.id).filter_by(chat_id=group_id)
        for table in (matches, tournaments)
    ]


def _of_person(person_id: int) -> list[Query]:
    # Unlike the seats, the ledger has each person's in order of time.
    played = select(results.c.at, results.c.match_id).filter_by(person_id=person_id)
    placed = select(tournament_places.c.tournament_id).filter_by(person_id=person_id)
    return [
        played.join(matches, matches.c.id == results.c.match_id),
        select(tournaments.c.ended_at, tournaments.c.id).where(tournaments.c.id.in_(placed)),
    ]


async def _next(
    connection: AsyncConnection,
    source: Query,
    beyond: Mark | None,
    *,
    older: bool,
) -> list[Mark]:
    """The nearest first, and one more than a page holds."""
    columns = source.selected_columns
    if beyond:
        place, mark = tuple_(*columns), tuple_(*map(literal, beyond))
        source = source.where(place < mark if older else place > mark)
    in_order = source.order_by(*(column.desc() if older else column for column in columns))
    return list(map(Mark._make, await connection.execute(in_order.limit(PAGE_SIZE + 1))))


async def _matches(connection: AsyncConnection, ids: Collection[str]) -> dict[str, FinishedMatch]:
    found = await load(connection, select(matches).where(matches.c.id.in_(ids)))
    return {match.id: match for match in found}


async def _tournaments(
    connection: AsyncConnection, ids: Collection[str]
) -> dict[str, PastTournament]:
    query = select(*tournaments.c[Finished._fields]).where(tournaments.c.id.in_(ids))
    found = {row.id: Finished(*row) for row in await connection.execute(query)}
    places = await places_in(connection, found) if found else {}
    return {one: PastTournament(found[one], places[one]) for one in found}
