"""How the networks learn from lessons. This is the only file that needs PyTorch."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from core.computers.master import network
from core.computers.master.open_hands import uncover
from core.computers.master.sight import see
from trainer.selfplay import Lesson, Stakes, Table

Tensors = dict[str, torch.Tensor]

# PPO's limit on how far one lesson may move the chance of its move.
_CLIP = 0.25
_FOLLOWS_WEIGHT = 0.4
_MOMENTUM = 0.9
_DECAY = 0.05
# A layer with fewer outputs is a network's last.
_WIDE = 10


def _widths() -> tuple[int, int, int, int]:
    """How many numbers a turn and a move come to, for the player and then for the critic."""
    table = Table(Random(0), Stakes())
    sight = see([table.turn])
    known = uncover(sight, [table.game])
    return sight.table.shape[1], sight.moves.shape[1], known.table.shape[1], known.moves.shape[1]


_TABLE, _MOVE, _OPEN_TABLE, _OPEN_MOVE = _widths()
_LAYERS = {
    "player.table": (_TABLE, 192),
    "player.gist": (192, 96),
    "player.move": (_MOVE, 96),
    "player.mix": (96, 48),
    "player.out": (48, 5),
    "critic.table": (_OPEN_TABLE, 192),
    "critic.mix": (192, 128),
    "critic.odds": (128, 1),
    "critic.gist": (128, 64),
    "critic.move": (_OPEN_MOVE, 64),
    "critic.out": (64, 1),
}


def untrained() -> Tensors:
    weights = {}
    for name, (inputs, outputs) in _LAYERS.items():
        spread = inputs**-0.5 if _is_wide(name) else 0.01
        weights[name] = torch.randn(inputs, outputs) * spread
        weights[name + ".bias"] = torch.zeros(outputs)
    return weights


class Learner:
    def __init__(self, weights: Tensors) -> None:
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        self._weights = {name: one.detach().requires_grad_() for name, one in weights.items()}
        self._wide = [one for name, one in self._weights.items() if _is_wide(name)]
        self._momenta = [torch.zeros_like(one) for one in self._wide]
        rest = [one for name, one in self._weights.items() if not _is_wide(name)]
        self._adam = torch.optim.Adam(rest, betas=(0.9, 0.995), fused=True)

    def learn(self, lessons: Sequence[Lesson], rate: float, whim: float) -> None:
        """One step. `whim` is the chance of winning that a bit more variety is worth."""
        for one in self._weights.values():
            one.grad = None
        self._loss(_joined(lessons), whim).backward()
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        # The Muon optimiser. PyTorch's own works in bfloat16, which most processors are slow at.
        with torch.no_grad():
            for one, momentum in zip(self._wide, self._momenta, strict=True):
                momentum.lerp_(one.grad, 1 - _MOMENTUM)
                step = _evened_out(one.grad.lerp(momentum, _MOMENTUM)) * max(one.shape) ** 0.5 / 4
                one.sub_((step + one * _DECAY) * rate)

    def _loss(self, lesson: Lesson, whim: float) -> torch.Tensor:
        table, moves, turn, can_follow, made, likelihood, outcome = map(torch.from_numpy, lesson)

        def total(of_moves: torch.Tensor) -> torch.Tensor:
            return torch.zeros(len(table)).index_add(0, turn, of_moves)

        opinion = network.player(self._weights, table[:, :_TABLE], moves[:, :_MOVE], turn)
        most = torch.zeros(len(table)).scatter_reduce(
            0, turn, opinion.liking.detach(), "amax", include_self=False
        )
        liking = opinion.liking - most[turn]
        log_wish = liking - total(liking.exp()).log()[turn]
        wish = log_wish.exp()

        def gains(worth: torch.Tensor) -> torch.Tensor:
            return worth - total(wish.detach() * worth)[turn]

        odds, worth = network.critic(self._weights, table, moves, turn)
        gain = gains(worth)
        surprise = outcome - odds.sigmoid() - gain[made]
        # The critic speaks for every move; what followed corrects it for the one that was made.
        ratio, luck = wish[made] / likelihood.float(), surprise.detach()
        corrected = torch.minimum(ratio * luck, ratio.clamp(max=1 + _CLIP) * luck)
        expected = total(wish * (gain.detach() - whim * log_wish)) + corrected
        misjudged = total((gains(opinion.worth) - gain.detach()).square())
        misread = binary_cross_entropy_with_logits(opinion.follows, can_follow)
        errors = (surprise.square() + misjudged / 4) / network.UNIT**2
        return (errors - expected / network.UNIT * 4).mean() + _FOLLOWS_WEIGHT * misread


def _is_wide(name: str) -> bool:
    return name in _LAYERS and _LAYERS[name][1] >= _WIDE


def _evened_out(step: torch.Tensor) -> torch.Tensor:
    """The same directions, each with a strength near 1, by Newton and Schulz's iteration."""
    if step.shape[0] > step.shape[1]:
        return _evened_out(step.T).T
    step = step / (step.norm() + 1e-9)
    for _ in range(5):
        square = step @ step.T
        step = 3.4445 * step + (2.0315 * square @ square - 4.775 * square) @ step
    return step


def _joined(lessons: Sequence[Lesson]) -> Lesson:
    turns = np.cumsum([0, *(len(lesson.table) for lesson in lessons)])
    moves = np.cumsum([0, *(len(lesson.moves) for lesson in lessons)])
    renumbered = [
        lesson._replace(turn=lesson.turn + turns[place], made=lesson.made + moves[place])
        for place, lesson in enumerate(lessons)
    ]
    return Lesson(*map(np.concatenate, zip(*renumbered, strict=True)))
