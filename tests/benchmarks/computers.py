"""How well and how fast the expert and the master play, each figure beside its target.

    python -m tests.benchmarks.computers [strength] [tables] [master] [speed] [--matches N]

It ends with status 1 if a target is missed. The tuner's and the trainer's seeds are not numbers,
so none of these matches was learnt from.
"""

import argparse
import os
import sys
import time
from collections.abc import Iterator
from functools import partial
from random import Random
from statistics import quantiles

from core.computers import STRATEGIES, Level, Strategy
from core.computers.expert import Expert
from core.computers.weights import WEIGHTS
from core.deal import new_game
from core.rules import ONE_ROUND, PAIRS, HouseRules, each_for_themselves
from core.shuffle import SEED_BYTES
from core.simulation import Pair, Tally, play_matches, play_out
from tgbot.cli.common import keep_numpy_to_one_thread
from tgbot.cli.simulate import cores, simulate, workers

RANDOM, RULE, EXPERT, MASTER = (STRATEGIES[level] for level in Level)
# More than all other features together.
ALWAYS = 1e6

TARGETS = {
    "against random": 0.70,
    "against rule": 0.64,
    "with a rule partner, against rule": 0.56,
    "against an expert that always bluffs": 0.50,
    "against an expert that always challenges": 0.50,
}
EVERY_RULE = HouseRules(stack_fours=True, draw_until_fit=True, partner_scores=True, seven_zero=True)
TABLES = {
    "2 seats": (each_for_themselves(2), HouseRules()),
    "3 seats": (each_for_themselves(3), HouseRules()),
    "6 seats": (each_for_themselves(6), HouseRules()),
    "10 seats": (each_for_themselves(10), HouseRules()),
    "pairs, stacking": (PAIRS, HouseRules(stack_fours=True)),
    "pairs, draw until a card fits": (PAIRS, HouseRules(draw_until_fit=True)),
    "pairs, 7 and 0": (PAIRS, HouseRules(seven_zero=True)),
    "10 seats, all three": (each_for_themselves(10), EVERY_RULE),
}


def matchups(expert: Strategy) -> dict[str, tuple[Pair, Pair]]:
    bluffer = Expert(WEIGHTS | {"bluffs": ALWAYS})
    challenger = Expert(WEIGHTS | {"challenges": ALWAYS})
    pairs = [
        ((expert, expert), (RANDOM, RANDOM)),
        ((expert, expert), (RULE, RULE)),
        ((expert, RULE), (RULE, RULE)),
        ((expert, expert), (bluffer, bluffer)),
        ((expert, expert), (challenger, challenger)),
    ]
    return dict(zip(TARGETS, pairs, strict=True))


def strength(matches: int, seed: str) -> Iterator[bool]:
    for name, (ours, theirs) in matchups(EXPERT).items():
        tally = simulate(ours, theirs, matches, seed)
        yield report(name, _rate(tally), f"{TARGETS[name]:.0%}", tally.win_rate > TARGETS[name])


def tables(matches: int, seed: str) -> Iterator[bool]:
    """One team of experts among rule players must win more than its share."""
    for name, (teams, rules) in TABLES.items():
        rng, tally = Random(seed), Tally()
        seats = [RULE if team else EXPERT for team in teams]
        for _ in range(max(1, matches // 10)):
            end, _ = play_out(new_game(rng.randbytes(SEED_BYTES), teams, rules), seats, rng)
            tally += Tally(matches=1, wins=end.winner == 0)
        share = 1 / len(set(teams))
        yield report(name, _rate(tally), f"{share:.0%}", tally.win_rate > share)


def master(matches: int, seed: str) -> Iterator[bool]:
    """Where the target is what experts reach, they play the same deals."""
    tally = simulate((MASTER, MASTER), (EXPERT, EXPERT), matches, seed)
    yield report("master against expert", _rate(tally), "56%", tally.win_rate >= 0.56)
    for (name, pairs), experts in zip(
        matchups(MASTER).items(), matchups(EXPERT).values(), strict=True
    ):
        target = 0.55 if "always" in name else simulate(*experts, matches, seed).win_rate
        tally = simulate(*pairs, matches, seed)
        yield report(f"master {name}", _rate(tally), f"{target:.1%}", tally.win_rate >= target)
    # At any other table it plays as the expert, move for move, which a test checks.
    for target, share in ((ONE_ROUND, 2), (200, 10), (500, 20)):
        play = partial(_to_another_target, HouseRules(target), seed)
        with workers(cores()) as pool:
            tally = sum(pool.imap_unordered(play, range(max(1, matches // share)), 10), Tally())
        name = f"master against expert, to {target or 'one round'}"
        yield report(name, _rate(tally), "50%", tally.win_rate >= 0.5)


def _to_another_target(rules: HouseRules, seed: str, number: int) -> Tally:
    return play_matches((MASTER, MASTER), (EXPERT, EXPERT), seed, range(number, number + 1), rules)


def speed(_: int, seed: str) -> Iterator[bool]:
    for name, *table in [
        ("expert", EXPERT, PAIRS, HouseRules()),
        ("expert, 10 seats, house rules", EXPERT, each_for_themselves(10), EVERY_RULE),
        ("master", MASTER, PAIRS, HouseRules()),
    ]:
        cpu, wall = (quantiles(times, n=100)[98] for times in _decisions(*table, seed))
        figure = f"{wall * 1e3:.2f} ms (CPU {cpu * 1e3:.2f} ms)"
        yield report(f"a decision, p99: {name}", figure, "2 ms", wall < 0.002)
    for name, theirs in [("rule", RULE), ("expert", EXPERT)]:
        cpu, wall = sum(os.times()[:4]), time.perf_counter()
        simulate((EXPERT, EXPERT), (theirs, theirs), 2000, seed, jobs=2)
        cpu, wall = sum(os.times()[:4]) - cpu, time.perf_counter() - wall
        figure = f"{wall:.1f} s (CPU {cpu:.1f} s)"
        yield report(f"2,000 matches against {name}", figure, "60 s", wall < 60)


def _decisions(level, teams, rules, seed: str) -> tuple[list[float], list[float]]:
    """The CPU and wall seconds of at least 20,000 decisions, in whole matches at one level."""
    rng, by_cpu, by_wall = Random(seed), [], []

    def timed(*question):
        cpu, wall = time.process_time(), time.perf_counter()
        action = level(*question)
        by_wall.append(time.perf_counter() - wall)
        by_cpu.append(time.process_time() - cpu)
        return action

    while len(by_cpu) < 20_000:
        play_out(new_game(rng.randbytes(SEED_BYTES), teams, rules), [timed] * len(teams), rng)
    return by_cpu, by_wall


def _rate(tally: Tally) -> str:
    low, high = tally.interval
    return f"{tally.win_rate:.1%} ({low:.1%} to {high:.1%})"


def report(name: str, figure: str, target: str, is_met: bool) -> bool:
    print(f"{name:52}{figure:28}target {target:6}{'' if is_met else 'MISSED'}", flush=True)
    return is_met


def main() -> None:
    parts = {part.__name__: part for part in (strength, tables, master, speed)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument("--matches", type=int, default=10_000, help="a tenth for each table")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    keep_numpy_to_one_thread()
    if not set(args.parts) <= set(parts) or args.matches < 1:
        parser.error(f"give any of {', '.join(parts)}, and at least one match")
    print(f"Python {sys.version.split()[0]}, {cores()} cores, seed {args.seed}")
    met = [one for name in args.parts or parts for one in parts[name](args.matches, str(args.seed))]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
