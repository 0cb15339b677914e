"""Tournaments that were played to their end: everyone's place, and the champions' trophies."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import people
from storage.schema import careers, tournament_places, tournaments, trophies


class Medallists(NamedTuple):
    """A pair on the podium: how many people have a place with it, and its computers' numbers."""

    people: int
    computers: Sequence[int] = ()


class Finished(NamedTuple):
    id: str
    chat_id: int
    ended_at: float
    rounds: int
    pairs: int
    # Older rows have only each pair's number of people, and those of version 1.1 nothing.
    podium: Sequence[Medallists | int] | None = None


class Place(NamedTuple):
    person_id: int
    # From 1. Partners share it.
    place: int
    wins: int


async def add(connection: AsyncConnection, tournament: Finished, places: Iterable[Place]) -> None:
    """Someone who has been forgotten is left out."""
    await connection.execute(insert(tournaments), tournament._asdict())
    rows = {one.person_id: one._asdict() | {"tournament_id": tournament.id} for one in places}
    if theirs := [rows[person_id] for person_id in await people.known(connection, rows)]:
        await connection.execute(insert(tournament_places), theirs)


async def places_in(connection: AsyncConnection, ids: Collection[str]) -> dict[str, list[Place]]:
    """Best first. A computer, or someone since forgotten, has none."""
    places: dict[str, list[Place]] = {tournament_id: [] for tournament_id in ids}
    query = select(tournament_places).where(tournament_places.c.tournament_id.in_(ids))
    for tournament_id, *place in await connection.execute(query.order_by("place", "person_id")):
        places[tournament_id].append(Place(*place))
    return places


async def delete_older(connection: AsyncConnection, before: float, limit: int) -> int:
    """Returns how many. Their trophies stay."""
    old = select(tournaments.c.id).where(tournaments.c.ended_at < before)
    ids = list(await connection.scalars(old.limit(limit)))
    await connection.execute(
        delete(tournament_places).where(tournament_places.c.tournament_id.in_(ids))
    )
    await connection.execute(delete(tournaments).where(tournaments.c.id.in_(ids)))
    return len(ids)


async def award_trophies(
    connection: AsyncConnection, tournament_id: str, prizes: Mapping[int, int], now: float
) -> None:
    """`prizes` has each champion's coins. Someone who has been forgotten gets nothing."""
    for person_id in await people.known(connection, prizes):
        coins = prizes[person_id]
        row = {"person_id": person_id, "tournament_id": tournament_id, "coins": coins}
        await connection.execute(insert(trophies), row | {"won_at": now})
        await connection.execute(
            update(careers).filter_by(person_id=person_id).values(coins=careers.c.coins + coins)
        )
