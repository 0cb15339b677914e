"""Whether a database works, and could be played from. Nothing here changes it."""

import os
from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection, false, func, inspect, select, update

from storage import migrations, schema, signals
from storage.database import Database
from storage.errors import Deposed, Unusable, outages_as_unavailable, refusals_as_unusable


async def probe(database: Database) -> None:
    """Raises Unavailable."""
    if database.is_leading:
        with suppress(Deposed):
            # A locked or read-only database answers queries, but refuses even a write of no rows.
            async with database.write() as connection:
                await connection.execute(update(schema.leader).where(false()).values(id=1))
            return
    async with database.read() as connection:
        await connection.execute(select(1))


async def is_up_to_date(url: str) -> bool:
    """False if the next start would create or migrate it. Raises Unavailable or Unusable."""
    database = Database(url)
    try:
        with refusals_as_unusable(), outages_as_unavailable():
            if file := database.file:
                _check_access(file)
                if not file.exists() or not file.stat().st_size:
                    return False  # Connecting would create it.
            else:
                await signals.require_own_session(url)
            async with database.read() as connection:
                return await connection.run_sync(_examine)
    finally:
        await database.close()


def _check_access(file: Path) -> None:
    if not os.access(file.parent, os.F_OK):
        raise Unusable(f"there is no folder {file.parent}")
    if not os.access(file.parent, os.W_OK | os.X_OK):
        raise Unusable(f"cannot write in {file.parent}")
    if file.exists() and not (file.is_file() and os.access(file, os.R_OK | os.W_OK)):
        raise Unusable(f"cannot write to {file}")


def _examine(connection: Connection) -> bool:
    revision = migrations.revision_of(connection)
    if revision is None:
        if clashes := schema.metadata.tables.keys() & inspect(connection).get_table_names():
            raise Unusable(f"another program has a table called {min(clashes)} there")
    elif revision not in migrations.REVISIONS:
        raise Unusable("it was written by a newer release, or another program")
    is_newest = revision == migrations.NEWEST
    if connection.dialect.name == "postgresql":
        if connection.scalar(select(func.current_setting("transaction_read_only"))) == "on":
            raise Unusable("it is read-only")
        may_create = func.has_schema_privilege(func.current_schema(), "CREATE")
        if not is_newest and not connection.scalar(select(may_create)):
            raise Unusable("its user may not create tables")
    return is_newest
