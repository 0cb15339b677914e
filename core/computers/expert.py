"""The `expert` level: it weighs the features of each move, and makes the best."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from core.actions import CHALLENGE, Action, Play, holding_back
from core.cards import WILD_FOUR
from core.computers import features
from core.computers.situation import Situation
from core.events import Event
from core.view import View

# The spread of the chance added to each bluff and challenge, so that neither can be foreseen.
WHIM = 4.0
# With fewer cards outside the hands, players who hold back could pass the same few round for ever.
_ENOUGH_TO_DRAW = 20


def has_enough_to_draw(view: View) -> bool:
    return view.pile_size + len(view.discards) >= _ENOUGH_TO_DRAW


@dataclass(frozen=True, slots=True)
class Expert:
    weights: Mapping[str, float]

    def __call__(self, view: View, history: Sequence[Event], rng: Random) -> Action:
        plays = [action for action in view.actions if isinstance(action, Play)]
        hold_back = holding_back(view.actions)
        if plays and len(view.hand) == 1:
            return plays[0]
        if not plays and view.four_by is None:
            return hold_back

        now = Situation(view, history)
        if view.four_by is not None:
            suspicion = self._worth(features.of_challenge(now, view.four_by))
            if suspicion + rng.gauss(0, WHIM) > 0:
                return CHALLENGE

        worth: dict[Action, float] = {
            play: self._worth(features.of_play(now, play)) for play in plays
        }
        if view.four_would_be_bluff:
            nerve = rng.gauss(0, WHIM)
            for play in plays:
                worth[play] += nerve if play.card is WILD_FOUR else 0
        if not plays or has_enough_to_draw(view):
            worth[hold_back] = self._worth(features.of_holding_back(now))
        return max(worth, key=worth.__getitem__)

    def _worth(self, measures: features.Features) -> float:
        return sum([self.weights[name] * measure for name, measure in measures])
