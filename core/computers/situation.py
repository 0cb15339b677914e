"""The table as the expert sizes it up before a move: who is close, and what is at stake."""

from collections import Counter
from collections.abc import Sequence

from core.computers.odds import Odds
from core.events import Event
from core.view import View

# A team this far from the target is unlikely to reach it in one round.
_OUT_OF_REACH = 100


class Situation:
    """Every measure runs from 0 to 1."""

    def __init__(self, view: View, history: Sequence[Event]) -> None:
        self.view, self.history = view, history
        self.odds = Odds(view, history)
        self.seat = view.turn
        self.team = view.teams[self.seat]
        others = [seat for seat in range(len(view.teams)) if seat != self.seat]
        self.partners = [seat for seat in others if self.is_ours(seat)]
        self.rivals = [seat for seat in others if not self.is_ours(seat)]
        self.held = Counter(card.colour for card in view.hand)

        # How near each seat is to going out: 1 on its last card, then a half, a third...
        self.nearness = [1 / count for count in view.counts]
        # The same for this seat, once it has played.
        self.hope = 1 / max(1, len(view.hand) - 1)
        leader = max(self.rivals, key=self.nearness.__getitem__)
        self.danger = self.nearness[leader]
        self.their_progress = self._progress(view.teams[leader])
        self.our_progress = self._progress(self.team)

    def is_ours(self, seat: int) -> bool:
        return self.view.teams[seat] == self.team

    def seat_at(self, places: int) -> int:
        """That many places on in the order of play, or back if negative."""
        return (self.seat + places * self.view.direction) % len(self.view.teams)

    def _progress(self, team: int) -> float:
        needed = self.view.rules.target - self.view.scores[team]
        return max(0.0, 1 - needed / _OUT_OF_REACH)
