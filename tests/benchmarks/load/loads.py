"""Each way to load the bot. It returns its figures."""

import asyncio
from dataclasses import replace
from functools import partial

from core.options import Options
from core.rules import ONE_ROUND, HouseRules
from tests.benchmarks.load import host
from tests.benchmarks.load.evening import evening
from tests.benchmarks.load.in_the_app import in_the_app
from tests.benchmarks.load.rhythms import Even, Uneven
from tests.support.bot import QUICK
from tgbot.playground.standin import TELEGRAM_LIMITS, FloodLimits

WARM_UP_SECONDS = 20
# After 100 groups have tapped Start, their first screens take this long to arrive.
DEALING_SECONDS = 30
LIFTED = {name: value for name, value in QUICK.items() if "_per_" in name}
CAPPED = {"global_per_second": 30}
NO_OVERALL_LIMIT = replace(TELEGRAM_LIMITS, overall_per_second=None)
MATCHES = 1000
CPU = "CPU a move (ms)"
# What a load that prints only some of its figures still tells of the players' screens.
SERVICE = (
    "races",
    "races shown within 1 s (%)",
    "races shown within 2 s (%)",
    "races shown together (%)",
    "races never shown (%)",
    "waiting hands current (%)",
    "table's age, p95 (s)",
    "429s (% of sends and edits)",
    "refused",
)


async def steady(tables, pace, rhythm, *, seconds, limits=TELEGRAM_LIMITS, **settings):
    async with evening(limits, **settings) as one:
        await one.begin(Options(), under_way=tables, newcomers=tables)
        one.play(tables, rhythm, pace)
        await asyncio.sleep(WARM_UP_SECONDS)
        return await one.measure(asyncio.sleep(seconds))


async def from_nothing(tables, pace, rhythm, *, seconds, **settings):
    """All the groups send /play in the same instant, to a bot that knows nobody."""
    async with evening(TELEGRAM_LIMITS, **settings) as one:
        await one.begin(Options(), under_way=0, newcomers=2 * tables)
        one.play(tables, rhythm, pace)
        return await one.measure(asyncio.sleep(seconds))


async def in_one_group(tables, pace, rhythm, *, seconds):
    async with evening(TELEGRAM_LIMITS) as one:
        one.share_one_group()
        await one.begin(Options(), under_way=tables, newcomers=0)
        one.play(tables, rhythm, pace)
        await asyncio.sleep(WARM_UP_SECONDS)
        return await one.measure(asyncio.sleep(seconds))


async def hidden_limit():
    async with evening(replace(TELEGRAM_LIMITS, private_per_minute=20), **CAPPED) as one:
        await one.begin(Options(), under_way=0, newcomers=1)
        one.play(1, Uneven, pace=1)
        return await one.measure(one.matches_played(1))


async def open_tables(*, seconds):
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
            return await one.measure(asyncio.sleep(seconds))

    runs = dict(zip(sizes, await asyncio.gather(*map(run, sizes)), strict=True))
    shown = ("moves a second", "sends and edits a second", *SERVICE, CPU, "peak memory (MB)")
    figures = {}
    for tables in sizes:
        figures |= only(shown, runs[tables], f"{tables} tables, ")
    return figures | {"CPU a move, 1000 to 100": runs[1000][CPU] / runs[100][CPU]}


async def two_versions(tables, pace, rhythm, *, seconds):
    """The same load on this bot and on the earlier one, over the same seconds."""
    installations = (host.EARLIER, host.CURRENT)
    both_ready = asyncio.Barrier(len(installations))

    async def run(installation):
        # The earlier bot may not know today's database, so it is neither written nor read here.
        async with evening(TELEGRAM_LIMITS, installation, **CAPPED) as one:
            await one.begin(Options(), under_way=0, newcomers=2 * tables)
            one.play(tables, rhythm, pace)
            await one.tables_let_in(tables)
            await both_ready.wait()
            await asyncio.sleep(DEALING_SECONDS)
            return await one.watch(asyncio.sleep(seconds), overtime=0)

    return _compared(*await asyncio.gather(*map(run, installations)))


async def two_versions_in_the_app(tables, pace, rhythm, *, seconds):
    """The same at the live table. The earlier bot must be able to read today's stored tables."""
    load = partial(in_the_app, tables, pace, rhythm, seconds=seconds, all_ready=asyncio.Barrier(2))
    runs = (load(installation=one) for one in (host.EARLIER, host.CURRENT))
    return _compared(*await asyncio.gather(*runs))


def _compared(earlier, current):
    shown = ("moves a second", "sends and edits a second", "move to four screens, p95 (s)", CPU)
    return (
        only(shown, earlier, "earlier, ")
        | only(shown, current, "current, ")
        | {"CPU a move, current to earlier": current[CPU] / earlier[CPU]}
    )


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
    shown = only(("measured for (s)", "moves a second", *SERVICE, "turns missed"), figures)
    return shown | memory | {"growth over the last 500 (MB)": sizes[-1] - sizes[-6]}


def only(names, figures, prefix=""):
    return {prefix + name: figures[name] for name in names if name in figures}
