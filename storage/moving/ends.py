"""The two databases of a move, each locked against bots and held in one transaction."""

from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import URL, event, exc, inspect
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from storage import locks, pooling
from storage.engines import create_engine, sqlite_file, tolerate_bad_text
from storage.errors import Unavailable, Unusable, outages_as_unavailable, refusals_as_unusable

# JSON is copied as the text that it is, so that even a damaged value arrives as it was.
_VERBATIM = {"json_serializer": str, "json_deserializer": str}


class BadSource(Exception):
    """The database to be copied cannot be read."""


class BadTarget(Exception):
    """The copy cannot be made there."""


@contextmanager
def blaming(end: type[BadSource | BadTarget]) -> Iterator[None]:
    try:
        with refusals_as_unusable(), outages_as_unavailable():
            yield
    except (Unavailable, Unusable) as error:
        # Further lines could quote a row.
        raise end(str(error).partition("\n")[0]) from None
    except exc.DBAPIError as error:
        raise end(str(error.orig).partition("\n")[0]) from None


@asynccontextmanager
async def reading(url: str) -> AsyncIterator[AsyncConnection]:
    """One snapshot, on a connection that cannot write."""
    if file := sqlite_file(url):
        if not file.is_file():
            raise Unusable(f"there is no file {file}")
        engine = _read_only(file)
    else:
        engine = create_engine(
            url,
            isolation_level="REPEATABLE READ",
            execution_options={"postgresql_readonly": True},
            **_VERBATIM,
        )
    async with _locked(url, engine) as connection:
        yield connection


@asynccontextmanager
async def filling(url: str) -> AsyncIterator[AsyncConnection]:
    """Nothing is kept unless the caller commits."""
    async with _locked(url, create_engine(url, **_VERBATIM)) as connection:
        if await connection.run_sync(lambda it: inspect(it).get_table_names()):
            raise Unusable("it is not empty. Give a new database, which no bot has run on")
        yield connection


def _read_only(file: Path) -> AsyncEngine:
    url = URL.create(
        "sqlite+aiosqlite", database=file.as_uri(), query={"mode": "ro", "uri": "true"}
    )
    engine = create_async_engine(url, hide_parameters=True, **_VERBATIM)
    event.listen(engine.sync_engine, "connect", tolerate_bad_text)
    return engine


@asynccontextmanager
async def _locked(url: str, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    async with AsyncExitStack() as held:
        if file := sqlite_file(url):
            held.callback(locks.lock_file(file).release)
        else:
            await pooling.require_own_session(url)
        held.push_async_callback(engine.dispose)
        connection = await held.enter_async_context(engine.connect())
        if not (file or await locks.lock_transaction(connection)):
            raise Unusable("another process is already playing from it")
        yield connection
