"""Invited tables under way, with all four players of each on a socket of the Mini App."""

import asyncio
import json
import math
import operator
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import aiohttp

from core.kinds import Kind
from core.options import Options
from storage.engines import create_engine
from storage.in_play import open_tables
from tests.benchmarks.load import host, positions, usage
from tests.benchmarks.load.evening import ROUND_TRIP_SECONDS
from tests.benchmarks.load.party import NAMES
from tests.benchmarks.load.records import turns_missed
from tests.benchmarks.load.stopwatch import Stopwatch
from tests.support.app import app_settings, init_data
from tests.support.players import said
from tests.support.process import Process
from tests.support.templates import add_to_any_schema
from tgbot.playground.standin import TELEGRAM_LIMITS, StandIn
from tgbot.server.connections import room_for_connections
from tgbot.server.settings import Settings
from tgbot.tables import clocks, codec
from tgbot.tables.table import Table

POSITIONS = 200
CONNECTING_AT_ONCE = 25
WARM_UP_SECONDS = 10
OVERTIME_SECONDS = 2
FORGETS_ULTIMA = 0.15
LOST_RACES = said("ultima-missed"), said("ultima-too-soon"), said("live-ultima-partner")


class Foursome:
    """Four pages at one table. They act only on the frames that they are sent."""

    def __init__(self, people, stopwatch, rng):
        self.people = people
        self._stopwatch = stopwatch
        self._rng = rng
        self._sockets = []
        self._screens = [{} for _ in people]
        self._news = asyncio.Event()

    async def connect(self, http, token, tasks):
        for seat, person in enumerate(self.people):
            socket = await http.ws_connect("/app/live")
            await socket.send_json({"init_data": init_data(token, person), "front": True})
            self._sockets.append(socket)
            tasks.append(asyncio.create_task(self._read(seat, socket)))
        await self._until(lambda: all(self._screens))

    async def play(self, rhythm):
        while True:
            await rhythm.next_move()
            await self._until(lambda: any(one.get("moves") or one["over"] for one in self._screens))
            if any(screen["over"] for screen in self._screens):
                await self._rematch(rhythm)
            else:
                await self._move(next(at for at, one in enumerate(self._screens) if one["moves"]))

    async def _move(self, seat):
        socket, state = self._sockets[seat], self._screens[seat]
        if state["ultima"] == "catch" or (state["ultima"] and self._rng.random() > FORGETS_ULTIMA):
            await socket.send_json({"move": "ultima"})
            await self._until(lambda: self._screens[seat] is not state)
            state = self._screens[seat]
        if state["moves"]:
            wait = self._stopwatch.begin("move to four screens", time.monotonic())
            await socket.send_json({"turn": state["turn"], "move": state["moves"][0]})
            await self._until(lambda: all(one["turn"] > state["turn"] for one in self._screens))
            wait.end()
            self._stopwatch.count("moves")

    async def _rematch(self, rhythm):
        self._stopwatch.count("matches")
        for seat, socket in enumerate(self._sockets):
            await rhythm.react()
            await socket.send_json({"type": "rematch"})
            await self._until(lambda seat=seat: self._screens[seat]["type"] == "lobby")
        await self._sockets[0].send_json({"type": "start"})
        await self._until(lambda: all(screen["type"] == "state" for screen in self._screens))

    async def _until(self, condition):
        while not condition():
            self._news.clear()
            await self._news.wait()

    async def _read(self, seat, socket):
        async for message in socket:
            frame = json.loads(message.data)
            if frame["type"] in ("state", "lobby", "home"):
                self._screens[seat] = frame
                self._news.set()
            elif frame.get("is_refusal") and frame["text"] not in LOST_RACES:
                self._stopwatch.count("refused")
        self._stopwatch.count("sockets lost")


