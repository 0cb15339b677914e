"""`maumau simulate`: computers against computers, on every core."""

import argparse
import json
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing.pool import Pool

from core.computers import DEFAULT_LEVEL, STRATEGIES, Level
from core.simulation import Pair, Tally, play_matches

MOST_MATCHES = 10_000_000
MOST_JOBS = 256
_BATCH = 50
_LEVELS = ", ".join(level.value for level in Level)

Team = tuple[Level, Level]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--matches",
        type=_count_up_to(MOST_MATCHES),
        default=2000,
        metavar="N",
        help="how many to play; each deal is played from both sides (default: %(default)s)",
    )
    parser.add_argument(
        "--teams",
        type=_team,
        nargs=2,
        default=[(DEFAULT_LEVEL, DEFAULT_LEVEL), (Level.RULE, Level.RULE)],
        metavar=("A", "B"),
        help=f"each a level ({_LEVELS}), or two joined by + for a mixed pair"
        f" (default: {DEFAULT_LEVEL.value} {Level.RULE.value})",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="S",
        help="the same seed plays the same matches (default: %(default)s)",
    )
    parser.add_argument(
        "--jobs",
        type=_count_up_to(MOST_JOBS),
        metavar="N",
        help="how many processes play (default: one for each core)",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    ours, theirs = ((STRATEGIES[one], STRATEGIES[other]) for one, other in args.teams)
    started = time.perf_counter()
    tally = simulate(ours, theirs, args.matches, str(args.seed), args.jobs)
    seconds = time.perf_counter() - started
    report = _as_json if args.json else _as_text
    print(report([_name(team) for team in args.teams], args.seed, tally, seconds))


def simulate(ours: Pair, theirs: Pair, matches: int, seed: str, jobs: int | None = None) -> Tally:
    """The seed's first matches, with a progress bar if standard error is a terminal."""
    from tqdm import tqdm

    numbers = range(matches)
    batches = [numbers[first : first + _BATCH] for first in numbers[::_BATCH]]
    play = partial(play_matches, ours, theirs, seed)
    total = Tally()
    with tqdm(total=matches, unit="match", leave=False, disable=None) as bar:
        for tally in _shared_out(play, batches, min(jobs or cores(), len(batches))):
            total += tally
            bar.update(tally.matches)
    return total


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def workers(jobs: int) -> Pool:
    """A pool that leaves Ctrl-C to this process, which ends it on the way out."""
    deafen = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    # Workers inherit this, which covers them until their initializer has run.
    handler = deafen()
    try:
        return multiprocessing.get_context("spawn").Pool(jobs, deafen)
    finally:
        signal.signal(signal.SIGINT, handler)


def _shared_out(play: Callable[[range], Tally], batches: list[range], jobs: int) -> Iterator[Tally]:
    if jobs == 1:
        yield from map(play, batches)
    else:
        with workers(jobs) as pool:
            yield from pool.imap_unordered(play, batches)


def _as_json(teams: list[str], seed: int, tally: Tally, seconds: float) -> str:
    return json.dumps(
        {
            "teams": teams,
            "seed": seed,
            "matches": tally.matches,
            "wins": tally.wins,
            "win_rate": tally.win_rate,
            "interval": [round(bound, 4) for bound in tally.interval],
            "rounds_per_match": round(tally.rounds / tally.matches, 2),
            "moves_per_match": round(tally.moves / tally.matches, 1),
            "moves_per_second": round(tally.moves / seconds),
            "seconds": round(seconds, 3),
        }
    )


def _as_text(teams: list[str], seed: int, tally: Tally, seconds: float) -> str:
    low, high = tally.interval
    return (
        f"{teams[0]} won {tally.wins:,} of {tally.matches:,} against {teams[1]} (seed {seed})\n"
        f"Win rate  {tally.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})\n"
        f"Length    {tally.rounds / tally.matches:.1f} rounds"
        f" and {tally.moves / tally.matches:.0f} moves a match\n"
        f"Speed     {tally.moves / seconds:,.0f} moves a second, {seconds:.1f} s in all"
    )


def _name(team: Team) -> str:
    return "+".join(level.value for level in dict.fromkeys(team))


def _team(text: str) -> Team:
    one, plus, other = text.lower().partition("+")
    try:
        return Level(one), Level(other if plus else one)
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a team: give a level ({_LEVELS}), or two joined by +"
        ) from None


def _count_up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not (text.isdecimal() and 1 <= float(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to {most:,}")
        return int(text)

    return count
