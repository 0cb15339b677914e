"""How a meeting comes out: as its table decided, or at once where no person plays."""

import hashlib
from random import Random

import core.outcome
from core.computers import STRATEGIES, Level
from core.deal import new_game
from core.rules import PAIRS, HouseRules
from core.simulation import play_out
from core.tournament.pairs import Pair
from core.tournament.rounds import SIDES, Outcome


def as_decided(match: core.outcome.Outcome) -> Outcome:
    points = match.scores[0], match.scores[1]
    return Outcome(match.winner, points, bool(match.forfeited), match.played, match.came)


def without_people(pairs: tuple[Pair, Pair], rules: HouseRules, seed: str) -> Outcome:
    there = [side for side in SIDES if pairs[side].is_in]
    if len(there) < len(SIDES):
        return Outcome(next(iter(there), None), is_forfeit=True)
    opening = new_game(hashlib.sha256(seed.encode()).digest(), PAIRS, rules)
    end, _ = play_out(opening, [STRATEGIES[Level.RULE]] * len(PAIRS), Random(seed))
    return Outcome(end.winner, (end.scores[0], end.scores[1]))
