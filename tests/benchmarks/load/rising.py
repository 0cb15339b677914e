"""More and more tables, with no overall limit, until the bot is slow or lets no more in."""

import asyncio
import math

from core.options import Options
from tests.benchmarks.load.evening import evening
from tests.benchmarks.load.loads import NO_OVERALL_LIMIT, only
from tests.benchmarks.load.rhythms import Uneven

STEP_TABLES = 50
MOST_TABLES = 1000
ARRIVING_SECONDS = 4
DEALING_SECONDS = 6
# Short, so that the steps keep their pace. A hand that takes longer counts as infinite.
OVERTIME_SECONDS = 2
FAST_SECONDS = 0.25
# One step can fail by chance on a shared host.
FAILURES_IN_A_ROW = 2
HAND = "hand, p95 (s)"
SHOWN = (
    "playing",
    "refused",
    "moves a second",
    HAND,
    "races",
    "races shown within 1 s (%)",
    "waiting hands current (%)",
    "table's age, p95 (s)",
    "bot's CPU (% of a core)",
    "benchmark's CPU (% of a core)",
)


async def rising(pace, *, seconds):
    """Each step is measured for so many seconds."""
    figures, most_kept_fast, failures = {}, 0, 0
    async with evening(NO_OVERALL_LIMIT) as one:
        await one.begin(Options(), under_way=0, newcomers=2 * MOST_TABLES)
        for tables in range(STEP_TABLES, MOST_TABLES + 1, STEP_TABLES):
            step = await _add_step(one, pace, seconds)
            figures |= only(SHOWN, step, f"{tables} tables, ")
            if step.get(HAND, math.inf) <= FAST_SECONDS and step["playing"] > most_kept_fast:
                most_kept_fast, failures = step["playing"], 0
            else:
                failures += 1
            if failures == FAILURES_IN_A_ROW:
                break
        figures |= one.figures_so_far()
    return figures | {f"most tables with the hand in {FAST_SECONDS} s (p95)": most_kept_fast}


async def _add_step(one, pace, seconds):
    refused_before = one.stopwatch.counts_ever["refused"]
    for _ in range(STEP_TABLES):
        one.play(1, Uneven, pace)
        await asyncio.sleep(ARRIVING_SECONDS / STEP_TABLES)
    await asyncio.sleep(DEALING_SECONDS)
    playing = one.tables_playing
    step = await one.watch(asyncio.sleep(seconds), OVERTIME_SECONDS)
    refused = one.stopwatch.counts_ever["refused"] - refused_before
    return step | {"playing": playing, "refused": refused}
