"""A start with thousands of slow tables stored, each in a group of its own."""

import asyncio
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from core.actions import is_turn_move
from core.engine import legal_actions
from core.kinds import Kind
from core.options import Options, Pace
from storage import people
from storage.database import Database
from storage.people import StoredPerson
from tests.benchmarks.load import host, positions, usage
from tests.benchmarks.load.evening import ROUND_TRIP_SECONDS
from tests.benchmarks.load.party import NAMES
from tests.support.players import hand_message, move_buttons
from tests.support.process import Process
from tgbot.chat import buttons
from tgbot.playground.standin import TELEGRAM_LIMITS, StandIn
from tgbot.server.settings import Settings
from tgbot.tables import clocks
from tgbot.tables.store import Store, Summary
from tgbot.tables.table import Table
from tgbot.tables.view import Group

POSITIONS = 200
HOUR = 3600
OPTIONS = Options(pace=Pace.SLOW)


async def slow_tables(count, *, seconds):
    """The first tap is already waiting when the process starts. Then one table moves a second."""
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(limits=TELEGRAM_LIMITS, round_trip=ROUND_TRIP_SECONDS) as telegram:
            url = f"sqlite:///{folder}/maumau.db"
            turns = await _store(telegram, url, count)
            bot = Process(telegram, url, Path(folder))
            bot.variables = {name: it for name, it in bot.variables.items() if "MAUMAU" not in name}
            try:
                return await _measure(bot, iter(turns), seconds)
            finally:
                await bot.stop()
                assert "Traceback" not in bot.log, bot.log


async def _measure(bot, turns, seconds):
    first = _move(*next(turns))
    await bot.launch(host.maumau_run(host.CURRENT))
    figures = {"first tap (s)": (await first.answered(120)).at - first.at}
    waits, until = [], time.monotonic() + seconds
    while time.monotonic() < until:
        person, table = next(turns)
        tap = _move(person, table)
        waits.append((await tap).at - tap.at)
        hand = await person.chat.until(lambda person=person: hand_message(person))
        assert all(f":{table.match.game.step}:" not in one.data for one in move_buttons(hand))
        await asyncio.sleep(1)
    return figures | {
        "tap at a sleeping table, longest (s)": max(waits),
        "peak memory (MB)": usage.peak_memory(bot.pid),
    }


def _move(person, table):
    game = table.match.game
    action = next(filter(is_turn_move, legal_actions(game, game.turn)))
    return person.send_data(person.say("hi"), buttons.Move(table.id, game.step, action).data)


async def _store(telegram, url, count):
    """As a bot leaves them. Returns each with its player on turn."""
    rng, database, turns = Random(0), Database(url), []
    matches = [positions.under_way((1, 2, 3, 4), OPTIONS.rules, rng) for _ in range(POSITIONS)]
    assert await database.try_to_lead()
    store = Store(database, time.time)
    for number in range(count):
        four = [telegram.person(f"{name} {number}", started=True) for name in NAMES]
        group, match = telegram.group(f"Family {number}", four), rng.choice(matches)
        players = tuple(replace(one, id=four[one.id - 1].id) for one in match.players)
        table = _waiting(replace(match, players=players), group, rng)
        turns.append((four[match.game.turn], table))
        async with database.write() as connection:
            for one in four:
                await people.save(connection, StoredPerson(one.id, one.name, "en", None, True))
        await store.save(table)
        await store.summarise(
            [(table, Summary(tuple(table.concerns), min(table.deadlines.values())))]
        )
    await database.close()
    return turns


def _waiting(match, group, rng):
    table = Table(Kind.GROUP, match, OPTIONS, "en", "classic", Group(group.id), group.title)
    table = replace(table, version=1, saved_at=time.time() - rng.uniform(0, 20 * HOUR))
    return clocks.with_deadlines(table, Settings.model_construct(), table.saved_at)