async def in_the_app(count, pace, rhythm, *, seconds, installation=host.CURRENT, all_ready=None):
    room_for_connections()
    settings, stopwatch, rng, tasks = app_settings(), Stopwatch(), Random(0), []
    with tempfile.TemporaryDirectory() as folder:
        async with (
            StandIn(limits=TELEGRAM_LIMITS, round_trip=ROUND_TRIP_SECONDS) as telegram,
            aiohttp.ClientSession(
                settings["app_url"], connector=aiohttp.TCPConnector(limit=0)
            ) as http,
        ):
            url = f"sqlite:///{folder}/maumau.db"
            fours = [Foursome(_four(telegram, number), stopwatch, rng) for number in range(count)]
            bot = Process(telegram, url, Path(folder), **settings)
            bot.variables = {
                name: value
                for name, value in bot.variables.items()
                if "MAUMAU" not in name or name == "MAUMAU_APP_URL"
            }
            # Each version makes its own database, since an earlier one refuses a later one's.
            await bot.start(host.maumau_run(installation))
            await bot.stop()
            await _store(url, fours, rng)
            telegram.on_call.append(lambda _: stopwatch.count("calls"))
            try:
                began = time.monotonic()
                await bot.start(host.maumau_run(installation))
                await _connect(fours, http, telegram.token, tasks)
                figures = {"start to the last socket (s)": time.monotonic() - began}
                if all_ready:
                    await all_ready.wait()
                for number, four in enumerate(fours):
                    tasks.append(asyncio.create_task(four.play(rhythm(pace, number / count, rng))))
                figures |= await _measure(bot, stopwatch, seconds)
                for task in tasks:
                    assert task.cancel() or not task.result()
            finally:
                await bot.stop()
                assert "Traceback" not in bot.log, bot.log
            return figures | {"turns missed": await turns_missed(url)}


async def _connect(fours, http, token, tasks):
    async def connect_each(waiting):
        for four in waiting:
            await four.connect(http, token, tasks)

    await asyncio.gather(*map(connect_each, [iter(fours)] * CONNECTING_AT_ONCE))


async def _measure(bot, stopwatch, seconds):
    def read_clocks():
        return time.monotonic(), usage.cpu_seconds(bot.pid), time.process_time()

    await asyncio.sleep(WARM_UP_SECONDS)
    before = read_clocks()
    stopwatch.open()
    await asyncio.sleep(seconds)
    stopwatch.close()
    seconds, bots_cpu, own_cpu = map(operator.sub, read_clocks(), before)
    await asyncio.sleep(OVERTIME_SECONDS)
    counts, moves = stopwatch.counts, stopwatch.counts["moves"] or math.nan
    return {
        "measured for (s)": seconds,
        "moves a second": moves / seconds,
        "matches": counts["matches"],
        **stopwatch.figures(),
        "CPU a move (ms)": 1000 * bots_cpu / moves,
        "Bot API calls a move": counts["calls"] / moves,
        "refused": stopwatch.counts_ever["refused"],
        "sockets lost": stopwatch.counts_ever["sockets lost"],
        "peak memory (MB)": usage.peak_memory(bot.pid),
        "bot's CPU (% of a core)": 100 * bots_cpu / seconds,
        "benchmark's CPU (% of a core)": 100 * own_cpu / seconds,
    }


def _four(telegram, number):
    return [telegram.person(f"{name} {number}", started=True) for name in NAMES]


async def _store(url, fours, rng):
    options, engine = Options(), create_engine(url)
    matches = [positions.under_way((1, 2, 3, 4), options.rules, rng) for _ in range(POSITIONS)]
    for four in fours:
        ids, match = [person.id for person in four.people], rng.choice(matches)
        players = tuple(replace(one, id=ids[one.id - 1]) for one in match.players)
        table = Table(Kind.INVITED, replace(match, players=players), options, "en", "classic")
        table = replace(table, opener=ids[0], guests=frozenset(ids), saved_at=time.time())
        table = clocks.with_deadlines(table, Settings.model_construct(), table.saved_at)
        async with engine.begin() as connection:
            await open_tables.save(connection, table.id, 1, codec.dump(table))
            for one in four.people:
                await add_to_any_schema(connection, one)
    await engine.dispose()
