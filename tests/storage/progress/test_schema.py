from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from storage.progress.schema import metadata


async def test_the_migrations_build_the_tables_that_the_code_describes(connection):
    def differences(sync_connection):
        return compare_metadata(MigrationContext.configure(sync_connection), metadata)

    assert await connection.run_sync(differences) == []
