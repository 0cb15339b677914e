"""What an attentive player gathers from the public history: hints of hands, and habits."""

from collections.abc import Sequence
from itertools import pairwise

from core.cards import COLOURS, PLUS_TWO, Colour
from core.events import Challenged, Dealt, Drew, Event, Played, Rotated, RoundWon, Swapped, Why
from core.rules import HAND_SIZE
from core.view import View

# How much likelier than chance a hand's cards are to be of each colour, or Wilds (None).
Leanings = dict[Colour | None, float]

# What each hint multiplies a leaning by. Never zero, since anyone may draw on purpose.
_DREW_ON = 0.1
_COVERED_WITH_A_WILD = 0.2
_TURNED_AWAY_FROM = 0.4
_SPENT = 0.75
_TURNED_TO = 1.4
_NAMED = 2.5

# Nearly every round is shorter. In a longer one, older hints have faded and only cost time.
_EVENTS_RECALLED = 200

# What a stranger is taken to do, and how many observations that guess is worth.
_CHALLENGES, _CHALLENGES_WORTH = 0.25, 2
_BLUFFS, _BLUFFS_WORTH = 0.15, 3


class Hand:
    """Someone's hand as the rest of the table knows it."""

    def __init__(self) -> None:
        self.size = HAND_SIZE
        self.leanings: Leanings = dict.fromkeys((*COLOURS, None), 1.0)

    def take(self, count: int, but_for: tuple[Colour | None, ...] = ()) -> None:
        """Unknown cards water down what was known."""
        for suit, leaning in self.leanings.items():
            if suit not in but_for:
                self.leanings[suit] = (leaning * self.size + count) / (self.size + count)
        self.size += count


class Recollection:
    """The current round, gone over again from its deal. A gap in the history only dulls it."""

    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self.hands = [Hand() for _ in view.counts]
        self.top, self.colour = view.top, view.colour
        self._fresh_from_pile: int | None = None
        for event in this_round(history):
            if isinstance(event, Played):
                self._note_play(event)
            elif isinstance(event, Drew):
                self._note_draw(event)
            elif isinstance(event, Dealt):
                assert event.top.colour is not None
                self.top, self.colour = event.top, event.top.colour
            elif isinstance(event, Swapped):
                hands = self.hands
                hands[event.seat], hands[event.other] = hands[event.other], hands[event.seat]
            elif isinstance(event, Rotated):
                self.hands = self.hands[-event.direction :] + self.hands[: -event.direction]

    def _note_play(self, played: Played) -> None:
        hand, card = self.hands[played.seat], played.card
        leanings = hand.leanings
        # A card that was just drawn says nothing of the others.
        was_chosen = self._fresh_from_pile != played.seat
        if card.colour is None:
            leanings[self.colour] *= _COVERED_WITH_A_WILD if was_chosen else 1
            leanings[played.colour] = max(1, leanings[played.colour]) * _NAMED
        elif was_chosen and (card.colour is self.colour or card.rank == PLUS_TWO):
            leanings[card.colour] *= _SPENT
        elif was_chosen:
            leanings[self.colour] *= _TURNED_AWAY_FROM
            leanings[card.colour] *= _TURNED_TO
        hand.size = max(1, hand.size - 1)
        self.top, self.colour, self._fresh_from_pile = card, played.colour, None

    def _note_draw(self, drew: Drew) -> None:
        hand = self.hands[drew.seat]
        if drew.why is Why.TURN:
            lacking = self.colour, None
            for suit in lacking:
                hand.leanings[suit] *= _DREW_ON
            hand.take(drew.count, but_for=lacking)
            self._fresh_from_pile = drew.seat
        else:
            hand.take(drew.count)


def challenge_rate(history: Sequence[Event], seat: int) -> float:
    """How often the seat is likely to challenge a +4, going by the whole match."""
    challenged = accepted = 0
    for event, following in pairwise((*history, None)):
        if isinstance(event, Challenged):
            challenged += event.seat == seat
        elif isinstance(event, Drew) and event.seat == seat and event.why is Why.PLUS_FOUR:
            # A stacked +4, or one that ends the round, could not have been challenged.
            accepted += event.count <= 4 and not isinstance(following, RoundWon)
    expected = _CHALLENGES * _CHALLENGES_WORTH
    return (challenged + expected) / (challenged + accepted + _CHALLENGES_WORTH)


def bluff_rate(history: Sequence[Event], seat: int) -> float:
    """How often the seat is likely to bluff, going by those of its +4s that were challenged."""
    verdicts = [
        event.was_bluff
        for event in history
        if isinstance(event, Challenged) and event.against == seat
    ]
    return (sum(verdicts) + _BLUFFS * _BLUFFS_WORTH) / (len(verdicts) + _BLUFFS_WORTH)


def this_round(history: Sequence[Event]) -> Sequence[Event]:
    recent = history[-_EVENTS_RECALLED:]
    return recent[_last(Dealt, recent) :]


def before_last_play(history: Sequence[Event]) -> Sequence[Event]:
    return history[: _last(Played, history)]


def _last(kind: type[Event], history: Sequence[Event]) -> int:
    places = reversed(range(len(history)))
    return next((place for place in places if type(history[place]) is kind), 0)
