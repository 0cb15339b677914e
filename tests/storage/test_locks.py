"""A leader may freeze at any point of its talk with PostgreSQL, and must then lose the lock."""

import asyncio
from contextlib import asynccontextmanager

import asyncpg
import pytest

from storage import locks
from storage.engines import create_engine, discard, driver_of
from tests.support.outages import Line
from tests.support.watching import eventually

pytestmark = pytest.mark.unmigrated

LEASE_SECONDS = 0.3


@pytest.fixture
async def line(postgres_url):
    async with Line(postgres_url) as opened:
        yield opened


@asynccontextmanager
async def connected(url):
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    connection = await engine.connect()
    yield connection
    driver_of(connection).terminate()
    await discard(connection)
    await engine.dispose()


@pytest.fixture
async def leader(line):
    async with connected(line.url) as connection:
        assert await locks.lock_session(connection)
        yield driver_of(connection)


@pytest.fixture
async def standby(postgres_url, leader, monkeypatch):
    monkeypatch.setattr(locks, "LEASE_SECONDS", LEASE_SECONDS)
    async with connected(postgres_url) as connection:
        yield connection


async def takes_over(standby):
    await locks.evict_if_silent(standby)
    return await locks.lock_transaction(standby)


async def test_a_leader_frozen_between_statements_is_evicted(standby):
    assert await eventually(lambda: takes_over(standby))


@pytest.mark.parametrize("before", ["SELECT 1", "BEGIN"])
async def test_so_is_one_frozen_between_preparing_a_statement_and_running_it(
    leader, standby, before
):
    await leader.execute(before)
    await leader.prepare("SELECT 2")
    assert await eventually(lambda: takes_over(standby))


async def test_so_is_one_frozen_with_a_long_answer_unread(line, leader, standby):
    sent = line.bytes_sent
    query = asyncio.create_task(leader.execute("SELECT generate_series(1, 1e12), repeat('x', 999)"))
    await eventually(lambda: line.bytes_sent > sent)
    with line.frozen():
        assert await eventually(lambda: takes_over(standby))
    with pytest.raises(asyncpg.PostgresError):
        await query


async def test_one_that_waits_for_a_slow_statement_keeps_the_lock(leader, standby):
    other = driver_of(standby)
    await other.execute("SELECT pg_advisory_lock(1)")
    query = asyncio.create_task(leader.execute("SET lock_timeout = 0; SELECT pg_advisory_lock(1)"))
    await eventually(lambda: other.fetchval("SELECT count(*) FROM pg_locks WHERE NOT granted"))
    await asyncio.sleep(2 * LEASE_SECONDS)

    assert not await takes_over(standby)
    await other.execute("SELECT pg_advisory_unlock(1)")
    assert await query == "SELECT 1"
