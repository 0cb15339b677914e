"""The bot as a process, the stand-in, and a crowd that keeps so many tables busy."""

import asyncio
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random

import psutil
from sqlalchemy import select

from core.actions import TABLE
from core.snapshot import load_record
from storage import schema, tables
from storage.database import Database
from tests.benchmarks.load import host, positions
from tests.benchmarks.load.party import Party
from tests.benchmarks.load.stopwatch import Stopwatch
from tests.support.process import Process
from tgbot.options import Options
from tgbot.playground.standin import StandIn
from tgbot.playground.standin.methods import FLOOD_LIMITED
from tgbot.settings import Settings
from tgbot.tables import codec

ROUND_TRIP_SECONDS = 0.05
# After a match, the other parties go home, and strangers open a table in another group.
REMATCHES = 0.5
# How long play goes on after the measuring, for the waits that began in it to end.
OVERTIME_SECONDS = 90
MEGABYTE = 1e6
# Alembic keeps its state in globals.
_MIGRATING = asyncio.Lock()


class Evening:
    def __init__(self, telegram, folder, settings):
        self.telegram = telegram
        self.stopwatch = Stopwatch()
        self._rng = Random()
        self._database_url = f"sqlite:///{folder / 'maumau.db'}"
        self._bot = Process(telegram, self._database_url, folder)
        self._bot.variables = {
            name: value for name, value in self._bot.variables.items() if "MAUMAU" not in name
        } | {Settings.model_fields[name].alias: str(value) for name, value in settings.items()}
        self._break_seconds = Settings.model_construct(**settings).break_seconds
        self._party_in = {}
        self._seated = []
        self._newcomers = []
        self._playing = []
        telegram.on_change.append(lambda change: self._party_in[change.message.chat].see(change))
        telegram.on_call.append(self._count)

    async def begin(self, options, under_way, newcomers):
        """Start the bot with so many matches stored, and wait for their screens."""
        self._seated = [self._new_party() for _ in range(under_way)]
        self._newcomers = [self._new_party() for _ in range(newcomers)]
        # With nothing to store it is a first start, which migrates and so takes the most memory.
        if under_way or options != Options():
            await self._store(options)
        await self._bot.start(host.MAUMAU_RUN)
        for party in self._seated:
            for chat in party.chats:
                await chat.wait_for("On the table:", within=OVERTIME_SECONDS)

    def play(self, count, rhythm, pace):
        """Those beyond the matches under way start from /play."""
        for number in range(count):
            table = self._keep_busy(rhythm(pace, number / count, self._rng))
            self._playing.append(asyncio.create_task(table))

    async def measure(self, until):
        """The figures from now until that awaitable is done."""
        process, counts = psutil.Process(self._bot.pid), self.stopwatch.counts
        began, cpu = time.monotonic(), sum(process.cpu_times()[:2])
        self.stopwatch.open()
        await self._alongside(until)
        self.stopwatch.close()
        seconds, cpu = time.monotonic() - began, sum(process.cpu_times()[:2]) - cpu
        await self._alongside(self._overtime())
        figures = {
            "measured for (s)": seconds,
            "moves a second": counts["moves"] / seconds,
            "sends and edits a second": counts["sends and edits"] / seconds,
            "rounds": counts["rounds"],
            "matches": counts["matches"],
            **self.stopwatch.figures(),
            "CPU a move (ms)": 1000 * cpu / counts["moves"],
            "peak memory (MB)": self._peak_memory(),
            "429s": self.telegram.flood_waits,
        }
        await self.end()
        return figures | {"turns missed": await self._turns_missed()}

    async def matches_played(self, count):
        while self.stopwatch.counts["matches"] < count:  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    def memory(self):
        return psutil.Process(self._bot.pid).memory_info().rss / MEGABYTE

    async def end(self):
        for table in self._playing:
            table.cancel()
        if self._bot.is_running:
            await self._bot.stop()
        assert "Traceback" not in self._bot.log, self._bot.log

    async def _store(self, options):
        database = Database(self._database_url)
        async with _MIGRATING:
            assert await database.try_to_lead()
        async with database.write() as connection:
            for party in self._seated + self._newcomers:
                await positions.store_options(connection, party, options)
        for party in self._seated:
            async with database.write() as connection:
                await positions.store_match(connection, party, options, self._rng)
        await database.close()

    def _new_party(self):
        number = len(self._party_in) // 5
        party = Party(self.telegram, number, self.stopwatch, self._rng, self._break_seconds)
        self._party_in |= dict.fromkeys(party.chats, party)
        return party

    async def _keep_busy(self, rhythm):
        party = self._seated.pop() if self._seated else None
        while True:
            if party is None:
                party = self._newcomers.pop()
                await party.open_lobby(rhythm)
            await party.play_match(rhythm)
            if self._newcomers and self._rng.random() > REMATCHES:
                party = None
            else:
                await party.rematch(rhythm)

    async def _alongside(self, awaitable):
        """Should a table fail meanwhile, the load is not what the figures would claim."""
        waiting = [asyncio.ensure_future(awaitable), *self._playing]
        done, _ = await asyncio.wait(waiting, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()

    async def _overtime(self):
        deadline = time.monotonic() + OVERTIME_SECONDS
        while self.stopwatch.is_waiting() and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.5)

    def _count(self, call):
        if call.method in FLOOD_LIMITED:
            self.stopwatch.count("sends and edits")

    def _peak_memory(self):
        """Linux keeps the peak, start-up included. Elsewhere, this is the size at the end."""
        status = Path(f"/proc/{self._bot.pid}/status")
        if not status.exists():
            return self.memory()
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / MEGABYTE

    async def _turns_missed(self):
        """The moves that a clock or a computer made for someone, by the bot's own records."""
        database = Database(self._database_url)
        async with database.read() as connection:
            running = map(codec.load, await tables.load_all(connection))
            finished = (await connection.scalars(select(schema.matches.c.record))).all()
        await database.close()
        records = [one.match.record for one in running if not (one.is_lobby or one.ending)]
        moves = (move for one in (*records, *map(load_record, finished)) for move in one.moves)
        return sum(move.auto and move.seat != TABLE for move in moves)


@asynccontextmanager
async def evening(limits, **settings):
    """Whatever setting is not given has its default."""
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(limits=limits, round_trip=ROUND_TRIP_SECONDS, history=20) as telegram:
            one = Evening(telegram, Path(folder), settings)
            try:
                yield one
            finally:
                await one.end()
