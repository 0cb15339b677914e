"""Who sits at a training table. Most seats are the learner's; the rest keep it from habits that
only work against itself."""

from collections.abc import Callable, Sequence
from random import Random

from core.actions import ACCEPT, CHALLENGE, Action, Play
from core.cards import COLOURS, WILD_FOUR
from core.computers import STRATEGIES, Level
from core.events import Event
from core.view import View

# The move that a seat makes by its style, or None to leave it to the learner.
Style = Callable[[View, Sequence[Event], Random], Action | None]


def _learner(view: View, history: Sequence[Event], rng: Random) -> Action | None:
    return None


def _always_challenges(view: View, history: Sequence[Event], rng: Random) -> Action | None:
    return None if view.four_by is None else CHALLENGE


def _never_challenges(view: View, history: Sequence[Event], rng: Random) -> Action | None:
    return None if view.four_by is None else ACCEPT


def _always_bluffs(view: View, history: Sequence[Event], rng: Random) -> Action | None:
    if not view.four_would_be_bluff:
        return None
    longest = max(COLOURS, key=[card.colour for card in view.hand].count)
    return bluff if (bluff := Play(WILD_FOUR, longest)) in view.actions else None


STYLES: tuple[Style, ...] = (
    _learner,
    _always_challenges,
    _never_challenges,
    _always_bluffs,
    STRATEGIES[Level.RANDOM],
    STRATEGIES[Level.RULE],
    STRATEGIES[Level.EXPERT],
)
_LEARNER, _CHALLENGER, _TRUSTING, _BLUFFER, _RANDOM, _RULE, _EXPERT = range(len(STYLES))

# One side's two seats, and in how many matches of a hundred. The other side is the learner's.
_SIDES = {
    (_LEARNER, _LEARNER): 58,
    (_CHALLENGER, _CHALLENGER): 8,
    (_TRUSTING, _TRUSTING): 3,
    (_BLUFFER, _BLUFFER): 4,
    (_RANDOM, _RANDOM): 4,
    (_RULE, _RULE): 7,
    (_LEARNER, _RULE): 4,
    (_EXPERT, _EXPERT): 12,
}
AGAINST_EXPERTS = _LEARNER, _EXPERT, _LEARNER, _EXPERT


def draw_seats(rng: Random) -> tuple[int, ...]:
    """Each seat's place in `STYLES`. The first starter is random, so the order is no advantage."""
    one, other = rng.choices(list(_SIDES), list(_SIDES.values()))[0]
    return _LEARNER, one, _LEARNER, other
