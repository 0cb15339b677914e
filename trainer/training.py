"""Self-play and learning on every core, with a checkpoint and a report of progress."""

import gc
import secrets
import signal
import time
from contextlib import suppress
from multiprocessing import parent_process
from pathlib import Path
from queue import Empty
from random import Random
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from core.simulation import Tally
from trainer.learning import Learner, Tensors, untrained
from trainer.selfplay import SelfPlay

TABLES = 256
TURNS_A_LAP = 64
LAP = TABLES * TURNS_A_LAP
TURNS_A_STEP = 8
# Each goes in a straight line from the first figure to the second, over the whole training.
RATE = (1.0e-3, 1e-5)
WHIM = (3e-3, 1e-3)
SAVE_SECONDS = 60
REPORTS = 20


def play_and_learn(weights: Tensors, done: Any, goal: int, laps: Any) -> None:
    """One core's work. All cores change the same weights, in shared memory, without waiting."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Play makes no cycles, and looking for them only costs time.
    gc.disable()
    # Never a number, so no benchmark can play these matches.
    seed = f"training {secrets.token_hex()}"
    games, learner, rng = SelfPlay(seed, TABLES), Learner(weights), Random(seed)
    arrays = {name: one.numpy() for name, one in weights.items()}
    parent = parent_process()
    while parent and parent.is_alive():
        lessons = games.lessons(arrays, TURNS_A_LAP)
        rng.shuffle(lessons)
        rate, whim = (float(np.interp(done.value, (0, goal), ends)) for ends in (RATE, WHIM))
        for first in range(0, len(lessons), TURNS_A_STEP):
            learner.learn(lessons[first : first + TURNS_A_STEP], rate, whim)
        laps.put(games.against_experts())


def train(checkpoint: Path, goal: int, jobs: int) -> Tensors:
    saved: Any = {"weights": untrained(), "done": 0}
    if checkpoint.exists():
        saved = torch.load(checkpoint)
    weights: Tensors = {name: one.share_memory_() for name, one in saved["weights"].items()}
    context = torch.multiprocessing.get_context("spawn")
    done, laps = context.Value("q", saved["done"]), context.Queue()
    work = {"target": play_and_learn, "args": (weights, done, goal, laps), "daemon": True}
    workers = [context.Process(**work) for _ in range(jobs)]
    for worker in workers:
        worker.start()
    tally, saved_at = Tally(), time.monotonic()
    try:
        with tqdm(
            total=goal, initial=done.value, unit="turn", unit_scale=True, disable=None
        ) as bar:
            while done.value < goal:
                tally += _next_lap(laps, workers)
                done.value += LAP
                bar.update(LAP)
                if done.value % (goal // REPORTS) < LAP and tally.matches:
                    bar.write(_report(done.value, tally))
                    tally = Tally()
                if time.monotonic() > saved_at + SAVE_SECONDS:
                    _save(checkpoint, weights, done.value)
                    saved_at = time.monotonic()
    finally:
        for worker in workers:
            worker.kill()
        _save(checkpoint, weights, done.value)
    return weights


def _next_lap(laps: Any, workers: list[Any]) -> Tally:
    while all(worker.is_alive() for worker in workers):
        with suppress(Empty):
            tally: Tally = laps.get(timeout=1)
            return tally
    raise SystemExit("A worker has stopped. The same command carries on from the checkpoint.")


def _report(done: int, tally: Tally) -> str:
    return (
        f"{done / 1e6:6.1f} million turns: while still trying moves out,"
        f" it won {tally.win_rate:.1%} of {tally.matches:,} matches against expert"
    )


def _save(checkpoint: Path, weights: Tensors, done: int) -> None:
    partial = checkpoint.with_suffix(".partial")
    torch.save({"weights": weights, "done": done}, partial)
    partial.replace(checkpoint)
