"""The `random` and `rule` levels. They are the yardsticks for the rest: do not improve them."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from core.actions import Action, Play, holding_back
from core.cards import COLOURS, WILD_FOUR
from core.events import Event
from core.view import View


def play_at_random(view: View, history: Sequence[Event], rng: Random) -> Action:
    """Any playable card. Draws only when stuck, and never bluffs or challenges."""
    return _any_of(_honest_plays(view), view, rng)


def play_by_rule(view: View, history: Sequence[Event], rng: Random) -> Action:
    """The same, but it keeps Wilds until it has nothing else, and names its commonest colour."""
    plays = _honest_plays(view)
    if coloured := [play for play in plays if not play.card.is_wild]:
        return _any_of(coloured, view, rng)
    held = Counter(card.colour for card in view.hand)
    most = max(held[colour] for colour in COLOURS)
    return _any_of([play for play in plays if held[play.colour] == most], view, rng)


def _honest_plays(view: View) -> list[Play]:
    return [
        action
        for action in view.actions
        if isinstance(action, Play) and not (action.card is WILD_FOUR and view.four_would_be_bluff)
    ]


def _any_of(plays: list[Play], view: View, rng: Random) -> Action:
    if not plays:
        return holding_back(view.actions)
    # The card first, so that a Wild's four colours do not make it four times as likely.
    playable = {play.card for play in plays}
    card = rng.choice([card for card in view.hand if card in playable])
    return rng.choice([play for play in plays if play.card is card])
