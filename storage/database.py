"""The database, and the right to write to it, which one process has at a time.

Every write goes through one connection. On PostgreSQL that connection is the one that holds
the advisory lock, so a process that has lost the lock has also lost the means to write.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

from asyncpg import InterfaceError, InternalClientError, PostgresError
from filelock import FileLock, Timeout
from sqlalchemy import exc, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from storage import migrations, schema
from storage.engines import LOCK_WAIT_SECONDS, create_engine, sqlite_file
from storage.errors import Unavailable, Unusable
from storage.upsert import upsert

ADVISORY_LOCK = int.from_bytes(b"maumau")
HEARTBEAT_SECONDS = 1.0
# The server frees the lock of a leader that has been silent for this long: frozen, or cut off.
LEASE_SECONDS = 7
TRANSACTION_SECONDS = 5.0
CLOSING_SECONDS = 2.0


class Database:
    def __init__(self, url: str) -> None:
        self.file = sqlite_file(url)
        self._engine = create_engine(url)
        self._file_lock = FileLock(f"{self.file}.lock", blocking=False) if self.file else None
        self._writer: AsyncConnection | None = None
        self._writing = asyncio.Lock()
        self._outages = 0
        # Names this spell as leader, so that we can tell whether another has led since.
        self._term: str | None = None

    @property
    def is_leading(self) -> bool:
        return self._term is not None

    async def try_to_lead(self) -> bool:
        """Take the lock, then migrate. False while another process has it."""
        self._lock_file()
        with _refusals_as_unusable(), _outages_as_unavailable():
            if not await self._connect_writer():
                return False
            assert self._writer is not None
            term = secrets.token_hex(8)
            try:
                async with self._writer.begin():
                    await self._writer.run_sync(migrations.upgrade)
                    await upsert(self._writer, schema.leader, id=1, term=term)
            except BaseException:
                await self._drop_writer()
                raise
        self._term = term
        return True

    async def wait_until_deposed(self) -> None:
        """Keep the lock alive, and retake it after an outage. Returns once another has led."""
        while self.is_leading:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            if self.file is None:
                with suppress(Unavailable):
                    async with self.write() as connection:
                        await connection.execute(select(1))

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncConnection]:
        """One transaction. Raises Unavailable."""
        outages = self._outages
        async with self._writing:
            if outages != self._outages:
                # Those in the queue hear at once, instead of each waiting its own time-out.
                raise Unavailable("the write before this one failed")
            try:
                with _outages_as_unavailable():
                    async with asyncio.timeout(TRANSACTION_SECONDS):
                        writer = self._writer or await self._resume_leading()
                        async with writer.begin():
                            yield writer
            except Unavailable:
                self._outages += 1
                raise
            finally:
                # Left alone, SQLAlchemy would reconnect it, without the lock.
                if self._writer is not None and _is_broken(self._writer):
                    await self._drop_writer()

    @asynccontextmanager
    async def read(self) -> AsyncIterator[AsyncConnection]:
        """A connection for queries alone. Raises Unavailable."""
        with _outages_as_unavailable():
            async with asyncio.timeout(TRANSACTION_SECONDS), self._engine.connect() as connection:
                yield connection

    async def close(self) -> None:
        """Writes that have begun, or wait their turn, finish first unless the database hangs."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS), self._writing:
                pass
        self._term = None
        await self._drop_writer()
        await self._engine.dispose()
        if self._file_lock:
            self._file_lock.release(force=True)

    def _lock_file(self) -> None:
        if self.file is None or self._file_lock is None:
            return
        if not self.file.parent.is_dir():
            raise Unusable(f"there is no folder {self.file.parent}")
        try:
            self._file_lock.acquire()
        except Timeout:
            raise Unusable(f"another process is already playing from {self.file}") from None
        except OSError as error:
            raise Unusable(f"cannot write beside {self.file}: {error.strerror}") from None

    async def _connect_writer(self) -> bool:
        await self._drop_writer()
        self._writer = await self._engine.connect()
        locked = False
        try:
            locked = self.file is not None or await _take_advisory_lock(self._writer)
        finally:
            if not locked:
                await self._drop_writer()
        return locked

    async def _resume_leading(self) -> AsyncConnection:
        """Reconnect after an outage, unless another process has led since: our memory is stale."""
        if self.is_leading and await self._connect_writer():
            assert self._writer is not None
            try:
                async with self._writer.begin():
                    term = await self._writer.scalar(select(schema.leader.c.term))
            except BaseException:
                await self._drop_writer()
                raise
            if term == self._term:
                return self._writer
            await self._drop_writer()
        self._term = None
        raise Unavailable("this process does not hold the lock")

    async def _drop_writer(self) -> None:
        writer, self._writer = self._writer, None
        if writer is not None:
            # Back in the pool, the connection would keep the lock.
            await writer.invalidate()
            await writer.close()


def _is_broken(connection: AsyncConnection) -> bool:
    assert connection.sync_connection is not None
    # Cancelled while it handles a disconnection, SQLAlchemy marks only the inner connection.
    return connection.invalidated or not connection.sync_connection.connection.is_valid


async def _take_advisory_lock(connection: AsyncConnection) -> bool:
    settings = {"lock_timeout": f"{LOCK_WAIT_SECONDS}s"}
    settings["idle_in_transaction_session_timeout"] = f"{LEASE_SECONDS}s"
    if (connection.dialect.server_version_info or ()) >= (14,):
        settings["idle_session_timeout"] = f"{LEASE_SECONDS}s"
    async with connection.begin():
        await connection.execute(
            select(*(func.set_config(name, value, False) for name, value in settings.items()))
        )
        return bool(await connection.scalar(select(func.pg_try_advisory_lock(ADVISORY_LOCK))))


@contextmanager
def _refusals_as_unusable() -> Iterator[None]:
    try:
        yield
    except exc.ProgrammingError as error:  # No right to create tables, or another program's.
        raise Unusable(str(error.orig).partition("\n")[0]) from None
    except (ValueError, OverflowError):  # The driver's words could quote the password.
        raise Unusable("check its host and port, and percent-encode its password") from None


@contextmanager
def _outages_as_unavailable() -> Iterator[None]:
    try:
        yield
    except (exc.IntegrityError, exc.ProgrammingError, exc.DataError):
        raise  # A fault in our own query, which no retry would mend.
    except exc.DBAPIError as error:
        raise Unavailable(str(error.orig)) from error
    except exc.ResourceClosedError as error:
        raise Unavailable("the database was closed meanwhile") from error
    except (OSError, exc.TimeoutError, PostgresError, InterfaceError, InternalClientError) as error:
        raise Unavailable(str(error) or type(error).__name__) from error
