"""All that is stored about one person, with nobody else's id."""

from typing import Any

from sqlalchemy import Column, Select, Table, select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.snapshot import Json
from storage import closed_matches, schema
from storage.learning import schema as learning
from storage.progress import schema as progress
from storage.quick import schema as quick
from storage.seasons import upkeep as seasons
from storage.tournaments.schema import tournament_places, tournaments, trophies

# The tables whose rows are wholly one person's, by the column that says whose.
_WHOSE: tuple[Column[int], ...] = (
    schema.people.c.id,
    schema.chats.c.id,
    schema.watchers.c.person_id,
    schema.dead_hands.c.person_id,
    schema.match_seats.c.person_id,
    schema.bans.c.person_id,
    schema.given_names.c.person_id,
    schema.owner_menus.c.person_id,
    learning.finished_lessons.c.person_id,
    learning.reminders.c.person_id,
    quick.quick_waits.c.person_id,
    quick.quick_leavers.c.person_id,
    progress.purchases.c.person_id,
    progress.careers.c.person_id,
    progress.scores.c.person_id,
    progress.worn_items.c.person_id,
    progress.hidden_people.c.person_id,
    tournament_places.c.person_id,
    trophies.c.person_id,
)


async def of(connection: AsyncConnection, person_id: int) -> dict[str, list[Json]]:
    """Their rows, by table. Open tables are left to whoever can read them."""
    rows = {
        name: [dict(row) for row in (await connection.execute(query)).mappings()]
        for name, query in _queries(person_id).items()
    }
    return rows | {"closed_matches": await _awaiting_rewards(connection, person_id)}


def _queries(person_id: int) -> dict[str, Select[*tuple[Any, ...]]]:
    results, matches, measures = progress.results, schema.matches, schema.measures
    own = {whose.table.name: select(whose.table).where(whose == person_id) for whose in _WHOSE}
    played = select(schema.match_seats.c.match_id).filter_by(person_id=person_id)
    entered = select(tournament_places.c.tournament_id).filter_by(person_id=person_id)
    is_about_them, is_by_them = measures.c.person_id == person_id, measures.c.owner_id == person_id
    own |= seasons.exported(person_id)
    return own | {
        "results": _all_but(results, "id", "partner_id")
        .filter_by(person_id=person_id)
        .order_by(results.c.id),
        # A record is the whole table's moves, and thousands of them would not fit in a file.
        "matches": _all_but(matches, "record")
        .where(matches.c.id.in_(played))
        .order_by(matches.c.ended_at),
        "tournaments": select(tournaments).where(tournaments.c.id.in_(entered)),
        "measures": select(measures.c.at, measures.c.measure, is_by_them.label("taken_by_you"))
        .where(is_about_them | is_by_them)
        .order_by(measures.c.id),
    }


def _all_but(table: Table, *left_out: str) -> Select[*tuple[Any, ...]]:
    return select(*(column for column in table.c if column.name not in left_out))


async def _awaiting_rewards(connection: AsyncConnection, person_id: int) -> list[Json]:
    theirs: list[Json] = []
    for match_id in await closed_matches.ids(connection):
        closed = await closed_matches.load(connection, match_id)
        if closed and (player := closed.match.player(person_id)):
            theirs.append({"id": match_id, "closed_at": closed.closed_at, "seat": player.seat})
    return theirs
