"""All that one person did in a finished match: their own moves, and their side's results."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from core.game import Game
from core.match import Player
from core.progress.deeds import Deed, Tally
from core.progress.moves import deeds_in_round
from core.record import Step

BIG_ROUND_POINTS = 50
COMEBACK_POINTS = 50


class Feats(NamedTuple):
    deeds: Tally
    best_round: int


def feats(end: Game, steps: Sequence[Step], player: Player, *, against_people: bool) -> Feats:
    team = end.teams[player.seat]
    deeds: Tally = Counter([Deed.MATCH_FINISHED])
    round_ends = []
    for _, of_one_round in groupby(steps[player.arrived :], lambda step: step.after.round):
        round_steps = list(of_one_round)
        deeds += deeds_in_round(round_steps, player.seat)
        round_ends.append(round_steps[-1].after)

    results = (game.result for game in round_ends if game.result is not None)
    scored = [result.points for result in results if end.teams[result.seat] == team]
    deeds[Deed.ROUND_WON] = len(scored)
    deeds[Deed.POINTS] = sum(scored)
    deeds[Deed.BIG_ROUND] = sum(points >= BIG_ROUND_POINTS for points in scored)
    if end.winner == team:
        deeds[Deed.MATCH_WON] = 1
        deeds[Deed.PEOPLE_BEATEN] = int(against_people)
        deeds[Deed.SHUTOUT] = int(len(scored) == end.round > 1)
        deeds[Deed.COMEBACK] = int(
            any(_deficit(game, team) >= COMEBACK_POINTS for game in round_ends)
        )
    return Feats(+deeds, max(scored, default=0))


def _deficit(game: Game, team: int) -> int:
    return max(game.scores) - game.scores[team]
