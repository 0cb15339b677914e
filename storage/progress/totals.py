"""The totals that screens read: careers, each month's XP, and who plays in each group."""

from collections import Counter
from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.career import Career
from core.progress.periods import month_of
from storage.progress.rows import Line, career_from, career_row
from storage.progress.schema import EVERYWHERE, careers, group_players, monthly_xp
from storage.upsert import insert

# Person, group and month.
MonthKey = tuple[int, int, int]


async def load_career(connection: AsyncConnection, person_id: int) -> Career:
    rows = await connection.execute(select(careers).where(careers.c.person_id == person_id))
    return career_from(rows.mappings().first())


async def add_lines(
    connection: AsyncConnection, before: Mapping[int, Career], lines: Sequence[Line]
) -> None:
    """Add lines of the ledger, oldest first, to the totals. Crediting and rebuilding share it."""
    after = {line.person_id: before[line.person_id] for line in lines}
    xp: Counter[MonthKey] = Counter()
    for _, person_id, group_id, result in lines:
        after[person_id] = after[person_id].after(result)
        for board in {EVERYWHERE, group_id or EVERYWHERE}:
            xp[person_id, board, month_of(result.at)] += result.gain.xp
    await _save_careers(connection, after)
    await add_monthly_xp(connection, +xp)
    await add_group_players(
        connection, {(line.group_id, line.person_id) for line in lines if line.group_id}
    )


async def add_monthly_xp(connection: AsyncConnection, xp: Mapping[MonthKey, int]) -> None:
    if not xp:
        return
    statement = insert(connection, monthly_xp)
    await connection.execute(
        statement.on_conflict_do_update(
            index_elements=list(monthly_xp.primary_key),
            set_={"xp": monthly_xp.c.xp + statement.excluded.xp},
        ),
        [
            {"person_id": person_id, "group_id": group_id, "month": month, "xp": gained}
            for (person_id, group_id, month), gained in xp.items()
        ],
    )


async def add_group_players(connection: AsyncConnection, pairs: set[tuple[int, int]]) -> None:
    if pairs:
        await connection.execute(
            insert(connection, group_players).on_conflict_do_nothing(),
            [{"group_id": group_id, "person_id": person_id} for group_id, person_id in pairs],
        )


async def _save_careers(connection: AsyncConnection, by_person: Mapping[int, Career]) -> None:
    if not by_person:
        return
    statement = insert(connection, careers)
    changes = {new.name: new for new in statement.excluded if new.name != "person_id"}
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["person_id"], set_=changes),
        [career_row(person_id, career) for person_id, career in by_person.items()],
    )
