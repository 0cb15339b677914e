"""Telling people of a lobby, with no chat."""

import asyncio
from dataclasses import replace

from core.lobby import Lobby
from storage import people
from storage.people import StoredPerson
from tests.core.matches import ANA
from tests.support.games import Games
from tests.support.watching import eventually
from tests.tables.states import table_of
from tgbot.background import JOBS_AT_ONCE
from tgbot.features.notify import Watchers
from tgbot.tables.audience import TableChanged
from tgbot.tables.view import Group


class HangingTelegram:
    def __init__(self):
        self.asked = 0
        self.is_back = asyncio.Event()

    async def has_left(self, *_):
        self.asked += 1
        await self.is_back.wait()


async def test_look_ups_that_hang_hold_up_no_other_background_job(database):
    async with database.write() as connection:
        await people.save(connection, StoredPerson(ANA, "Ana"))
    games, telegram, has_run = Games(database), HangingTelegram(), asyncio.Event()
    watchers = Watchers(database, games.tables, telegram, games.runtime)
    games.runtime.events.on(TableChanged, watchers.follow)
    for group_id in range(-JOBS_AT_ONCE, 0):
        await watchers.add(group_id, ANA)
        await games.tables.open(replace(table_of(Lobby()), group=Group(group_id)))
    await eventually(lambda: telegram.asked == JOBS_AT_ONCE)

    async def job():
        has_run.set()

    games.runtime.background.add("Storing a table", job)
    await eventually(has_run.is_set)
    telegram.is_back.set()
    await games.close()
