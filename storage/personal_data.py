"""All that is stored about one person: exporting it, and erasing it."""

from sqlalchemy import Column, ColumnElement, Table, delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from core.snapshot import Json
from storage import reports, schema
from storage.matches import closed_ids, fix_outcomes_of, load_closed
from storage.progress import scores
from storage.schema import matches, measures, results, rivalries, season_rows, tournaments
from storage.sql import Query

# The tables whose rows are wholly one person's, by the column that says whose.
_ERASED: tuple[Column[int], ...] = (
    schema.people.c.id,
    schema.chats.c.id,
    schema.watchers.c.person_id,
    schema.dead_hands.c.person_id,
    schema.match_seats.c.person_id,
    schema.finished_lessons.c.person_id,
    schema.reminders.c.person_id,
    schema.quick_waits.c.person_id,
    schema.quick_leavers.c.person_id,
    schema.purchases.c.person_id,
    schema.careers.c.person_id,
    schema.scores.c.person_id,
    schema.worn_items.c.person_id,
    schema.hidden_people.c.person_id,
    schema.tournament_places.c.person_id,
    schema.trophies.c.person_id,
)
# These outlive /forget, which must not undo what the bot's owners have decided.
_KEPT = (schema.bans.c.person_id, schema.given_names.c.person_id, schema.owner_menus.c.person_id)


async def export(connection: AsyncConnection, person_id: int) -> dict[str, list[Json]]:
    """Their rows, by table, with nobody else's id. Open tables are left to the caller."""
    rows = {name: await _rows(connection, query) for name, query in _exported(person_id).items()}
    return rows | {"closed_matches": await _awaiting_rewards(connection, person_id)}


async def forget(connection: AsyncConnection, person_id: int) -> None:
    """Other people keep their results and seasons, less any mention of this person."""
    await fix_outcomes_of(connection, person_id)
    # Before the rest, since it also keeps the counts of scores in step.
    await scores.erase(connection, [person_id])
    for whose in (*_ERASED, results.c.person_id):
        await connection.execute(delete(whose.table).where(whose == person_id))
    await reports.forget(connection, person_id)
    await connection.execute(delete(schema.quick_waits).filter_by(partner_id=person_id))
    # A private chat's id is its person's, and nobody else played there.
    await connection.execute(delete(matches).filter_by(chat_id=person_id))
    await connection.execute(update(results).filter_by(partner_id=person_id), {"partner_id": None})
    await connection.execute(delete(season_rows).where(_in_season_row(person_id)))
    # No index starts with `rival_id`, so their own rows say where to look.
    rivals = select(rivalries.alias().c.rival_id).filter_by(person_id=person_id)
    about_them = delete(rivalries).filter_by(rival_id=person_id)
    await connection.execute(about_them.where(rivalries.c.person_id.in_(rivals)))
    await connection.execute(delete(rivalries).filter_by(person_id=person_id))


def _exported(person_id: int) -> dict[str, Query]:
    own = {one.table.name: select(one.table).where(one == person_id) for one in _ERASED + _KEPT}
    played = select(schema.match_seats.c.match_id).filter_by(person_id=person_id)
    entered = select(schema.tournament_places.c.tournament_id).filter_by(person_id=person_id)
    figures = season_rows.c[
        "group_id", "month", "is_pair", "played", "won", "scored", "conceded", "penalty"
    ]
    is_about_them, is_by_them = measures.c.person_id == person_id, measures.c.owner_id == person_id
    decided = measures.c["at", "measure", "until", "reason"]
    return own | {
        "season_rows": select(*figures).where(_in_season_row(person_id)).order_by(*figures),
        "rivalries": select(*rivalries.c["played", "won", "lost"]).filter_by(person_id=person_id),
        "quick_waits": _all_but(schema.quick_waits, "partner_id")
        .add_columns(schema.quick_waits.c.partner_id.is_not(None).label("as_a_pair"))
        .filter_by(person_id=person_id),
        "results": _all_but(results, "id", "partner_id")
        .filter_by(person_id=person_id)
        .order_by(results.c.id),
        # A record is the whole table's moves, and thousands of them would not fit in a file.
        "matches": _all_but(matches, "record")
        .where(matches.c.id.in_(played))
        .order_by(matches.c.ended_at),
        "tournaments": select(tournaments).where(tournaments.c.id.in_(entered)),
        "reports": reports.exported(person_id),
        "measures": select(*decided, is_by_them.label("taken_by_you"))
        .where(is_about_them | is_by_them)
        .order_by(measures.c.id),
    }


async def _rows(connection: AsyncConnection, query: Query) -> list[Json]:
    """A few at a time, so that the tables play on between them."""
    async with connection.stream(query) as result:
        return [dict(row) async for some in result.mappings().partitions(100) for row in some]


def _all_but(table: Table, *left_out: str) -> Query:
    return select(*(column for column in table.c if column.name not in left_out))


async def _awaiting_rewards(connection: AsyncConnection, person_id: int) -> list[Json]:
    theirs: list[Json] = []
    for match_id in await closed_ids(connection):
        closed = await load_closed(connection, match_id)
        if closed and (player := closed.match.player(person_id)):
            own = {"seat": player.seat, "outcome": closed.outcome.verdicts[player.seat]}
            theirs.append({"id": match_id, "closed_at": closed.closed_at, **own})
    return theirs


def _in_season_row(person_id: int) -> ColumnElement[bool]:
    return or_(season_rows.c.person_id == person_id, season_rows.c.partner_id == person_id)
