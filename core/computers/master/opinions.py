"""What the trained networks make of some turns, in the game's own terms."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

from core.actions import Action
from core.computers.master import network
from core.computers.master.open_hands import uncover
from core.computers.master.sight import Sight, Turn, see
from core.game import Game
from core.rules import ONE_ROUND

# Few training matches are of one round, and the critic comes out too sure of those.
_ONE_ROUND_DOUBT = 0.9


class Rating(NamedTuple):
    """Of each move of one turn. `network.Opinion` says what the two figures are."""

    liking: dict[Action, float]
    worth: dict[Action, float]

    @property
    def favourite(self) -> Action:
        return max(self.liking, key=self.liking.__getitem__)

    @property
    def likelihoods(self) -> dict[Action, float]:
        most = self.liking[self.favourite]
        odds = {move: exp(liking - most) for move, liking in self.liking.items()}
        total = sum(odds.values())
        return {move: one / total for move, one in odds.items()}


def rating(turn: Turn) -> Rating:
    return ratings([turn], see([turn]))[0]


def ratings(turns: Sequence[Turn], sight: Sight) -> list[Rating]:
    """From what each turn's own seat sees."""
    opinion = network.player(network.shipped(), sight.table, sight.moves, sight.turn)
    rows = iter(opinion.liking.tolist()), iter(opinion.worth.tolist())
    return [Rating(*({move: next(row) for move in turn.moves} for row in rows)) for turn in turns]


def chances(sight: Sight, games: Sequence[Game]) -> list[float]:
    """That the side on turn wins the match, with all hands open."""
    known = uncover(sight, games)
    odds, _ = network.critic(network.shipped(), known.table, known.moves, sight.turn)
    doubts = [_ONE_ROUND_DOUBT if game.rules.target == ONE_ROUND else 1 for game in games]
    return list(network.chance(odds * doubts).tolist())
