import pytest
from sqlalchemy import select

from storage import matches, people, personal_data, schema
from storage.people import StoredPerson
from tests.core.progress.matches import ALONE, ANA, EVA, FOUR, IVO, RUI, closed, won_by

GROUP = -100


async def test_no_finished_match_keeps_the_id_of_someone_forgotten(database):
    async with database.write() as connection:
        for person in FOUR:
            await people.save(connection, StoredPerson(person))
        await matches.add(
            connection, "private", closed(won_by(0, ALONE), at=1.0), ANA, None, None, None
        )
        await matches.add(connection, "before", closed(won_by(0), at=2.0), GROUP, None, None, None)
        await personal_data.forget(connection, ANA)
        await matches.add(connection, "after", closed(won_by(0), at=3.0), GROUP, None, None, None)

        for name in ("before", "after"):
            assert (await matches.by_id(connection, name)).people == (None, RUI, EVA, IVO)
        assert set(await connection.scalars(select(schema.matches.c.chat_id))) == {GROUP}


@pytest.mark.parametrize(
    ("kind", "is_past"), [("group", True), (None, True), ("tournament", False)]
)
async def test_a_later_match_in_the_group_ends_a_rematch_unless_a_tournament_dealt_it(
    database, kind, is_past
):
    async with database.write() as connection:
        await people.save(connection, StoredPerson(ANA))
        await matches.add(
            connection, "first", closed(won_by(0), at=1.0), GROUP, None, "group", None
        )
        await matches.add(connection, "later", closed(won_by(0), at=2.0), GROUP, None, kind, None)
        first = await matches.by_id(connection, "first")
        assert await matches.has_successor(connection, first, ANA) is is_past
