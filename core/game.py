"""A position: all that there is to know about a match's cards at one moment."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from core.cards import Card, Cards, Colour
from core.events import RoundWon
from core.rules import HouseRules, Teams

if TYPE_CHECKING:
    from dataclasses import replace as evolve
else:
    _new, _set = object.__new__, object.__setattr__

    def evolve(game, /, **changes):
        # `dataclasses.replace` would cost more than all the rest of a move.
        changed = _new(type(game))
        _set(changed, "__dict__", {**game.__dict__, **changes})
        return changed


__all__ = ["Four", "Game", "evolve"]


@dataclass(frozen=True, slots=True)
class Four:
    """A +4 that can still be challenged, judged when it was played."""

    seat: int
    is_bluff: bool


@dataclass(frozen=True)
class Game:
    rules: HouseRules
    teams: Teams
    seed: bytes
    shuffles: int
    scores: tuple[int, ...]
    round: int
    starter: int
    # Counts deals and turn moves, not Última: it names the turn a button or timer was made for.
    step: int

    hands: tuple[Cards, ...]
    # Drawn from the front.
    pile: Cards
    # Under the top card, oldest first.
    discards: Cards
    top: Card
    colour: Colour
    turn: int
    direction: int = 1

    debt: int = 0
    four: Four | None = None
    # The card just drawn, while its player chooses between playing it and passing.
    drawn: Card | None = None
    called_early: bool = False
    # Longest exposed first.
    exposed: tuple[int, ...] = ()
    # The turns since the last card was played in which there was nothing to draw.
    empty_turns: int = 0
    # How often the discards have been made into a pile in this round.
    refills: int = 0

    result: RoundWon | None = None
    winner: int | None = None

    def seat_after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def hands_with(self, seat: int, hand: Cards) -> tuple[Cards, ...]:
        hands = list(self.hands)
        hands[seat] = hand
        return tuple(hands)

    def exposed_but(self, seat: int) -> tuple[int, ...]:
        return self.exposed and tuple(other for other in self.exposed if other != seat)
