"""Chances about the hidden cards, from counting the seen ones and remembering the round."""

from collections import Counter
from collections.abc import Sequence

from core.cards import COLOURS, DECK, FACES, PLUS_TWO, WILD, WILD_FOUR, Colour
from core.computers.memory import Hand, Recollection, before_last_play, bluff_rate
from core.events import Event
from core.view import View

_COPIES = dict(Counter(DECK))
_OF_SUIT = {suit: [face for face in FACES if face.colour is suit] for suit in (*COLOURS, None)}
_COLOURED_OF_RANK = {
    face.rank: [other for other in FACES if other.rank == face.rank and not other.is_wild]
    for face in FACES
}


class Odds:
    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self._view, self._history = view, history
        self._hands = Recollection(view, history).hands
        self._unseen = unseen = _COPIES.copy()
        for card in (*view.hand, *view.discards, view.top):
            unseen[card] -= 1
        self._suits = {suit: sum(map(unseen.__getitem__, of)) for suit, of in _OF_SUIT.items()}
        self._total = sum(self._suits.values())
        # A 7 that swaps hands asks the same once for each seat that it could swap with.
        self._answered: dict[tuple[int, Colour, int], float] = {}

    def share_of_colour(self, colour: Colour) -> float:
        """Among the cards that this seat cannot see."""
        return self._suits[colour] / self._total

    def share_of_rank(self, rank: int) -> float:
        return sum(self._unseen[face] for face in _COLOURED_OF_RANK[rank]) / self._total

    def can_follow(self, seat: int, colour: Colour, rank: int) -> float:
        """The chance that the seat holds something to play on such a card."""
        question = seat, colour, rank
        if question not in self._answered:
            size = self._view.counts[seat]
            self._answered[question] = self._holds_a_fit(self._hands[seat], size, colour, rank)
        return self._answered[question]

    def holds_plus_two(self, seat: int) -> float:
        return 1 - (1 - self.share_of_rank(PLUS_TWO)) ** self._view.counts[seat]

    def four_is_bluff(self, seat: int) -> float:
        """The chance that the seat's +4, now on the table, was a bluff."""
        before = Recollection(self._view, before_last_play(self._history))
        had_a_fit = self._holds_a_fit(
            before.hands[seat], self._view.counts[seat], before.colour, before.top.rank, fours=False
        )
        # Bayes: a player with no fit plays the +4; one with a fit, only as often as they bluff.
        bluffed = had_a_fit * bluff_rate(self._history, seat)
        return bluffed / (bluffed + 1 - had_a_fit)

    def _holds_a_fit(
        self, hand: Hand, size: int, colour: Colour, rank: int, *, fours: bool = True
    ) -> float:
        leanings, unseen = hand.leanings, self._unseen
        wilds = unseen[WILD] + (unseen[WILD_FOUR] if fours else 0)
        fitting = leanings[colour] * self._suits[colour] + leanings[None] * wilds
        for face in _COLOURED_OF_RANK[rank]:
            if face.colour is not colour:
                fitting += leanings[face.colour] * unseen[face]
        possible = sum([leanings[suit] * count for suit, count in self._suits.items()])
        return 1 - (1 - fitting / possible) ** size
