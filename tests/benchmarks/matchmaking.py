"""Pairing 1,000 strangers who are all waiting: how long it takes, and how even the tables are.

    python -m tests.benchmarks.matchmaking

Their skills are drawn from the rating's own prior. The tables are compared with those that the
order of arrival would give.
"""

import time
from random import Random
from statistics import mean, median

from core.matchmaking import TABLE_SIZE, Seeker, pair
from core.progress.skill import UNKNOWN

WAITING = 1000
LAPS = 101
NOW, WAIT = 30, 30


def queue(rng: Random) -> list[Seeker]:
    arrivals = sorted(rng.uniform(0, NOW) for _ in range(WAITING))
    return [
        Seeker(number, rng.gauss(UNKNOWN.mu, UNKNOWN.sigma), at, at + WAIT)
        for number, at in enumerate(arrivals, 1)
    ]


def main() -> None:
    rng, seconds, by_arrival, paired = Random(0), [], [], []
    for _ in range(LAPS):
        seekers = queue(rng)
        start = time.process_time()
        tables = pair(seekers, NOW)
        seconds.append(time.process_time() - start)
        skills = [one.skill for one in seekers]
        by_arrival += (skills[at : at + TABLE_SIZE] for at in range(0, WAITING, TABLE_SIZE))
        paired += ([skills[one - 1] for one in table] for table in tables)

    print(f"{WAITING:,} waiting, {len(paired) // LAPS} tables, {LAPS} queues")
    print(f"CPU time: median {median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.1f} ms")
    print(f"{'mean gap in skill':20}{'best to worst':>15}{'between sides':>15}")
    for name, tables in (("by arrival", by_arrival), ("paired", paired)):
        spread = mean(max(one) - min(one) for one in tables)
        sides = mean(abs(sum(one[::2]) - sum(one[1::2])) for one in tables)
        print(f"{name:20}{spread:15.2f}{sides:15.2f}")


if __name__ == "__main__":
    main()
