"""Jobs that are tried until they work: their order, and who waits for them."""

import asyncio
from functools import partial

import pytest

from storage.errors import Unavailable
from tgbot import background
from tgbot.background import Background, NotYet

ANA, RUI = "ana", "rui"


@pytest.fixture
async def jobs(monkeypatch):
    monkeypatch.setattr(background, "FIRST_PAUSE_SECONDS", 0.001)
    # Longer than a test may take, so that a wait which should have ended fails it.
    monkeypatch.setattr(background, "LONGEST_WAIT_SECONDS", 3600)
    opened = Background()
    yield opened
    await opened.close(0)


async def note(done, name, seconds=0.02):
    await asyncio.sleep(seconds)
    done.append(name)


async def test_slow_jobs_are_waited_for_each_time(jobs):
    done = []
    for names in ("ab", "cd"):
        for name in names:
            jobs.add(name, partial(note, done, name), ANA)
        await jobs.wait_for(ANA)
        assert done[-2:] == list(names)


async def test_nobody_waits_through_an_outage_and_all_do_again_after_it(jobs):
    done, is_back, has_worked = [], asyncio.Event(), asyncio.Event()

    async def write():
        if not is_back.is_set():
            raise Unavailable("out")
        has_worked.set()

    jobs.add("Writing", write, ANA)
    await jobs.wait_for(ANA)
    jobs.add("Noting", partial(note, done, "a"), ANA)
    await jobs.wait_for(ANA)
    assert not done

    is_back.set()
    await has_worked.wait()
    await jobs.wait_for(ANA)
    assert done == ["a"]


async def test_a_job_that_breaks_holds_nobody_up_and_says_so_once(jobs, caplog):
    done, tries, is_mended = [], [], asyncio.Event()

    async def broken():
        tries.append(len(done))
        if not done or len(tries) < 5:
            raise KeyError
        is_mended.set()

    jobs.add("Breaking", broken, ANA)
    jobs.add("Noting", partial(note, done, "a"), ANA)
    await jobs.wait_for(ANA)
    assert done == ["a"]
    await is_mended.wait()
    assert caplog.text.count("Breaking failed") == 1


async def test_nor_does_one_that_never_ends(jobs, monkeypatch):
    monkeypatch.setattr(background, "LONGEST_WAIT_SECONDS", 0.05)
    done = []
    jobs.add("Hanging", asyncio.Event().wait, ANA)
    jobs.add("Noting", partial(note, done, "a"), ANA)
    await jobs.wait_for(ANA)
    assert not done


async def test_nobody_waits_for_anothers_jobs(jobs):
    done = []
    jobs.add("Hanging", asyncio.Event().wait, ANA)
    jobs.add("Noting", partial(note, done, "a"), RUI)
    await jobs.wait_for(RUI)
    assert done == ["a"]


async def test_no_job_is_dropped_however_many_wait(jobs):
    done = []
    for number in range(10_500):
        jobs.add("Noting", partial(note, done, number, 0), ANA)
    await jobs.wait_for(ANA)
    assert done == list(range(10_500))


async def test_a_job_that_is_asked_for_again_and_again_runs_just_once_more(jobs):
    runs = []

    async def job():
        runs.append(len(runs))
        if len(runs) == 1:
            for _ in range(3):
                jobs.add("Running", job)

    jobs.add("Running", job)
    await jobs.wait_for(job)
    assert runs == [0, 1]


async def test_a_job_that_is_not_ready_keeps_its_place_and_logs_nothing(jobs, caplog):
    done, tries = [], []

    async def unready():
        tries.append(len(done))
        if len(tries) < 3:
            raise NotYet

    jobs.add("Trying", unready, ANA)
    jobs.add("Noting", partial(note, done, "a"), ANA)
    await jobs.close(5)
    assert (tries, done, caplog.text) == ([0, 0, 0], ["a"], "")


async def test_once_it_has_closed_no_job_is_left_to_retry_for_ever(jobs):
    await jobs.close(0)
    earlier = asyncio.all_tasks()
    jobs.add("Noting", partial(note, [], "a"))
    assert asyncio.all_tasks() == earlier


def test_the_pause_doubles_up_to_its_limit():
    assert [background.backoff(n, 0.5) for n in (0, 1, 2, 3, 10**6)] == [0.1, 0.2, 0.4, 0.5, 0.5]
