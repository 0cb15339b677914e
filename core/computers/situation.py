"""The table as the expert sizes it up before a move: who is close, and what is at stake."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from core.computers.memory import challenge_rate
from core.computers.odds import Odds
from core.events import Event
from core.view import View

# A losing hand is seldom worth more, which puts a limit on what one round can bring.
_DEAR_HAND = 50


class Situation:
    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self.view, self._history = view, history
        self.odds = Odds(view, history)
        self.seat = view.turn
        self.team = view.teams[self.seat]
        others = [seat for seat in range(len(view.teams)) if seat != self.seat]
        self.partners = [seat for seat in others if self.is_ours(seat)]
        self.rivals = [seat for seat in others if not self.is_ours(seat)]
        # The weights are for two rivals. Among many, a blow to one mostly helps the others.
        self.rivalry = min(1, 2 / len(self.rivals))
        self.held = Counter(card.colour for card in view.hand)

        # How near each seat is to going out: 1 on its last card, then a half, a third...
        self.nearness = [1 / count for count in view.counts]
        # The same for this seat, once it has played.
        self.hope = 1 / max(1, len(view.hand) - 1)
        leader = max(self.rivals, key=self.nearness.__getitem__)
        self.danger = self.nearness[leader]
        self.their_progress = self._progress(view.teams[leader])
        self.our_progress = self._progress(self.team)

    @cached_property
    def risk_of_challenge(self) -> float:
        return challenge_rate(self._history, self.seat_at(1))

    def is_ours(self, seat: int) -> bool:
        return self.view.teams[seat] == self.team

    def seat_at(self, places: int) -> int:
        """That many places on in the order of play, or back if negative."""
        return (self.seat + places * self.view.direction) % len(self.view.teams)

    def _progress(self, team: int) -> float:
        needed = self.view.rules.target - self.view.scores[team]
        return max(0.0, 1 - needed / (_DEAR_HAND * len(self.rivals)))
