"""How long /stats, /ranking and /history wait for 100,000 players and 1,000,000 results.

    python -m tests.benchmarks.progress [sqlite] [postgres]

The case is the worst for the boards: everyone is rated, and every result is of this month.
It is the worst for /history too: every match is the first release's, stored without its score.
"""

import asyncio
import os
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from statistics import median, quantiles

from core.progress.periods import month_of
from storage import history
from storage.database import Database
from storage.matches import latest_in
from storage.progress import boards, ledger, overview
from storage.progress.boards import Board
from storage.seasons import standings
from tests.benchmarks.progress_data import (
    BIG_GROUP,
    BIG_GROUP_PLAYERS,
    EVERYONE,
    FIRST_MATCH_AT,
    KEENEST,
    PLAYERS,
    fill,
)
from tests.core.progress.matches import FOUR, NOON, closed, dealt, played_on
from tests.support.postgres import Postgres

TARGET_MS = 50
SAMPLES = 200
# Credited after the last vacuum, so that PostgreSQL's tables are as untidy as live ones.
LIVE_MATCHES = 1_000


async def credit_live(database, matches, rng):
    times = []
    for number in range(LIVE_MATCHES):
        match, seated = rng.choice(matches), rng.sample(EVERYONE, 4)
        players = tuple(replace(player, id=seated[player.seat]) for player in match.players)
        with timed(times):
            async with database.write() as connection:
                theirs = replace(match, players=players)
                await ledger.credit(connection, f"live-{number}", closed(theirs, -2, NOON))
    return times


def queries(rng):
    def ranking(board, group, askers, pages):
        return lambda connection: boards.ranking(
            connection, board, group, rng.choice(askers), rng.choice(pages), NOON
        )

    yield "/stats", lambda connection: overview.stats(connection, rng.choice(EVERYONE), NOON)
    yield "/stats, keenest player", lambda connection: overview.stats(connection, KEENEST, NOON)
    last = PLAYERS // boards.PAGE_SIZE
    for board in Board:
        yield f"{board}, first page", ranking(board, None, EVERYONE, [1])
        yield f"{board}, any page", ranking(board, None, EVERYONE, range(1, last))
        yield f"{board}, last page", ranking(board, None, EVERYONE, [last])
        yield f"{board}, big group", ranking(board, BIG_GROUP, BIG_GROUP_PLAYERS, range(1, 501))
    yield from season_queries(rng)
    yield from history_queries(rng)


def season_queries(rng):
    def season(pages, *, of_pairs):
        which = standings.Season(BIG_GROUP, month_of(NOON), of_pairs)
        return lambda connection: standings.page(
            connection, which, rng.choice(BIG_GROUP_PLAYERS), rng.choice(pages)
        )

    for name, of_pairs, pages in (("people", False, 500), ("pairs", True, 4_500)):
        yield f"season, {name}, first page", season([1], of_pairs=of_pairs)
        yield f"season, {name}, any page", season(range(1, pages), of_pairs=of_pairs)
    later = month_of(NOON) + 1
    yield (
        "season, winners",
        lambda connection: standings.unannounced_winners(connection, BIG_GROUP, later),
    )


def history_queries(rng):
    def first_page(chats):
        return lambda connection: history.page(connection, rng.choice(chats))

    def any_page(chat):
        return lambda connection: history.page(
            connection, chat, history.Mark(rng.uniform(FIRST_MATCH_AT, NOON), "")
        )

    def replay(askers):
        return lambda connection: latest_in(connection, BIG_GROUP, None, rng.choice(askers))

    yield "/history", first_page(EVERYONE)
    for name, chat in (("keenest", KEENEST), ("big group", BIG_GROUP)):
        yield f"/history, {name}", first_page([chat])
        yield f"/history, {name}, any page", any_page(chat)
    yield "/replay, big group", replay(BIG_GROUP_PLAYERS)
    yield "/replay, keenest", replay([KEENEST])


@contextmanager
def timed(times):
    started = time.perf_counter()
    yield
    times.append(1000 * (time.perf_counter() - started))


def report(name, times):
    p95 = quantiles(times, n=20)[-1]
    print(f"  {name:32}{median(times):8.1f}{p95:8.1f}", flush=True)
    return p95


async def time_queries(database, rng):
    """The slowest one's 95th percentile."""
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


async def measure(url, tidy):
    rng, database = Random(0), Database(url)
    matches = [played_on(dealt(FOUR, seed)) for seed in range(50)]
    assert await database.try_to_lead()
    heartbeat = asyncio.create_task(database.wait_until_deposed(lambda: False))
    try:
        await fill(database, matches, rng)
        await asyncio.to_thread(tidy)
        print(f"  {'milliseconds':32}{'median':>8}{'p95':>8}")
        report("crediting a match", await credit_live(database, matches, rng))
        return await time_queries(database, rng)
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
