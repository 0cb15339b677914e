"""The master's two networks. The same lines run on numpy's arrays and on the trainer's tensors.

The player reads what one seat sees. The critic also reads the other hands, and chooses nothing.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from core.computers.master.sight import Array

Weights = Mapping[str, Any]

FILE = files(__package__) / "weights.npz"
# The networks give worth in tenths of a match, which keeps their outputs near 1.
UNIT = 0.1


class Opinion(NamedTuple):
    """A row for each move."""

    # The log of the odds of making it.
    liking: Any
    # What it adds to the chance of winning the match. Only differences within a turn count.
    worth: Any
    # The log of the odds that each other seat can follow it. Learning this teaches the tells.
    follows: Any


@cache
def shipped() -> Weights:
    with FILE.open("rb") as file, np.load(file) as arrays:
        return {name: arrays[name].astype(np.float32) for name in arrays}


def player(weights: Weights, table: Any, moves: Any, turn: Any) -> Opinion:
    gist = _layer(weights, "player.gist", _relu(_layer(weights, "player.table", table)))
    each = _relu(_layer(weights, "player.move", moves) + gist[turn])
    out = _layer(weights, "player.out", _relu(_layer(weights, "player.mix", each)))
    return Opinion(out[:, 0], out[:, 1] * UNIT, out[:, 2:])


def critic(weights: Weights, table: Any, moves: Any, turn: Any) -> tuple[Any, Any]:
    """The log of the odds that each turn's side wins the match, and each move's worth."""
    seen = _relu(_layer(weights, "critic.mix", _relu(_layer(weights, "critic.table", table))))
    gist = _layer(weights, "critic.gist", seen)
    each = _relu(_layer(weights, "critic.move", moves) + gist[turn])
    odds = _layer(weights, "critic.odds", seen)[:, 0]
    return odds, _layer(weights, "critic.out", each)[:, 0] * UNIT


def chance(odds: Array) -> Array:
    return np.asarray((1 + np.tanh(odds / 2)) / 2)


def _layer(weights: Weights, name: str, inputs: Any) -> Any:
    return inputs @ weights[name] + weights[name + ".bias"]


def _relu(values: Any) -> Any:
    return values.clip(min=0) if isinstance(values, np.ndarray) else values.relu_()
