"""/readyz tells whether Telegram and the database are working."""

import asyncio
from contextlib import suppress

import aiohttp
import pytest

from tests.support.bot import Bot
from tests.support.outages import Line, locked
from tests.support.postgres import free_port
from tests.support.watching import eventually
from tgbot.playground.standin import errors
from tgbot.server import readiness

pytestmark = pytest.mark.unmigrated

READY = 200, "telegram: ok\ndatabase: ok\n"
NO_TELEGRAM = 503, "telegram: failing\ndatabase: ok\n"
NO_DATABASE = 503, "telegram: ok\ndatabase: failing\n"


@pytest.fixture
def port(monkeypatch):
    monkeypatch.setattr(readiness, "FRESH_SECONDS", 0)
    return free_port()


async def get(port, path="/readyz"):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def becomes(port, answer):
    async with asyncio.timeout(20):
        while True:
            with suppress(aiohttp.ClientConnectorError):
                if await get(port) == answer:
                    return
            await asyncio.sleep(0.05)


@pytest.mark.parametrize("method", ["getMe", "getUpdates"])
async def test_it_follows_telegram_while_health_stays(idle_bot, telegram, friends, port, method):
    await idle_bot.start(port=port)
    assert await get(port) == READY
    outage = telegram.fail_next(errors.BAD_GATEWAY, method, times=1000)
    friends[0].say("hello")  # It ends the poll that is under way.
    await becomes(port, NO_TELEGRAM)
    assert await get(port, "/healthz") == (200, "playing\n")
    outage.left = 0
    await becomes(port, READY)


async def test_it_is_not_ready_while_it_waits_for_telegram(idle_bot, telegram, port):
    outage = telegram.fail_next(errors.BAD_GATEWAY, "getMe", times=1000)
    starting = asyncio.create_task(idle_bot.start(port=port))
    await becomes(port, (503, "starting\n"))
    outage.left = 0
    await starting
    assert await get(port) == READY


async def test_it_is_not_ready_while_its_start_may_yet_fail(idle_bot, telegram, postgres_url, port):
    async with Line(postgres_url) as line:
        idle_bot.database_url = line.url
        with line.frozen():
            starting = asyncio.create_task(idle_bot.start(port=port))
            await eventually(lambda: line.bytes_sent)
            assert await get(port) == (503, "starting\n")
        await starting
        assert await get(port) == READY
        await idle_bot.stop()


async def test_a_locked_database_is_failing(idle_bot, sqlite_url, port):
    await idle_bot.start(port=port)
    async with locked(sqlite_url):
        assert await get(port) == NO_DATABASE
    assert await get(port) == READY


async def test_a_standby_is_ready_while_it_could_take_over(idle_bot, telegram, postgres_url, port):
    idle_bot.database_url = postgres_url
    await idle_bot.start()
    async with Line(postgres_url) as line:
        standby = Bot(telegram, line.url)
        starting = asyncio.create_task(standby.start(port=port))
        await becomes(port, READY)
        assert await get(port, "/healthz") == (200, "standby\n")
        with line.cut():
            await becomes(port, NO_DATABASE)
        starting.cancel()
        await standby.stop()


async def test_a_crowd_of_askers_costs_one_call(idle_bot, telegram):
    await idle_bot.start(port=(port := free_port()))
    calls = telegram.calls["getMe"]
    await asyncio.gather(*(get(port) for _ in range(10)))
    assert telegram.calls["getMe"] == calls + 1
