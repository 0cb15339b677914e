"""Alembic's migrations. A released one is never edited."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from storage.errors import Unusable


def upgrade(connection: Connection, revision: str = "head") -> None:
    """Migrate within the caller's transaction, so that a crash leaves the old schema whole."""
    if connection.dialect.name == "sqlite":
        # Python's driver would run each CREATE outside any transaction.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    try:
        command.upgrade(config, revision)
    except CommandError as error:
        raise Unusable(f"it was written by a newer release, or another program ({error})") from None
