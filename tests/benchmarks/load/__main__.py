"""Run the scenarios, print their figures, and fail if one misses its target."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor, as_completed

from tests.benchmarks.load import host
from tests.benchmarks.load.scenarios import BATCHES, COMPARISONS, SCENARIOS
from tgbot.cli.common import run_loop


def run(scenario, seconds):
    return run_loop(scenario.run(seconds))


def report(name, targets, figures):
    """Returns how many targets were missed. A figure that has no sample misses its target."""
    missed = 0
    print(f"\n{name}")
    for figure in figures | targets:
        value, verdict = figures.get(figure), ""
        if figure in targets:
            is_met = value is not None and targets[figure].is_met_by(value)
            missed += not is_met
            verdict = f"   {targets[figure]}: {'met' if is_met else 'MISSED'}"
        shown = "no sample" if value is None else f"{round(value, 3):g}"
        print(f"  {figure:45}{shown:>10}{verdict}", flush=True)
    return missed


def run_side_by_side(batch, seconds):
    """Returns how many targets were missed."""
    with ProcessPoolExecutor(len(batch)) as pool:
        names = {pool.submit(run, scenario, seconds): name for name, scenario in batch.items()}
        return sum(
            report(names[done], batch[names[done]].targets, done.result())
            for done in as_completed(names)
        )


def read_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.load")
    parser.add_argument("names", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    parser.add_argument(
        "--seconds",
        type=float,
        metavar="N",
        help="measure each timed scenario, and each step of rising, for this long",
    )
    parser.add_argument(
        "--against",
        metavar="REVISION",
        help="compare the CPU a move with that commit's, and run only the scenarios named",
    )
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.names if name not in SCENARIOS]:
        parser.error(f"there is no scenario {unknown[0]}; choose from {', '.join(SCENARIOS)}")
    if arguments.seconds is not None and arguments.seconds <= 0:
        parser.error("--seconds must be more than 0")
    return arguments


def main():
    arguments = read_arguments()
    names = arguments.names or ([] if arguments.against else SCENARIOS)
    batches = [{name: batch[name] for name in batch if name in names} for batch in BATCHES]
    if arguments.against:
        host.install_earlier(arguments.against)
        batches += (
            {f"{name}, against {arguments.against}": one} for name, one in COMPARISONS.items()
        )
    host.install_current()
    missed = sum(run_side_by_side(batch, arguments.seconds) for batch in batches if batch)
    sys.exit(missed > 0)


if __name__ == "__main__":
    main()
