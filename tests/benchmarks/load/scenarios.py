"""Each load, and the most that its figures may be."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from core.rules import ONE_ROUND, HouseRules
from tests.benchmarks.load.evening import evening
from tests.benchmarks.load.rhythms import Even, Uneven
from tests.support.bot import QUICK
from tgbot.options import Options
from tgbot.playground.standin import TELEGRAM_LIMITS, FloodLimits

WARM_UP_SECONDS = 20
LIFTED = {name: value for name, value in QUICK.items() if "_per_" in name}
MATCHES = 1000


async def steady(tables, pace, rhythm, seconds):
    async with evening(TELEGRAM_LIMITS) as one:
        await one.begin(Options(), under_way=tables, newcomers=tables)
        one.play(tables, rhythm, pace)
        await asyncio.sleep(WARM_UP_SECONDS)
        return await one.measure(asyncio.sleep(seconds))


async def from_nothing(tables, pace, rhythm, seconds):
    """All the groups send /play in the same instant, to a bot that knows nobody."""
    async with evening(TELEGRAM_LIMITS) as one:
        await one.begin(Options(), under_way=0, newcomers=2 * tables)
        one.play(tables, rhythm, pace)
        return await one.measure(asyncio.sleep(seconds))


async def hidden_limit():
    async with evening(replace(TELEGRAM_LIMITS, private_per_minute=20)) as one:
        await one.begin(Options(), under_way=0, newcomers=1)
        one.play(1, Uneven, pace=1)
        return await one.measure(one.matches_played(1))


async def open_tables():
    """Two bots, each with 25 moves a second: one among 100 tables, and one among 1,000."""
    sizes = (100, 1000)
    # Measured over the same seconds, because a shared host's speed drifts by the minute.
    both_ready = asyncio.Barrier(len(sizes))

    async def run(tables):
        # At 1,000 tables a move comes every 40 s, which is more than a challenge is given.
        async with evening(FloodLimits(), **LIFTED, challenge_seconds=45) as one:
            await one.begin(Options(), under_way=tables, newcomers=100)
            await both_ready.wait()
            one.play(tables, Even, pace=tables / 25)
            await asyncio.sleep(WARM_UP_SECONDS)
            return await one.measure(asyncio.sleep(40))

    runs = dict(zip(sizes, await asyncio.gather(*map(run, sizes)), strict=True))
    cpu = "CPU a move (ms)"
    shown = ("moves a second", "sends and edits a second", cpu, "peak memory (MB)")
    figures = {f"{tables} tables, {name}": runs[tables][name] for tables in runs for name in shown}
    return figures | {"CPU a move, 1000 to 100": runs[1000][cpu] / runs[100][cpu]}


async def many_matches():
    """Matches of one round, as fast as they go. Half are played by people never seen before."""
    async with evening(FloodLimits(), **LIFTED) as one:
        await one.begin(Options(HouseRules(target=ONE_ROUND)), under_way=0, newcomers=MATCHES)
        memory = {}

        async def note_memory():
            for played in range(100, MATCHES + 1, 100):
                await one.matches_played(played)
                memory[f"memory after {played} matches (MB)"] = one.memory()

        one.play(30, Uneven, pace=0)
        figures = await one.measure(note_memory())
    sizes = list(memory.values())
    shown = {name: figures[name] for name in ("measured for (s)", "moves a second", "turns missed")}
    return shown | memory | {"growth over the last 500 (MB)": sizes[-1] - sizes[-6]}


class Scenario(NamedTuple):
    run: Callable[[], Awaitable[dict[str, float]]]
    targets: dict[str, float]


def _speed(hand, table):
    return {"hand, p95 (s)": hand, "table, p95 (s)": table, "429s": 0, "turns missed": 0}


_FULL = _speed(1, 60) | {
    "lobby, longest (s)": 30,
    "deal, longest (s)": 30,
    "CPU a move (ms)": 10,
    "peak memory (MB)": 150,
}

# Those of a batch run side by side: they mostly wait, and leave each other the processor.
BATCHES = [
    {
        "1-table": Scenario(partial(from_nothing, 1, 2, Even, 100), _speed(0.25, 8)),
        "40-even": Scenario(partial(steady, 40, 4, Even, 150), _speed(0.25, 15)),
        "40-uneven": Scenario(partial(steady, 40, 4, Uneven, 150), _speed(0.25, 15)),
        "hidden-limit": Scenario(hidden_limit, {"turns missed": 0}),
    },
    {
        "100-even": Scenario(partial(steady, 100, 4, Even, 150), _FULL),
        "100-uneven": Scenario(partial(steady, 100, 4, Uneven, 150), _FULL),
        "100-at-once": Scenario(partial(from_nothing, 100, 4, Uneven, 180), _FULL),
    },
    {"1000-tables": Scenario(open_tables, {"CPU a move, 1000 to 100": 1.5})},
    {"1000-matches": Scenario(many_matches, {"growth over the last 500 (MB)": 3})},
]
SCENARIOS = {name: scenario for batch in BATCHES for name, scenario in batch.items()}
