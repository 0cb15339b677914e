"""Whether a review tells the truth, each figure beside its target.

    python -m tests.benchmarks.review [--matches N] [--seed S]

Computers pass for people, on seeds that no training used. It ends with status 1 on a miss.
"""

import argparse
import sys
from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev

from core.computers import STRATEGIES, Level
from core.engine import apply
from core.game import evolve
from core.record import steps
from core.review.judge import Judge
from core.rules import DEFAULT_RULES, ONE_ROUND, HouseRules
from core.simulation import next_moves
from tests.benchmarks.computers import report
from tests.core.review.records import recorded
from tgbot.cli.common import keep_numpy_to_one_thread
from tgbot.cli.simulate import cores, workers

RANDOM, RULE, EXPERT, MASTER = Level
# Team 0's level, team 1's, and the rules.
TABLES = {
    "masters": (MASTER, MASTER, DEFAULT_RULES),
    "experts": (EXPERT, EXPERT, DEFAULT_RULES),
    "experts, one round": (EXPERT, EXPERT, HouseRules(ONE_ROUND)),
    "expert against rule": (EXPERT, RULE, DEFAULT_RULES),
    "master against random": (MASTER, RANDOM, DEFAULT_RULES),
}
# The share of the mistakes shown that are played out, and on how many deals each.
PLAYED_OUT, DEALS = 0.25, 4
EXPERTS = [STRATEGIES[EXPERT]] * 4


@dataclass
class Found:
    """In one match. The lists are by team."""

    winner: int
    luck: float
    # For each tenth, how many positions fell in it and the sum of team 0's chances there.
    tenths: dict[int, tuple[int, float]]
    mistakes: list[int]
    shown: list[int]
    # For each mistake played out: its level and reason, its cost, and the rounds that it lost.
    losses: list[tuple[tuple[str, str], float, float, float]] = field(default_factory=list)


def examine(table: str, seed: str, number: int) -> Found:
    *levels, rules = TABLES[table]
    record, rng = recorded(f"{seed}/{table}/{number}", levels * 2, rules=rules), Random(number)
    judge, played = Judge(record.opening()), list(steps(record))
    judge.follow(played)
    verdicts, tenths = judge.verdicts(played[-1].after), defaultdict(list)
    for _, chance in verdicts[0].chances[1:-1]:
        tenths[min(9, int(chance * 10))].append(chance)
    mistakes = [one.view.seat % 2 for one in judge.choices if one.is_mistake]
    shown = [moment for verdict in verdicts for moment in verdict.mistakes]
    found = Found(
        played[-1].after.winner,
        verdicts[0].luck,
        {tenth: (len(chances), sum(chances)) for tenth, chances in tenths.items()},
        [mistakes.count(team) for team in (0, 1)],
        [sum(one.view.seat % 2 == team for one in shown) for team in (0, 1)],
    )
    for moment in (one for one in shown if rng.random() < PLAYED_OUT):
        game = played[moment.choice.number - 1].before
        lost = (rounds_lost(game, moment, rng, all_unseen=way) for way in (False, True))
        kinds = f"{levels[game.turn % 2].value}'s", moment.because.value
        found.losses.append((kinds, moment.choice.cost, *lost))
    return found


def rounds_lost(game, moment, rng, *, all_unseen):
    """Both moves on the same deals, with experts playing on, so the master is not its own judge."""
    choice, lost = moment.choice, 0
    for _ in range(DEALS):
        dealt, seed = redealt(game, rng, all_unseen), rng.random()
        better, made = (
            wins(dealt, one, moment.history, seed) for one in (choice.best, choice.made)
        )
        lost += better - made
    return lost / DEALS


def redealt(game, rng, all_unseen):
    """The real hands are a fair sample of what the player could expect, given all the tells.

    Dealing them again too ignores the tells, except that a +4 stays as honest as it was.
    """
    seats = [seat for seat in range(4) if all_unseen and seat != game.turn]
    unseen = [*game.pile, *(card for seat in seats for card in game.hands[seat])]
    rng.shuffle(unseen)
    hands = [
        tuple(unseen.pop() for _ in hand) if seat in seats else hand
        for seat, hand in enumerate(game.hands)
    ]
    return evolve(game, hands=tuple(hands), pile=tuple(unseen))


def wins(game, action, history, seed):
    seat, rng = game.turn, Random(seed)
    game, events = apply(game, seat, action)
    history = [*history, *events]
    while game.result is None:
        for move in next_moves(game, history, EXPERTS, rng):
            game, events = apply(game, move.seat, move.action)
            history += events
    return game.result.seat is not None and game.teams[game.result.seat] == game.teams[seat]


def mean(values):
    """In points, with the reach of its 95% interval."""
    reach = 1.96 * stdev(values) / sqrt(len(values))
    return 100 * fmean(values), f"{100 * fmean(values):+.1f} ± {100 * reach:.1f} of {len(values):,}"


def calibration(matches):
    """In each tenth, how much more often a side won than it was told. Both sides count."""
    positions, surplus = [0] * 10, [0.0] * 10
    for match in matches:
        for tenth, (count, chances) in match.tenths.items():
            for side, sign in ((tenth, 1), (9 - tenth, -1)):
                positions[side] += count
                surplus[side] += sign * (count * (match.winner == 0) - chances)
    return [100 * more / count for more, count in zip(surplus, positions, strict=True)]


def findings(found):
    everything = [match for matches in found.values() for match in matches]
    losses = [loss for match in everything for loss in match.losses]
    for name, column in (("the pile dealt again", 2), ("all unseen dealt again", 3)):
        points, figure = mean([loss[column] for loss in losses])
        yield report(f"rounds that a mistake loses, {name}", figure, "3", points >= 3)
    for kind in (kind for part in (0, 1) for kind in sorted({loss[0][part] for loss in losses})):
        if len(own := [loss for loss in losses if kind in loss[0]]) > 1:
            told, *lost = (mean([loss[column] for loss in own]) for column in (1, 2, 3))
            print(f"  {kind:20}{lost[0][1]:26}{lost[1][1]:26}told {told[0]:.1f} in 100 matches")
    for what in ("mistakes", "shown"):
        counts = [getattr(match, what) for match in found["master against random"]]
        master, random = (fmean(side) / 2 for side in zip(*counts, strict=True))
        figure = f"{random:.2f} and {master:.3f}"
        yield report(f"{what} a match, random and master", figure, "3 times", random >= 3 * master)
    for name, matches in {**found, "all": everything}.items():
        gaps = calibration(matches)
        worst = max(map(abs, gaps))
        yield report(f"calibration, worst tenth: {name}", f"{worst:.1f}", "3", worst <= 3)
        print("  from 0-10% up:", *(f"{gap:+.1f}" for gap in gaps))
    for name, matches in found.items():
        luck = [match.luck for match in matches]
        is_zero = abs(fmean(luck)) <= 1.96 * stdev(luck) / sqrt(len(luck))
        yield report(f"luck: {name}", mean(luck)[1], "0", is_zero)
        print(f"  the first side won {fmean(match.winner == 0 for match in matches):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, default=2000, help="at each of five tables")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    keep_numpy_to_one_thread()
    with workers(cores()) as pool:
        found = {
            table: pool.map(partial(examine, table, str(args.seed)), range(args.matches), 20)
            for table in TABLES
        }
    sys.exit(not all(list(findings(found))))


if __name__ == "__main__":
    main()
