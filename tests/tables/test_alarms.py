import asyncio
from functools import partial

import pytest
from telegram.ext import ApplicationBuilder

from tgbot.server.timekeeping import Jobs
from tgbot.tables.alarms import Alarms


@pytest.fixture
async def job_queue():
    # It is never initialised, so it makes no call.
    application = ApplicationBuilder().token("1:a").base_url("http://127.0.0.1/").build()
    await application.job_queue.start()
    yield application.job_queue
    await application.job_queue.stop()


@pytest.fixture
def rung():
    return asyncio.Queue()


@pytest.fixture
async def alarms(job_queue):
    return Alarms(Jobs(job_queue).schedule)


async def test_alarms_share_one_job_and_ring_in_order_of_time(job_queue, alarms, rung):
    for name, seconds in [("far", 600), ("third", 0.2), ("first", -5), ("second", 0)]:
        alarms.set(name, seconds, partial(rung.put, name))
    assert len(job_queue.jobs()) == 1
    assert [await rung.get() for _ in range(3)] == ["first", "second", "third"]
    assert alarms.is_set("far")
    assert not alarms.is_set("third")


async def test_one_that_is_cancelled_or_put_off_does_not_ring_and_the_next_does(alarms, rung):
    for name, seconds in [("cancelled", 0), ("put off", 0), ("next", 0.05), ("put off", 600)]:
        alarms.set(name, seconds, partial(rung.put, name))
    alarms.cancel("cancelled")
    assert await rung.get() == "next"
    assert rung.empty()


async def test_the_last_cancelled_leaves_no_job(job_queue, alarms, rung):
    alarms.set("only", 600, partial(rung.put, "only"))
    alarms.cancel("only")
    assert not job_queue.jobs()
