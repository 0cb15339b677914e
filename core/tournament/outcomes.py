"""What a match means for its two pairs, however it closed."""

import hashlib
from random import Random

from core import seats
from core.computers import STRATEGIES, Level
from core.deal import new_game
from core.match import Match
from core.rules import PAIRS, HouseRules
from core.scoring import leader
from core.simulation import play_out
from core.tournament.pairs import Pair
from core.tournament.rounds import Outcome

SIDES = (0, 1)


def outcome_of(match: Match, pairs: tuple[Pair, Pair]) -> Outcome:
    """A pair with nobody present at the end forfeits, whatever its computers have scored."""
    game = match.game
    played = tuple(
        one.seat for one in match.players if seats.standing(match, one) is seats.Standing.PLAYED
    )
    took_part = {*played, *(one.seat for one in match.players if seats.is_active(match, one.id))}
    there = [
        side
        for side, pair in zip(SIDES, pairs, strict=True)
        if not pair.is_removed and (not pair.people or side in (PAIRS[seat] for seat in took_part))
    ]
    ahead = leader(game) if game.winner is None else game.winner
    # The score stands if the leaders stayed, so that leaving does not spare a pair its deficit.
    score = (game.scores[0], game.scores[1]) if ahead in there else (0, 0)
    winner = ahead if ahead in there else next(iter(there), None)
    return Outcome(winner, score, is_forfeit=len(there) < len(SIDES), played=played)


def between_computers(rules: HouseRules, seed: str) -> Outcome:
    """Nobody watches, so it is played out at once."""
    opening = new_game(hashlib.sha256(seed.encode()).digest(), PAIRS, rules)
    end, _ = play_out(opening, [STRATEGIES[Level.RULE]] * len(PAIRS), Random(seed))
    return Outcome(end.winner, (end.scores[0], end.scores[1]))
