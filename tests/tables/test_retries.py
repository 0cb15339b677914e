"""Who waits for the queue of retried jobs, and until when."""

import asyncio
from functools import partial

import pytest

from storage.errors import Unavailable
from tgbot.tables import retries
from tgbot.tables.retries import RetryQueue


@pytest.fixture
async def queue(monkeypatch):
    monkeypatch.setattr(retries, "RETRY_SECONDS", 0.01)
    # Longer than a test may take, so that a wait which should have ended fails it.
    monkeypatch.setattr(retries, "LONGEST_WAIT_SECONDS", 3600)
    opened = RetryQueue()
    yield opened
    await opened.close(0)


async def note_slowly(done, name):
    await asyncio.sleep(0.05)
    done.append(name)


async def test_slow_jobs_are_waited_for_each_time(queue):
    done = []
    for names in ("ab", "cd"):
        for name in names:
            queue.add(partial(note_slowly, done, name))
        await queue.caught_up()
        assert done[-2:] == list(names)


async def test_nobody_waits_through_an_outage_and_all_do_again_after_it(queue):
    done, is_back, has_worked = [], asyncio.Event(), asyncio.Event()

    async def write():
        if not is_back.is_set():
            raise Unavailable("out")
        has_worked.set()

    queue.add(write)
    await queue.caught_up()
    queue.add(partial(note_slowly, done, "a"))
    await queue.caught_up()
    assert not done

    is_back.set()
    await has_worked.wait()
    await queue.caught_up()
    assert done == ["a"]


async def test_a_job_that_breaks_holds_nobody_up(queue, caplog):
    async def broken():
        raise KeyError

    queue.add(broken)
    await queue.caught_up()
    assert "failed" in caplog.text


async def test_nor_does_one_that_never_ends(queue, monkeypatch):
    monkeypatch.setattr(retries, "LONGEST_WAIT_SECONDS", 0.05)
    done = []
    queue.add(asyncio.Event().wait)
    queue.add(partial(note_slowly, done, "a"))
    await queue.caught_up()
    assert not done
