"""The master's move for a person's seat, and a reason that is true of a move.

A network gives no reasons. So these are facts about the move, each checked, and the expert's
weights choose among those that hold.
"""

from collections.abc import Sequence
from enum import Enum
from random import Random
from typing import NamedTuple

from core.actions import ACCEPT, CALL, CHALLENGE, Action, Play
from core.cards import REVERSE, WILD_FOUR
from core.computers import MASTER, features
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
    KEEPS_FIT = "keeps-fit"
    # A card that speaks for itself.
    GOES_OUT = "goes-out"
    PASSES_DEBT = "passes-debt"
    BLUFF = "bluff"
    HONEST_FOUR = "honest-four"
    DRAWN_FITS = "drawn-fits"
    ONLY_FIT = "only-fit"
    SHEDS_A_CARD = "sheds-a-card"
    # What makes one play better than another.
    TRADES_WELL = "trades-well"
    STOPS_RIVAL = "stops-rival"
    TURNS_AWAY = "turns-away"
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
    # Última should be pressed first.
    is_call_due: bool


# The chance that a seat can follow is only an estimate, so a small difference is no reason.
_CLEARLY_LIKELIER = 0.04
# Each merit, and how the names of the features that stand for it begin.
_MERITS = {
    Because.TRADES_WELL: ("trades",),
    Because.STOPS_RIVAL: ("stops_rival", "loads_rival"),
    Because.TURNS_AWAY: ("spends_reverse", "suits_rival"),
    Because.SAVES_WILD: ("spends_wild", "spends_four", "spends_spare_wild", "keeps_wild"),
    Because.SHEDS_POINTS: ("sheds",),
    Because.KEEPS_COLOUR: ("keeps_colour", "keeps_to"),
    Because.EMPTIES_COLOUR: ("empties",),
    Because.HAS_TWIN: ("spends_twin",),
    Because.SUITS_PARTNER: ("suits_partner",),
    Because.FOILS_RIVALS: ("suits_rival",),
}


def hint(view: View, history: Sequence[Event]) -> Hint:
    """For the seat on turn. Asking again in the same turn gives the same answer."""
    action = MASTER.favourite(view, history, Random(view.step))
    # An early call lapses unless a card is played.
    is_call_due = CALL in view.actions and (isinstance(action, Play) or view.seat in view.exposed)
    return Hint(action, reason(view, history, action), is_call_due)


def reason(
    view: View, history: Sequence[Event], action: Action, instead_of: Action | None = None
) -> Because:
    """What is to be said for the action: against that other move, or else against any."""
    now = Situation(view, history)
    moves = view.actions if instead_of is None else (instead_of,)
    others = [one for one in moves if isinstance(one, Play) and one != action]
    if isinstance(action, Play):
        return _for_playing(now, action, others)
    if view.four_by is not None:
        return _for_answering(action, now.odds.four_is_bluff(view.four_by))
    return _for_holding_back(view, others)


def _for_answering(action: Action, chance_of_bluff: float) -> Because:
    if chance_of_bluff > 1 / 2:
        return Because.LIKELY_BLUFF if action is CHALLENGE else Because.NOT_WORTH_THE_RISK
    return Because.LIKELY_HONEST if action is ACCEPT else Because.WORTH_THE_RISK


def _for_holding_back(view: View, plays: list[Play]) -> Because:
    if not plays:
        return Because.NO_ANSWER if view.debt else Because.NOTHING_FITS
    if _are_bluffs(view, plays):
        return Because.AVOIDS_BLUFF
    return Because.SAVES_WILD if all(play.card.is_wild for play in plays) else Because.KEEPS_FIT


def _are_bluffs(view: View, plays: list[Play]) -> bool:
    return view.four_would_be_bluff and all(play.card is WILD_FOUR for play in plays)


def _for_playing(now: Situation, play: Play, others: list[Play]) -> Because:
    if plain := _speaks_for_itself(now.view, play, others):
        return plain
    runner_up = max(others, key=lambda other: _worth(now, other))

    def lead(merit: Because) -> float:
        return _worth(now, play, _MERITS[merit]) - _worth(now, runner_up, _MERITS[merit])

    deciding = (merit for merit in _true_of(now, play, runner_up) if lead(merit) > 0)
    return max(deciding, key=lead, default=Because.ON_BALANCE)


def _speaks_for_itself(view: View, play: Play, others: list[Play]) -> Because | None:
    """None if the play must be set against the others."""
    if len(view.hand) == 1:
        return Because.GOES_OUT
    if view.debt and (not others or play.card is WILD_FOUR):
        return Because.PASSES_DEBT
    if [other.card for other in others] == [play.card]:
        return None  # The same card in two ways: it is the way that needs a reason.
    if play.card is WILD_FOUR:
        return Because.BLUFF if view.four_would_be_bluff else Because.HONEST_FOUR
    if others:
        return Because.AVOIDS_BLUFF if _are_bluffs(view, others) else None
    if view.drawn is not None:
        return Because.DRAWN_FITS
    fitting = sum(isinstance(action, Play) for action in view.actions)
    is_alone = fitting == view.hand.count(play.card) == 1
    return Because.ONLY_FIT if is_alone else Because.SHEDS_A_CARD


def _true_of(now: Situation, play: Play, other: Play) -> list[Because]:
    """A feature can favour a play for the other's faults, so each merit is checked as a fact."""
    card, measures = play.card, dict(features.of_play(now, play))
    if now.view.rules.seven_zero and card.rank in (SWAPPING_RANK, ROTATING_RANK):
        # The other merits speak of hands that are about to be swapped or passed on.
        return [Because.TRADES_WELL] if measures["trades_for_fewer_cards"] > 0 else []

    def is_likelier_followed(one: Play, another: Play, seats: list[int]) -> bool:
        gap = _chance_to_follow(now, one, seats) - _chance_to_follow(now, another, seats)
        return gap >= _CLEARLY_LIKELIER

    def followers(one: Play) -> int:
        return now.held[one.colour_after] - (not one.card.is_wild)

    facts = {
        Because.STOPS_RIVAL: measures.get("stops_rival", 0) > 0,
        Because.TURNS_AWAY: card.rank == REVERSE != other.card.rank and _is_next_the_threat(now),
        Because.SAVES_WILD: other.card.is_wild and not card.is_wild,
        Because.SHEDS_POINTS: card.points > other.card.points,
        Because.KEEPS_COLOUR: followers(play) > followers(other),
        Because.EMPTIES_COLOUR: measures["empties_colour"] > 0,
        Because.HAS_TWIN: now.view.hand.count(card) > 1,
        Because.SUITS_PARTNER: is_likelier_followed(play, other, now.partners),
        Because.FOILS_RIVALS: is_likelier_followed(other, play, now.rivals),
    }
    return [merit for merit, is_true in facts.items() if is_true]


def _is_next_the_threat(now: Situation) -> bool:
    ahead, behind = now.seat_at(1), now.seat_at(-1)
    return ahead in now.rivals and now.danger == now.nearness[ahead] > now.nearness[behind]


def _chance_to_follow(now: Situation, play: Play, seats: list[int]) -> float:
    return sum(now.odds.can_follow(seat, play.colour_after, play.card.rank) for seat in seats)


def _worth(now: Situation, play: Play, names: tuple[str, ...] = ("",)) -> float:
    measures = features.of_play(now, play)
    return sum(WEIGHTS[name] * measure for name, measure in measures if name.startswith(names))
