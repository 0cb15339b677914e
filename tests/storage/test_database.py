"""Who may write, and how a database that cannot be used says so."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import suppress
from functools import partial
from unittest.mock import AsyncMock

import pytest
from sqlalchemy import inspect, text
from yarl import URL

from storage import health, pictures
from storage.database import Database
from storage.errors import Unavailable, Unusable
from tests.support.outages import Line, locked
from tests.support.pgbouncer import pooled
from tests.support.postgres import Postgres
from tests.support.watching import eventually

pytestmark = pytest.mark.unmigrated


@pytest.fixture
async def opened():
    databases = []

    def open_one(url):
        databases.append(Database(str(url)))
        return databases[-1]

    yield open_one
    for database in databases:
        await database.close()


async def write(database, key="key"):
    async with database.write() as connection:
        await pictures.save(connection, key, "file")


async def written(database):
    async with database.read() as connection:
        return set(await pictures.load_all(connection))


async def test_writes_that_queue_for_a_locked_file_all_fail_and_leave_nothing(opened, sqlite_url):
    database = opened(sqlite_url)
    await database.try_to_lead()
    async with locked(sqlite_url):
        writes = (write(database, str(number)) for number in range(200))
        outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {Unavailable}
    await write(database)
    assert await written(database) == {"key"}


async def test_a_standby_neither_migrates_nor_writes(opened, postgres_url):
    leader, standby = opened(postgres_url), opened(postgres_url)
    assert await leader.try_to_lead()
    async with leader.write() as connection:
        await connection.execute(text("DROP SCHEMA public CASCADE"))
        await connection.execute(text("CREATE SCHEMA public"))

    assert not await standby.try_to_lead()
    async with standby.read() as connection:
        assert await connection.run_sync(lambda it: inspect(it).get_table_names()) == []
    with pytest.raises(Unavailable):
        await write(standby)

    await leader.close()
    await eventually(standby.try_to_lead)
    await write(standby)


@pytest.mark.parametrize("successor_stays", [True, False])
async def test_one_that_has_lost_the_lock_to_another_cannot_write(
    opened, postgres_url, successor_stays
):
    async with Line(postgres_url) as line:
        former, successor = opened(line.url), opened(postgres_url)
        assert await former.try_to_lead()
        with line.cut():
            await eventually(successor.try_to_lead)
        if not successor_stays:
            await successor.close()
        for _ in range(3):
            with pytest.raises(Unavailable):
                await write(former)
        assert not former.is_leading
        assert await written(former) == set()


async def test_a_pooler_in_transaction_mode_is_refused_with_the_remedy(
    opened, postgres, postgres_url, monkeypatch
):
    monkeypatch.setattr("storage.pooling.ECHO_SECONDS", 0.3)
    async with pooled(postgres, postgres_url, "transaction") as url:
        for attempt in (opened(url).try_to_lead(), health.is_up_to_date(url)):
            with pytest.raises(Unusable, match=r"transaction mode.*without -pooler"):
                await attempt
    assert "leader" not in postgres.execute(postgres_url, "TABLE pg_tables")


async def test_two_that_a_pooler_gives_the_same_lock_cannot_both_write(
    opened, postgres, postgres_url, monkeypatch
):
    monkeypatch.setattr("storage.pooling.require_own_session", AsyncMock())
    async with pooled(postgres, postgres_url, "transaction", size=1) as url:
        first, second = opened(url), opened(url)
        assert await first.try_to_lead()
        assert await second.try_to_lead()
        with pytest.raises(Unavailable):
            await write(first, "first")
        await write(second, "second")
        assert not first.is_leading
        assert await written(second) == {"second"}


async def test_a_successor_cannot_begin_in_the_middle_of_a_write(opened, postgres_url):
    former, successor = opened(postgres_url), opened(postgres_url)
    await former.try_to_lead()
    async with former.write() as connection:
        await connection.execute(text("SELECT pg_advisory_unlock_all()"))
        with pytest.raises(Unavailable, match="lock timeout"):
            await successor.try_to_lead()
    await eventually(successor.try_to_lead)
    with pytest.raises(Unavailable):
        await write(former)


async def test_a_pooler_in_session_mode_has_one_leader_at_a_time(opened, postgres, postgres_url):
    async with pooled(postgres, postgres_url, "session") as url:
        first, second = (opened(f"{url}?pgbouncer=true&schema=public") for _ in range(2))
        assert await first.try_to_lead()
        assert not await second.try_to_lead()
        await write(first, "first")
        await first.close()
        await eventually(second.try_to_lead)
        await write(second, "second")
        assert await written(second) == {"first", "second"}


async def test_a_write_that_raises_leaves_nothing(database):
    async def fail_halfway():
        async with database.write() as connection:
            await pictures.save(connection, "half", "file")
            raise LookupError

    with pytest.raises(LookupError):
        await fail_halfway()
    await write(database)
    assert await written(database) == {"key"}


async def test_a_write_cut_short_while_its_connection_breaks_spoils_no_later_one(
    opened, postgres_url
):
    async with Line(postgres_url) as line:
        database = opened(line.url)
        for moment in range(12):
            await eventually(database.try_to_lead)
            writing = asyncio.create_task(write(database))
            await asyncio.sleep(0)
            with line.cut():
                for _ in range(moment):
                    await asyncio.sleep(0)
                writing.cancel()
                await asyncio.gather(writing, return_exceptions=True)
            with suppress(Unavailable):
                await write(database)


async def test_closing_lets_waiting_writes_finish_and_refuses_later_ones(opened, database_url):
    database = opened(database_url)
    await database.try_to_lead()
    await asyncio.gather(write(database, "a"), write(database, "b"), database.close())
    with pytest.raises(Unavailable):
        await write(database, "c")
    assert await written(opened(database_url)) == {"a", "b"}


async def test_closing_waits_for_a_cancelled_read_to_hang_up(opened, sqlite_url, monkeypatch):
    class SlowToClose(sqlite3.Connection):
        def close(self):
            time.sleep(0.2)
            super().close()

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=SlowToClose))
    monkeypatch.setattr("storage.database.CLOSING_SECONDS", 60)
    database, has_begun = opened(sqlite_url), asyncio.Event()

    async def read():
        async with database.read() as connection:
            has_begun.set()
            await connection.execute(text("SELECT 1"))

    reading = asyncio.create_task(read())
    await has_begun.wait()
    reading.cancel()
    await database.close()
    has_hung_up = reading.done()
    await asyncio.wait([reading])
    assert has_hung_up


async def test_a_stop_in_the_middle_of_closing_logs_nothing(opened, postgres_url, caplog):
    async with Line(postgres_url) as line:
        database = opened(line.url)
        async with database.read() as connection:
            await connection.execute(text("SELECT 1"))
        with line.frozen():
            closing = asyncio.create_task(database.close())
            await asyncio.sleep(0.05)
            closing.cancel()
            await asyncio.sleep(0.05)
        with pytest.raises(asyncio.CancelledError):
            await closing
    assert not caplog.records


async def test_a_write_that_hangs_while_the_database_is_closed_is_an_outage(opened, postgres_url):
    async with Line(postgres_url) as line:
        database = opened(line.url)
        await database.try_to_lead()
        with line.frozen():
            writing = asyncio.create_task(write(database))
            await asyncio.sleep(0.05)
            await database.close()
            with pytest.raises(Unavailable):
                await writing


async def test_a_file_that_is_no_database_is_left_alone(opened, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk.\n" * 100)
    with pytest.raises(Unavailable, match="not a database"):
        await opened(f"sqlite:///{notes}").try_to_lead()
    assert notes.read_text() == "Buy milk.\n" * 100


async def test_a_role_that_may_not_create_tables_is_told_so(opened, postgres, postgres_url):
    role = URL(postgres_url).name
    postgres.execute(
        postgres_url, f"CREATE ROLE {role} LOGIN; REVOKE ALL ON SCHEMA public FROM PUBLIC"
    )
    with pytest.raises(Unusable, match=r"permission denied|no schema"):
        await opened(URL(postgres_url).with_user(role)).try_to_lead()


@pytest.mark.parametrize(
    "mangle",
    [
        lambda url: url + "_missing",
        lambda url: url + "?sslmode=require",
        lambda url: url + "?sslmode=sometimes",
        lambda url: url + "?colour=red",
        lambda url: url.replace("postgres@", "nobody:secret_part@"),
    ],
    ids=["database", "no TLS", "sslmode", "option", "role"],
)
async def test_a_wrong_url_fails_without_showing_the_password(opened, postgres_url, mangle):
    with pytest.raises((Unavailable, Unusable)) as failure:
        await opened(mangle(postgres_url)).try_to_lead()
    assert "secret_part" not in str(failure.value)


@pytest.fixture
def postgres_with_tls(postgres):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    with Postgres(tls=True) as server:
        yield server


async def test_urls_as_hosts_write_them_reach_a_server_over_tls(
    opened, postgres_with_tls, monkeypatch
):
    address = postgres_with_tls.new_database().removeprefix("postgres://")
    certificate = postgres_with_tls.folder / "data" / "server.crt"
    with pytest.raises((Unavailable, Unusable), match="certificate verify failed"):
        await opened(f"postgres://{address}?sslrootcert=system").try_to_lead()
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    for url in (
        f"postgres://{address}?sslmode=require",
        f"postgresql://{address}?sslmode=require&channel_binding=require",
        f"postgresql+asyncpg://{address}?sslmode=verify-full&sslrootcert={certificate}",
        f"postgresql://{address}?sslmode=verify-full&sslrootcert=system",
        f"postgresql://{address}?sslmode=verify-full",
        f"postgresql://{address}?sslaccept=strict",
        f"postgresql://{address}?sslmode=no-verify",
        f"jdbc:postgresql://{address}?ssl=true",
    ):
        database = opened(url)
        await eventually(database.try_to_lead)
        async with database.write() as connection:
            ours = text("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
            assert await connection.scalar(ours)
        await database.close()
