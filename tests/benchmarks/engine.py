"""Moves a second of the engine, beside RLCard's UNO game in the same run.

    pip install rlcard
    python -m tests.benchmarks.engine

Both play four seats with uniformly random legal moves, deals included. They take turns in short
laps, so that a busy machine slows both alike.
"""

import sys
import time
from collections.abc import Iterator
from importlib.metadata import version
from itertools import islice
from random import Random
from statistics import median

from core.actions import TABLE
from core.deal import new_game
from core.engine import apply, legal_actions
from core.shuffle import SEED_BYTES
from core.view import view

LAPS = 21
MOVES_PER_LAP = 20_000


def engine_moves(rng: Random, with_view: bool = False) -> Iterator[None]:
    while True:
        game = new_game(rng.randbytes(SEED_BYTES))
        while game.winner is None:
            seat = game.turn if game.result is None else TABLE
            is_viewed = with_view and seat != TABLE
            actions = view(game, seat).actions if is_viewed else legal_actions(game, seat)
            game, _ = apply(game, seat, rng.choice(actions))
            yield


def rlcard_moves(rng: Random) -> Iterator[None]:
    from rlcard.games.uno.game import UnoGame

    game = UnoGame(num_players=4)
    game.np_random.seed(0)
    while True:
        observation, _ = game.init_game()
        while not game.is_over():
            observation, _ = game.step(rng.choice(observation["legal_actions"]))
            yield


def lap(moves: Iterator[None]) -> tuple[float, float]:
    """Moves a second, by CPU time and by the wall clock."""
    cpu, wall = time.process_time(), time.perf_counter()
    for _ in islice(moves, MOVES_PER_LAP):
        pass
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    return MOVES_PER_LAP / cpu, MOVES_PER_LAP / wall


def main() -> None:
    try:
        rlcard = f"RLCard {version('rlcard')}"
    except ModuleNotFoundError:
        sys.exit("This benchmark compares the engine with RLCard. First: pip install rlcard")
    runners = {
        "engine": engine_moves(Random(0)),
        "engine, with a view": engine_moves(Random(0), with_view=True),
        rlcard: rlcard_moves(Random(0)),
    }
    laps = [{name: lap(moves) for name, moves in runners.items()} for _ in range(LAPS)]
    print(f"{'moves a second, median':24}{'CPU':>10}{'wall':>10}")
    by_cpu = {}
    for name in runners:
        cpu, wall = map(median, zip(*(one[name] for one in laps), strict=True))
        by_cpu[name] = cpu
        print(f"{name:24}{cpu:10,.0f}{wall:10,.0f}")
    ratio = by_cpu["engine"] / by_cpu[rlcard]
    print(f"The engine makes {ratio:.2f} times as many as RLCard; the target is 1.")
    sys.exit(ratio < 1)


if __name__ == "__main__":
    main()
