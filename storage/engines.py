"""From `DATABASE_URL`, as hosts write it, to a SQLAlchemy engine."""

from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from sqlalchemy import URL, event, make_url
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.errors import Unusable

# A tap waits this long for a locked database before it is told to try again.
LOCK_WAIT_SECONDS = 1
CONNECT_SECONDS = 3

# libpq's own options, which asyncpg would pass on to a server that refuses them.
_LIBPQ_ONLY = {"channel_binding", "connect_timeout"}


def sqlite_file(url: str) -> Path | None:
    """The file of a SQLite URL; None for PostgreSQL. Raises Unusable for anything else."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = URL.create("unknown")
    backend = parsed.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return None
    if backend != "sqlite":
        raise Unusable("write it as sqlite:///maumau.db or postgres://user:password@host/name")
    if not parsed.database or parsed.database == ":memory:":
        raise Unusable("SQLite needs a file, as in sqlite:///maumau.db")
    return Path(parsed.database).resolve()


def create_engine(url: str) -> AsyncEngine:
    # Parameters are hidden because errors are logged, and a table's row holds its secret seed.
    options: dict[str, Any] = {"pool_size": 4, "max_overflow": 0, "hide_parameters": True}
    if file := sqlite_file(url):
        engine = create_async_engine(
            URL.create("sqlite+aiosqlite", database=str(file)),
            connect_args={"timeout": LOCK_WAIT_SECONDS},
            **options,
        )
        event.listen(engine.sync_engine, "connect", _configure_sqlite)
        return engine
    return create_async_engine(
        "postgresql+asyncpg://",
        connect_args={"dsn": _asyncpg_dsn(url), "timeout": CONNECT_SECONDS},
        pool_pre_ping=True,
        **options,
    )


def _asyncpg_dsn(url: str) -> str:
    """asyncpg reads `sslmode` and its kin from a URL by itself."""
    address, _, query = url.partition("://")[2].partition("?")
    options = [pair for pair in parse_qsl(query) if pair[0] not in _LIBPQ_ONLY]
    return f"postgresql://{address}?{urlencode(options)}"


def _configure_sqlite(connection: Any, _: object) -> None:
    # One damaged row must not fail the query for all.
    connection.driver_connection.text_factory = lambda raw: raw.decode(errors="replace")
    cursor = connection.cursor()
    # A commit survives the process's death without waiting for the disk on every move.
    for pragma in ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON"):
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
