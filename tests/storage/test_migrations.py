import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import insert, inspect, select, text

from core.rules import PAIRS
from storage import migrations
from storage.database import Database
from storage.engines import create_engine
from storage.errors import Unavailable, Unusable
from storage.schema import matches, metadata, results, season_rows
from tests.core.progress.matches import FOUR, IVO, NOON, RUI
from tests.support.watching import eventually

pytestmark = pytest.mark.unmigrated


async def test_the_migrations_build_every_table_as_the_code_describes_it(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    async with database.read() as connection:
        assert await connection.run_sync(differences) == []


def test_the_newest_file_is_alembics_head():
    assert ScriptDirectory(migrations.FOLDER).get_heads() == [migrations.NEWEST]


async def test_a_migration_that_fails_leaves_the_old_schema_whole(database_url):
    def table_names(connection):
        return inspect(connection).get_table_names()

    engine, database = create_engine(database_url), Database(database_url)
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade, "0001")
        await connection.execute(text("CREATE TABLE careers (in_the_way INTEGER)"))
        before = await connection.run_sync(table_names)
    await engine.dispose()

    with pytest.raises((Unavailable, Unusable), match="careers"):
        await database.try_to_lead()
    async with database.read() as connection:
        assert await connection.run_sync(table_names) == before
    await database.close()


async def test_a_database_of_a_newer_release_is_refused(database):
    async with database.write() as connection:
        await connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Unusable, match="newer release"):
        await eventually(database.try_to_lead)


@pytest.mark.parametrize(("announced", "penalty"), [(202602, -1), (202603, 0)])
async def test_a_season_of_version_1_1_marks_leavers_down_unless_its_winners_were_named(
    database_url, announced, penalty
):
    async def add(table, **values):
        await connection.execute(insert(metadata.tables[table]).values(**values))

    engine = create_engine(database_url)
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade, "0012")
    async with engine.begin() as connection:
        await add("announced_seasons", group_id=-1, month=announced)
        record = {"teams": PAIRS}
        await add("matches", id="m", chat_id=-1, ended_at=NOON, seats=4, record=record)
        line = {"group_id": -1, "at": NOON, "gain": {}, "deeds": {}, "best_round": 0, "rating": 9}
        for seat, (one, outcome) in enumerate(
            zip(FOUR, ("won", "lost", "won", "left"), strict=True)
        ):
            await add("match_seats", match_id="m", seat=seat, person_id=one)
            await add("results", match_id="m", person_id=one, outcome=outcome, **line)
        row = {"group_id": -1, "month": 202603, "played": 1, "won": 0, "scored": 0, "conceded": 0}
        for one, partner in ((RUI, 0), (IVO, 0), (RUI, IVO)):
            pair = {"person_id": one, "partner_id": partner, "is_pair": bool(partner)}
            await add("season_rows", margin=0, **pair, **row)
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade, "0013")
        rows = await connection.execute(select(season_rows.c["person_id", "partner_id", "penalty"]))
        assert sorted(rows) == [(RUI, 0, 0), (RUI, IVO, penalty), (IVO, 0, penalty)]
    await engine.dispose()


async def test_earlier_private_matches_count_against_their_level(database_url):
    engine = create_engine(database_url)
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade, "0014")
    async with engine.begin() as connection:
        line = {"person_id": RUI, "at": NOON, "gain": {}, "deeds": {}, "best_round": 0}
        for kind in ("solo", "group", "deleted"):
            await connection.execute(insert(results).values(match_id=kind, outcome="won", **line))
        for kind in ("solo", "group"):
            row = {"chat_id": RUI, "ended_at": NOON, "seats": 4, "options": {"level": "expert"}}
            await connection.execute(insert(matches).values(id=kind, kind=kind, record={}, **row))
    async with engine.begin() as connection:
        await connection.run_sync(migrations.upgrade, "0015")
        rows = await connection.execute(select(results.c["match_id", "against"]))
        assert dict(rows.all()) == {"solo": "expert", "group": None, "deleted": None}
    await engine.dispose()
