"""How long /stats and /ranking wait for a database of 100,000 players and 1,000,000 results.

    python -m tests.benchmarks.progress [sqlite] [postgres]

The case is the worst for the boards: everyone is rated, and every result is of this month.
"""

import asyncio
import os
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from random import Random
from statistics import median, quantiles

from sqlalchemy import func, insert, select

from core.progress.career import Career
from core.progress.settlement import settle
from core.progress.skill import Skill
from storage import progress
from storage.database import Database
from storage.progress import Board
from storage.progress.rows import Line, line_row
from storage.progress.schema import careers, results
from storage.schema import people
from tests.core.progress.matches import FOUR, NOON, dealt, played_on
from tests.support.postgres import Postgres

PLAYERS = 100_000
RESULTS = 1_000_000
TARGET_MS = 50
SAMPLES = 200
BATCH = 2_000
# Credited after the last vacuum, so that PostgreSQL's tables are as untidy as live ones.
LIVE_MATCHES = 1_000

EVERYONE = range(1, PLAYERS + 1)
# Person 1 plays in one match in 25, and this group's 5,000 players in one in 10.
KEENEST = 1
BIG_GROUP, BIG_GROUP_PLAYERS = -1, EVERYONE[:5_000]
SMALL_GROUP_SIZE = 20


def seatings(rng):
    """Each match's group and four people. The first matches seat everybody once."""
    for first in EVERYONE[::4]:
        yield small_group_of(first), range(first, first + 4)
    while True:
        lot = rng.random()
        if lot < 0.04:
            yield BIG_GROUP, [KEENEST, *rng.sample(BIG_GROUP_PLAYERS[1:], 3)]
        elif lot < 0.1:
            yield BIG_GROUP, rng.sample(BIG_GROUP_PLAYERS, 4)
        else:
            first = rng.choice(EVERYONE[::SMALL_GROUP_SIZE])
            yield small_group_of(first), rng.sample(range(first, first + SMALL_GROUP_SIZE), 4)


def small_group_of(person):
    return -2 - (person - 1) // SMALL_GROUP_SIZE


def ledger_rows(matches, rng):
    """The results of a few real matches over and over, with other people and skills."""
    settled = [settle(match, dict.fromkeys(FOUR, Career()), NOON) for match in matches]
    for number, (group, seated) in enumerate(seatings(rng)):
        for seat, result in enumerate(rng.choice(settled).values()):
            skill = Skill(rng.gauss(25, 4), rng.uniform(4, 8))
            theirs = replace(result, partner_id=seated[(seat + 2) % 4], skill=skill)
            yield line_row(Line(f"{number:016x}", seated[seat], group, theirs))


async def load(database, table, rows):
    while batch := list(islice(rows, BATCH)):
        async with database.write() as connection:
            await connection.execute(insert(table), batch)


async def credit_live(database, matches, rng):
    times = []
    for number in range(LIVE_MATCHES):
        match, seated = rng.choice(matches), rng.sample(EVERYONE, 4)
        players = tuple(replace(player, id=seated[player.seat]) for player in match.players)
        with timed(times):
            async with database.write() as connection:
                theirs = replace(match, players=players)
                await progress.credit(connection, f"live-{number}", theirs, -2, NOON)
    return times


def queries(rng):
    def ranking(board, group, askers, pages):
        return lambda connection: progress.ranking(
            connection, board, group, rng.choice(askers), rng.choice(pages), NOON
        )

    yield "/stats", lambda connection: progress.stats(connection, rng.choice(EVERYONE), NOON)
    yield "/stats, keenest player", lambda connection: progress.stats(connection, KEENEST, NOON)
    last = PLAYERS // progress.PAGE_SIZE
    for board in Board:
        yield f"{board}, first page", ranking(board, None, EVERYONE, [1])
        yield f"{board}, any page", ranking(board, None, EVERYONE, range(1, last))
        yield f"{board}, last page", ranking(board, None, EVERYONE, [last])
        yield f"{board}, big group", ranking(board, BIG_GROUP, BIG_GROUP_PLAYERS, range(1, 501))


@contextmanager
def timed(times):
    started = time.perf_counter()
    yield
    times.append(1000 * (time.perf_counter() - started))


def report(name, times):
    p95 = quantiles(times, n=20)[-1]
    print(f"  {name:28}{median(times):8.1f}{p95:8.1f}", flush=True)
    return p95


async def fill(database, matches, rng):
    await load(database, people, ({"id": one, "name": "", "reachable": True} for one in EVERYONE))
    await load(database, results, islice(ledger_rows(matches, rng), RESULTS))
    started = time.perf_counter()
    await progress.rebuild_all(database)
    print(f"  rebuilding every total took {time.perf_counter() - started:.0f} s")
    async with database.read() as connection:
        sizes = {}
        for table in (careers, results):
            sizes[table.name] = await connection.scalar(select(func.count()).select_from(table))
    assert sizes == {"careers": PLAYERS, "results": RESULTS}, sizes


async def measure(url, tidy):
    """The slowest query's 95th percentile."""
    rng, database = Random(0), Database(url)
    matches = [played_on(dealt(FOUR, seed)) for seed in range(50)]
    assert await database.try_to_lead()
    heartbeat = asyncio.create_task(database.wait_until_deposed())
    try:
        await fill(database, matches, rng)
        await asyncio.to_thread(tidy)
        print(f"  {'milliseconds':28}{'median':>8}{'p95':>8}")
        report("crediting a match", await credit_live(database, matches, rng))
        slowest = 0
        for name, query in queries(rng):
            times = []
            for _ in range(SAMPLES):
                with timed(times):
                    async with database.read() as connection:
                        await query(connection)
            slowest = max(slowest, report(name, times))
        print(f"  load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        return slowest
    finally:
        heartbeat.cancel()
        await database.close()


def on_sqlite():
    with tempfile.TemporaryDirectory() as folder:
        return asyncio.run(measure(f"sqlite:///{folder}/maumau.db", tidy=lambda: None))


def on_postgres():
    with Postgres() as server:
        url = server.new_database()
        # What autovacuum does by itself over the weeks that a real ledger takes to fill.
        return asyncio.run(measure(url, lambda: server.run("psql", url, "-c", "VACUUM ANALYZE")))


def main():
    databases = {"sqlite": on_sqlite, "postgres": on_postgres}
    if not set(sys.argv[1:]) <= set(databases):
        sys.exit(__doc__)
    slowest = 0
    for name in sys.argv[1:] or databases:
        print(name, flush=True)
        slowest = max(slowest, databases[name]())
    print(f"The slowest query takes {slowest:.1f} ms (p95); the target is {TARGET_MS}.")
    sys.exit(slowest >= TARGET_MS)


if __name__ == "__main__":
    main()
