"""Tunes the expert's weights with CMA-ES, on the real engine.

    python -m tests.benchmarks.tune [--from-scratch] [--generations N] [--matches N]

It prints the weights that it found, ready for core/computers/weights.py, and how they and the
present ones fare on matches that the search never saw.
"""

import argparse
import json
from collections.abc import Mapping
from functools import partial
from statistics import fmean

import numpy as np
from cmaes import SepCMA

from core.computers.expert import Expert
from core.computers.weights import WEIGHTS
from core.simulation import play_matches
from tests.benchmarks.computers import matchups
from tgbot.cli.simulate import cores, workers

# The default rules never move hands, so these matches could not tell what that is worth.
TUNED = [name for name in WEIGHTS if name != "trades_for_fewer_cards"]
POPULATION = 24
FIRST_STEP, FIRST_STEP_FROM_SCRATCH = 3.0, 10.0
# Ten times a usual match.
MOST_MOVES = 1200


class Stalled(Exception):
    """Wild weights can hoard the whole deck, and then a match need never end."""


def weights_at(point) -> dict[str, float]:
    return WEIGHTS | {name: round(float(x), 1) for name, x in zip(TUNED, point, strict=True)}


def win_rates(weights: Mapping[str, float], seed: str, matches: int) -> dict[str, float]:
    expert = Expert(weights)

    def candidate(view, history, rng):
        if view.step > MOST_MOVES:
            raise Stalled
        return expert(view, history, rng)

    rates = {}
    for name, (ours, theirs) in matchups(candidate).items():
        try:
            rates[name] = play_matches(ours, theirs, f"{seed} {name}", range(matches)).win_rate
        except Stalled:
            rates[name] = 0.0
    return rates


def search(pool, from_scratch: bool, generations: int, matches: int) -> dict[str, float]:
    # The separable kind learns a step for each weight, which noisy scores can support.
    optimiser = SepCMA(
        mean=np.array([0.0 if from_scratch else WEIGHTS[name] for name in TUNED]),
        sigma=FIRST_STEP_FROM_SCRATCH if from_scratch else FIRST_STEP,
        population_size=POPULATION,
        seed=0,
    )
    for generation in range(1, generations + 1):
        points = [optimiser.ask() for _ in range(POPULATION)]
        # Candidates share their deals, so that luck ranks them less; each generation has new ones.
        play = partial(win_rates, seed=f"tuning {generation}", matches=matches)
        scores = [fmean(rates.values()) for rates in pool.map(play, map(weights_at, points), 1)]
        optimiser.tell([(point, -score) for point, score in zip(points, scores, strict=True)])
        print(f"generation {generation}: mean win rate {fmean(scores):.1%}", flush=True)
    # The centre of the search, since its best candidate is mostly its luckiest.
    return weights_at(optimiser.mean)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--from-scratch", action="store_true", help="start from zeros")
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--matches", type=int, default=400, help="for each candidate and matchup")
    parser.add_argument("--check", type=int, default=4000, help="the same for the final check")
    args = parser.parse_args()
    if min(args.generations, args.matches, args.check) < 1:
        parser.error("counts start at 1")
    with workers(cores()) as pool:
        found = search(pool, args.from_scratch, args.generations, args.matches)
        print("WEIGHTS =", json.dumps(found, indent=4), flush=True)
        check = partial(win_rates, seed="tuning check", matches=args.check)
        present, tuned = pool.map(check, [WEIGHTS, found], 1)
    print(f"{'':40}{'present':>8}{'found':>8}")
    for name in present:
        print(f"{name:40}{present[name]:8.1%}{tuned[name]:8.1%}")


if __name__ == "__main__":
    main()
