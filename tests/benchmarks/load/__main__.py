"""Run the scenarios, print their figures, and fail if one misses its target."""

import argparse
import asyncio
import math
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed

from tests.benchmarks.load import host
from tests.benchmarks.load.scenarios import BATCHES, SCENARIOS


def run(name):
    return asyncio.run(SCENARIOS[name].run())


def report(name, figures):
    """Returns how many targets were missed. A figure that has no sample misses its target."""
    targets, missed = SCENARIOS[name].targets, 0
    print(f"\n{name}")
    for figure, value in (figures | {one: figures.get(one, math.inf) for one in targets}).items():
        verdict = ""
        if figure in targets:
            is_met = value <= targets[figure]
            missed += not is_met
            verdict = f"   at most {targets[figure]:g}: {'met' if is_met else 'MISSED'}"
        print(f"  {figure:40}{round(value, 3):10g}{verdict}", flush=True)
    return missed


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.load")
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    names = parser.parse_args().names or list(SCENARIOS)
    if unknown := [name for name in names if name not in SCENARIOS]:
        parser.error(f"there is no scenario {unknown[0]}; choose from {', '.join(SCENARIOS)}")
    host.install()
    missed = 0
    for batch in BATCHES:
        with ProcessPoolExecutor(len(batch)) as pool:
            runs = {pool.submit(run, name): name for name in batch if name in names}
            missed += sum(report(runs[done], done.result()) for done in as_completed(runs))
    sys.exit(missed > 0)


if __name__ == "__main__":
    main()
