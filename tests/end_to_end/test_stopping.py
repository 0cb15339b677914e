"""SIGTERM, and what a crash leaves on screen."""

import asyncio
import signal
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from core.players import Presence
from core.record import Record
from core.rules import PAIRS, HouseRules
from storage.engines import sqlite_file
from tests.core.matches import match_at
from tests.core.notation import SEED
from tests.support.outages import Line
from tests.support.players import ask, turn_of
from tests.support.process import Process
from tests.support.tables import table_at, table_of
from tests.support.watching import MID_ROUND, once_stored, play

# A stop may come while they are being set.
pytestmark = pytest.mark.menus


@contextmanager
def forgetting_new_messages(sqlite_url):
    """As a crash does, when it comes between sending a message and storing its id."""
    with closing(sqlite3.connect(sqlite_file(sqlite_url), isolation_level=None)) as database:
        before = database.execute("SELECT messages FROM tables").fetchone()
        yield
        database.execute("UPDATE tables SET messages = ?", before)


async def test_a_hand_sent_just_before_a_crash_is_replaced_when_tapped(idle_bot, table, friends):
    ana, rui, *_ = friends
    await idle_bot.stop()
    with forgetting_new_messages(idle_bot.database_url):
        await idle_bot.start()
        forgotten = await ask(rui, "/hand", "Your hand:")
        await idle_bot.stop()
    await idle_bot.start()
    await play(ana, "🔴1")
    await rui.tap(forgotten, "Última")
    assert (await turn_of(rui)).id > forgotten.id
    await rui.chat.until(lambda: forgotten.deleted)


async def test_repeated_sigterm_stops_it_cleanly_even_when_telegram_hangs(
    idle_bot, new_process, telegram, group, friends
):
    ana = friends[0]
    await idle_bot.store(table_at(group, MID_ROUND, friends), *friends)
    process = new_process(Process)
    await process.start()
    hand = await turn_of(ana)
    telegram.hanging = {"answerCallbackQuery", "editMessageText", "editMessageMedia"}
    ana.tap(hand, "🔴1")
    await once_stored(idle_bot, lambda table: table.match.record.moves)

    telegram.hanging.add("getUpdates")
    while process.is_running:
        process.signal(signal.SIGTERM)
        await asyncio.sleep(0.1)
    assert await process.ended() == 0


async def test_sigterm_stops_it_while_the_database_hangs(new_process, postgres_url, friends):
    async with Line(postgres_url) as line:
        process = new_process(database_url=line.url)
        await process.start()
        await ask(friends[0], "/play", "Your hand:")
        with line.frozen():
            assert await process.stop() == 0


async def test_a_stop_among_busy_computers_is_clean(idle_bot, new_process, telegram, friends):
    for person in friends:
        # Computers play to the end for someone who was put out while playing.
        match = match_at(Record(SEED, PAIRS, HouseRules(500)).opening(), [person.id, *[None] * 3])
        match = match.with_player(replace(match.players[0], presence=Presence.REMOVED))
        await idle_bot.store(table_of(telegram.group("Busy", [person]), match), person)
    process = new_process()
    await process.start()
    await once_stored(idle_bot, lambda table: len(table.match.record.moves) > 10)
    assert await process.stop() == 0
    assert "WARNING" not in process.log
