import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect, text

from storage import migrations
from storage.database import Database
from storage.engines import create_engine
from storage.errors import Unavailable, Unusable
from storage.schema import metadata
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
