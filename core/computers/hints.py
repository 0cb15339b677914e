"""The expert's move for a person's seat, and a reason that is true of it."""

from collections.abc import Sequence
from enum import Enum
from random import Random
from typing import NamedTuple

from core.actions import ACCEPT, CHALLENGE, Action, Play
from core.cards import WILD_FOUR
from core.computers import features
from core.computers.expert import Expert
from core.computers.situation import Situation
from core.computers.weights import WEIGHTS
from core.events import Event
from core.playable import ROTATING_RANK, SWAPPING_RANK
from core.view import View


class Because(Enum):
    # Facing a +4.
    LIKELY_BLUFF = "likely-bluff"
    WORTH_THE_RISK = "worth-the-risk"
    LIKELY_HONEST = "likely-honest"
    NOT_WORTH_THE_RISK = "not-worth-the-risk"
    # Playing no card.
    NOTHING_FITS = "nothing-fits"
    NO_ANSWER = "no-answer"
    AVOIDS_BLUFF = "avoids-bluff"
    BETTER_LATER = "better-later"
    # A card that speaks for itself.
    GOES_OUT = "goes-out"
    PASSES_DEBT = "passes-debt"
    BLUFF = "bluff"
    HONEST_FOUR = "honest-four"
    DRAWN_FITS = "drawn-fits"
    ONLY_FIT = "only-fit"
    # What makes one play better than another.
    TRADES_WELL = "trades-well"
    STOPS_RIVAL = "stops-rival"
    SAVES_WILD = "saves-wild"
    SHEDS_POINTS = "sheds-points"
    KEEPS_COLOUR = "keeps-colour"
    EMPTIES_COLOUR = "empties-colour"
    HAS_TWIN = "has-twin"
    SUITS_PARTNER = "suits-partner"
    FOILS_RIVALS = "foils-rivals"
    ON_BALANCE = "on-balance"


class Hint(NamedTuple):
    action: Action
    because: Because


# Each merit, and how the names of the features that stand for it begin.
_MERITS = {
    Because.TRADES_WELL: ("trades",),
    Because.STOPS_RIVAL: ("stops_rival", "loads_rival"),
    Because.SAVES_WILD: ("spends_wild", "spends_four", "spends_spare_wild", "keeps_wild"),
    Because.SHEDS_POINTS: ("sheds",),
    Because.KEEPS_COLOUR: ("keeps_colour", "keeps_to"),
    Because.EMPTIES_COLOUR: ("empties",),
    Because.HAS_TWIN: ("spends_twin",),
    Because.SUITS_PARTNER: ("suits_partner",),
    Because.FOILS_RIVALS: ("suits_rival",),
}
_EXPERT = Expert(WEIGHTS)


def hint(view: View, history: Sequence[Event]) -> Hint:
    """For the seat on turn. Asking again in the same turn gives the same answer."""
    action = _EXPERT(view, history, Random(view.step))
    now = Situation(view, history)
    plays = [one for one in view.actions if isinstance(one, Play)]
    if isinstance(action, Play):
        return Hint(action, _for_playing(now, action, [one for one in plays if one != action]))
    if view.four_by is not None:
        return Hint(action, _for_answering(action, now.odds.four_is_bluff(view.four_by)))
    return Hint(action, _for_holding_back(view, plays))


def _for_answering(action: Action, chance_of_bluff: float) -> Because:
    if chance_of_bluff > 1 / 2:
        return Because.LIKELY_BLUFF if action is CHALLENGE else Because.NOT_WORTH_THE_RISK
    return Because.LIKELY_HONEST if action is ACCEPT else Because.WORTH_THE_RISK


def _for_holding_back(view: View, plays: list[Play]) -> Because:
    if not plays:
        return Because.NO_ANSWER if view.debt else Because.NOTHING_FITS
    if view.four_would_be_bluff and all(play.card is WILD_FOUR for play in plays):
        return Because.AVOIDS_BLUFF
    return Because.BETTER_LATER


def _for_playing(now: Situation, play: Play, others: list[Play]) -> Because:
    view = now.view
    if len(view.hand) == 1:
        return Because.GOES_OUT
    if view.debt:
        return Because.PASSES_DEBT
    if play.card is WILD_FOUR:
        return Because.BLUFF if view.four_would_be_bluff else Because.HONEST_FOUR
    if not others:
        return Because.ONLY_FIT if view.drawn is None else Because.DRAWN_FITS
    runner_up = max(others, key=lambda other: _worth(now, other))

    def lead(merit: Because) -> float:
        return _worth(now, play, _MERITS[merit]) - _worth(now, runner_up, _MERITS[merit])

    deciding = (merit for merit in _true_of(now, play, runner_up) if lead(merit) > 0)
    return max(deciding, key=lead, default=Because.ON_BALANCE)


def _true_of(now: Situation, play: Play, other: Play) -> list[Because]:
    """A feature can favour a play for the other's faults, so each merit is checked as a fact."""
    card, measures = play.card, dict(features.of_play(now, play))
    if now.view.rules.seven_zero and card.rank in (SWAPPING_RANK, ROTATING_RANK):
        # The other merits speak of hands that are about to be swapped or passed on.
        return [Because.TRADES_WELL] if measures["trades_for_fewer_cards"] > 0 else []

    def is_likelier_followed(one: Play, another: Play, seats: list[int]) -> bool:
        return _chance_to_follow(now, one, seats) > _chance_to_follow(now, another, seats)

    facts = {
        Because.STOPS_RIVAL: measures.get("stops_rival", 0) > 0,
        Because.SAVES_WILD: other.card.is_wild and not card.is_wild,
        Because.SHEDS_POINTS: card.points > other.card.points,
        Because.KEEPS_COLOUR: measures["keeps_colour_to_follow"] > 0,
        Because.EMPTIES_COLOUR: measures["empties_colour"] > 0,
        Because.HAS_TWIN: now.view.hand.count(card) > 1,
        Because.SUITS_PARTNER: is_likelier_followed(play, other, now.partners),
        Because.FOILS_RIVALS: is_likelier_followed(other, play, now.rivals),
    }
    return [merit for merit, is_true in facts.items() if is_true]


def _chance_to_follow(now: Situation, play: Play, seats: list[int]) -> float:
    return sum(now.odds.can_follow(seat, play.colour_after, play.card.rank) for seat in seats)


def _worth(now: Situation, play: Play, names: tuple[str, ...] = ("",)) -> float:
    measures = features.of_play(now, play)
    return sum(WEIGHTS[name] * measure for name, measure in measures if name.startswith(names))
