"""The bot as a process, the stand-in, and a crowd that keeps so many tables busy."""

import asyncio
import math
import operator
import os
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

from core.options import Options
from storage.database import Database
from tests.benchmarks.load import host, positions, races, table_age, usage, waiting_hands
from tests.benchmarks.load.party import Party
from tests.benchmarks.load.records import turns_missed
from tests.benchmarks.load.rhythms import NEVER_A_DOUBLE_TAP
from tests.benchmarks.load.stopwatch import Stopwatch
from tests.support.process import Process
from tgbot.playground.standin import StandIn
from tgbot.playground.standin.methods import FLOOD_LIMITED
from tgbot.server.settings import Settings

ROUND_TRIP_SECONDS = 0.05
# After a match, the other parties go home, and strangers open a table in another group.
REMATCHES = 0.5
# How long play goes on after the measuring, for the waits that began in it to end.
OVERTIME_SECONDS = 90
LETTING_IN_SECONDS = 300
# Alembic keeps its state in globals.
MIGRATING = asyncio.Lock()


class Evening:
    def __init__(self, telegram, folder, installation, settings):
        self.telegram = telegram
        self.stopwatch = Stopwatch()
        self.tables_playing = 0
        self._most_playing = 0
        self._installation = installation
        self._rng = Random()
        self._database_url = f"sqlite:///{folder / 'maumau.db'}"
        self._bot = Process(telegram, self._database_url, folder)
        self._bot.variables = (
            {name: value for name, value in self._bot.variables.items() if "MAUMAU" not in name}
            | NEVER_A_DOUBLE_TAP
            | {Settings.model_fields[name].alias: str(value) for name, value in settings.items()}
        )
        self._break_seconds = Settings.model_construct(**settings).break_seconds
        self._shared_group = None
        self._parties = []
        self._parties_in = defaultdict(list)
        self._seated = []
        self._newcomers = []
        self._playing = []
        telegram.on_change.append(self._show)
        telegram.on_call.append(self._count)

    def share_one_group(self):
        """Before `begin`. Only matches under way and their rematches can be told apart there."""
        self._shared_group = self.telegram.group("Club", [self.telegram.person("Owner")])

    async def begin(self, options, under_way, newcomers):
        """Start the bot with so many matches stored, and wait for their screens."""
        self._seated = [self._new_party() for _ in range(under_way)]
        self._newcomers = [self._new_party() for _ in range(newcomers)]
        # With nothing to store it is a first start, which migrates and so takes the most memory.
        if under_way or options != Options():
            await self._store(options)
        await self._bot.start(host.maumau_run(self._installation))
        for party in self._seated:
            for chat in party.chats:
                await chat.wait_for("On the table:", within=OVERTIME_SECONDS)

    def play(self, count, rhythm, pace):
        """Those beyond the matches under way start from /play."""
        for number in range(count):
            table = self._keep_busy(rhythm(pace, number / count, self._rng))
            self._playing.append(asyncio.create_task(table))

    async def measure(self, until):
        """The figures from now until that awaitable is done. The evening ends with them."""
        figures = await self.watch(until) | self.figures_so_far()
        await self.end()
        return figures | {"turns missed": await turns_missed(self._database_url)}

    async def watch(self, until, overtime=OVERTIME_SECONDS):
        """The figures that need only the chats and the processes. Play goes on afterwards."""
        stopwatch, counts = self.stopwatch, self.stopwatch.counts
        before = self._read_clocks()
        stopwatch.open()
        await self._alongside(until)
        stopwatch.close()
        seconds, bots_cpu, own_cpu = map(operator.sub, self._read_clocks(), before)
        await self._alongside(self._overtime(overtime))
        for party in self._parties:
            party.add_up()
        return {
            "measured for (s)": seconds,
            "moves a second": counts["moves"] / seconds,
            "sends and edits a second": counts["sends and edits"] / seconds,
            "rounds": counts["rounds"],
            "matches": counts["matches"],
            **stopwatch.figures(),
            **races.figures(stopwatch),
            **waiting_hands.figures(stopwatch),
            **table_age.figures(stopwatch),
            "CPU a move (ms)": 1000 * bots_cpu / counts["moves"] if counts["moves"] else math.inf,
            "bot's CPU (% of a core)": 100 * bots_cpu / seconds,
            "benchmark's CPU (% of a core)": 100 * own_cpu / seconds,
        }

    def figures_so_far(self):
        """Since the bot's start, so that no warm-up hides them."""
        counts, flood_waits = self.stopwatch.counts_ever, self.telegram.flood_waits
        return {
            "peak memory (MB)": usage.peak_memory(self._bot.pid),
            "most tables let in at once": self._most_playing,
            "refused": counts["refused"],
            "429s": flood_waits,
            "429s (% of sends and edits)": 100 * flood_waits / counts["sends and edits"],
        }

    async def tables_let_in(self, count):
        async with asyncio.timeout(LETTING_IN_SECONDS):
            while self.tables_playing < count:
                await self._alongside(asyncio.sleep(0.1))

    async def matches_played(self, count):
        while self.stopwatch.counts["matches"] < count:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    def memory(self):
        return usage.memory(self._bot.pid)

    async def end(self):
        for table in self._playing:
            table.cancel()
        if self._bot.is_running:
            await self._bot.stop()
        assert "Traceback" not in self._bot.log, self._bot.log

    async def _store(self, options):
        database = Database(self._database_url)
        async with MIGRATING:
            assert await database.try_to_lead()
        async with database.write() as connection:
            for party in self._seated + self._newcomers:
                await positions.store_options(connection, party, options)
        for party in self._seated:
            number = self._parties_in[party.group.id].index(party) + 1
            async with database.write() as connection:
                await positions.store_match(connection, party, number, options, self._rng)
        await database.close()

    def _new_party(self):
        number, group = len(self._parties), self._shared_group
        party = Party(self.telegram, number, self.stopwatch, self._rng, self._break_seconds, group)
        self._parties.append(party)
        for chat in party.chats:
            self._parties_in[chat.id].append(party)
        return party

    def _show(self, change):
        for party in self._parties_in[change.message.chat.id]:
            party.see(change)

    async def _keep_busy(self, rhythm):
        party = self._seated.pop() if self._seated else None
        while True:
            if party is None:
                party = self._newcomers.pop()
                await party.seating.open_lobby(rhythm)
            self.tables_playing += 1
            self._most_playing = max(self._most_playing, self.tables_playing)
            await party.play_match(rhythm)
            self.tables_playing -= 1
            if self._newcomers and self._rng.random() > REMATCHES:
                party = None
            else:
                await party.seating.rematch(rhythm)

    async def _alongside(self, awaitable):
        """Should a table fail meanwhile, the load is not what the figures would claim."""
        waiting = [asyncio.ensure_future(awaitable), *self._playing]
        done, _ = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()

    async def _overtime(self, seconds):
        deadline = time.monotonic() + seconds
        while self.stopwatch.is_waiting() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    def _count(self, call):
        if call.method in FLOOD_LIMITED:
            self.stopwatch.count("sends and edits")

    def _read_clocks(self):
        return time.monotonic(), usage.cpu_seconds(self._bot.pid), usage.cpu_seconds(os.getpid())


@asynccontextmanager
async def evening(limits, installation=host.CURRENT, **settings):
    """Whatever setting is not given has its default."""
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(limits=limits, round_trip=ROUND_TRIP_SECONDS, history=20) as telegram:
            one = Evening(telegram, Path(folder), installation, settings)
            try:
                yield one
            finally:
                await one.end()
