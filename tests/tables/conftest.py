import asyncio
import time
from types import SimpleNamespace

import pytest

from storage.people import StoredPerson, save
from tests.core.matches import ANA, EVA, JOE, RUI
from tests.support.bot import QUICK
from tgbot.tables.people import People
from tgbot.tables.registry import Registry
from tgbot.tables.rewards import Rewards
from tgbot.tables.store import Store


@pytest.fixture
async def registry(database):
    """The tables and their rewards, on a real database and with no Telegram."""
    jobs = set()

    def schedule(seconds, ring):
        loop = asyncio.get_running_loop()
        return loop.call_later(seconds, lambda: jobs.add(loop.create_task(ring()))).cancel

    async def catch_up(_):
        return True

    async with database.write() as connection:
        for person in (ANA, RUI, EVA, JOE):
            await save(connection, StoredPerson(person, "Someone"))
    store, timing = Store(database, time.time), SimpleNamespace(**QUICK)
    tables = Registry(store, People(database), schedule, catch_up, timing, time.time)
    rewards = Rewards(database, tables, time.time)
    tables.listeners.append(rewards.follow)
    yield tables
    await rewards.close(1)
    await tables.close(1)
