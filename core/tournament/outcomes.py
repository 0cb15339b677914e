"""What a match means for its two pairs, however it closed."""

import hashlib
from random import Random

from core import outcome
from core.computers import STRATEGIES, Level
from core.deal import new_game
from core.rules import PAIRS, HouseRules
from core.simulation import play_out
from core.tournament.rounds import Outcome

SIDES = (0, 1)


def outcome_of(match: outcome.Outcome) -> Outcome:
    first, second = match.scores
    return Outcome(match.winner, (first, second), bool(match.forfeited), match.played)


def between_computers(rules: HouseRules, seed: str) -> Outcome:
    """Nobody watches, so it is played out at once."""
    opening = new_game(hashlib.sha256(seed.encode()).digest(), PAIRS, rules)
    end, _ = play_out(opening, [STRATEGIES[Level.RULE]] * len(PAIRS), Random(seed))
    return Outcome(end.winner, (end.scores[0], end.scores[1]))
