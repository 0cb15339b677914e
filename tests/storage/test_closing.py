"""What becomes of the work in hand when the database is closed."""

import asyncio
import sqlite3
import time
from functools import partial

import pytest
from sqlalchemy import text

from storage.errors import Unavailable
from tests.storage.writing import write, written
from tests.support.outages import Line

pytestmark = pytest.mark.unmigrated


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
