"""Adding the ledger up, into the careers and scores that screens read."""

from collections.abc import Mapping, Sequence

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from core.progress.career import Career
from core.progress.periods import month_of
from storage.progress import scores
from storage.progress.rows import Line, career_from, career_row
from storage.progress.schema import ALL_TIME, EVERYWHERE, careers
from storage.progress.scores import Place, Scores
from storage.upsert import insert


async def load_career(connection: AsyncConnection, person_id: int) -> Career:
    rows = await connection.execute(select(careers).where(careers.c.person_id == person_id))
    return career_from(rows.mappings().first())


async def add_lines(
    connection: AsyncConnection, before: Mapping[int, Career], lines: Sequence[Line]
) -> None:
    """Add lines of the ledger, oldest first, to the totals. Crediting and rebuilding share it."""
    if not lines:
        return
    after = {line.person_id: before[line.person_id] for line in lines}
    for line in lines:
        after[line.person_id] = after[line.person_id].after(line.result)
    await _save_careers(connection, after)

    periods = {ALL_TIME, *(month_of(line.result.at) for line in lines)}
    old, banned = await scores.load_with_bans(connection, after, periods)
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


async def _save_careers(connection: AsyncConnection, by_person: Mapping[int, Career]) -> None:
    statement = insert(connection, careers)
    changes = {new.name: new for new in statement.excluded if new.name != "person_id"}
    await connection.execute(
        statement.on_conflict_do_update(index_elements=["person_id"], set_=changes),
        [career_row(person_id, career) for person_id, career in by_person.items()],
    )
