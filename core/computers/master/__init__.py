"""The `master` level: a small network, learnt by self-play. `trainer/` makes its weights.

Nothing here imports numpy until the master is first asked, so a bot that never meets it pays
neither the time nor the memory.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING

from core.actions import Action, Play, is_turn_move
from core.computers.expert import Expert, has_enough_to_draw
from core.events import Event
from core.rules import PAIRS, HouseRules, Teams
from core.view import View

if TYPE_CHECKING:
    from core.computers.master.opinions import Rating


def knows_table(teams: Teams, rules: HouseRules) -> bool:
    """It has learnt the game in pairs, with no house rule but the target."""
    return teams == PAIRS and replace(rules, target=0) == HouseRules(target=0)


def knows(view: View) -> bool:
    return knows_table(view.teams, view.rules) and has_enough_to_draw(view)


def goes_out(view: View, move: Action) -> bool:
    return len(view.hand) == 1 and isinstance(move, Play)


def plain_move(view: View) -> Action | None:
    """The move that needs no thought: the only one, or the card that wins the round."""
    first, *others = filter(is_turn_move, view.actions)
    return first if not others or goes_out(view, first) else None


@dataclass(frozen=True, slots=True)
class Master:
    # Plays wherever the network has not learnt to.
    otherwise: Expert

    def __call__(self, view: View, history: Sequence[Event], rng: Random) -> Action:
        if view.four_by is None or not knows(view):
            return self.favourite(view, history, rng)
        # The answer to a +4 is drawn by lot, so that it cannot be foreseen.
        likelihoods = _rating(view, history).likelihoods
        return rng.choices(list(likelihoods), list(likelihoods.values()))[0]

    def favourite(self, view: View, history: Sequence[Event], rng: Random) -> Action:
        """The move that it likes best."""
        if not knows(view):
            return self.otherwise(view, history, rng)
        return plain_move(view) or _rating(view, history).favourite


def _rating(view: View, history: Sequence[Event]) -> "Rating":
    from core.computers.master.opinions import rating
    from core.computers.master.sight import Turn
    from core.computers.master.tells import Tells

    return rating(Turn.of(view, Tells.of(history)))
