"""What one seat, or an onlooker, can see. Screens and computers get nothing else."""

from typing import NamedTuple

from core.actions import CATCH, Action
from core.cards import WILD_FOUR, Card, Cards, Colour, in_order
from core.engine import legal_actions
from core.events import RoundWon
from core.game import Game
from core.playable import four_would_be_bluff, may_bluff
from core.rules import HouseRules, Teams
from core.turn import WRONG_CHALLENGE_PENALTY
from core.ultima import catches_partner


class View(NamedTuple):
    rules: HouseRules
    teams: Teams
    scores: tuple[int, ...]
    round: int
    step: int
    counts: tuple[int, ...]
    pile_size: int
    discards: Cards
    top: Card
    colour: Colour
    turn: int
    direction: int
    debt: int
    # Whose +4 can be challenged.
    four_by: int | None
    called_early: bool
    exposed: tuple[int, ...]
    result: RoundWon | None
    winner: int | None

    # The seat's own; empty for an onlooker.
    seat: int | None
    hand: Cards
    drawn: Card | None
    actions: tuple[Action, ...]
    four_would_be_bluff: bool

    @property
    def would_catch_partner(self) -> bool:
        """Whether this seat's press of Última would catch its own partner."""
        if self.seat is None or CATCH not in self.actions:
            return False
        return catches_partner(self.teams, self.exposed, self.seat)

    @property
    def wrong_challenge_costs(self) -> int:
        return self.debt + WRONG_CHALLENGE_PENALTY


def view(game: Game, seat: int | None) -> View:
    hand = () if seat is None else in_order(game.hands[seat])
    on_turn = seat == game.turn and game.result is None
    return View(
        rules=game.rules,
        teams=game.teams,
        scores=game.scores,
        round=game.round,
        step=game.step,
        counts=tuple(map(len, game.hands)),
        pile_size=len(game.pile),
        discards=game.discards,
        top=game.top,
        colour=game.colour,
        turn=game.turn,
        direction=game.direction,
        debt=game.debt,
        four_by=None if game.four is None else game.four.seat,
        called_early=game.called_early,
        exposed=game.exposed,
        result=game.result,
        winner=game.winner,
        seat=seat,
        hand=hand,
        drawn=game.drawn if on_turn else None,
        actions=() if seat is None else tuple(legal_actions(game, seat)),
        four_would_be_bluff=(
            on_turn and WILD_FOUR in hand and may_bluff(game) and four_would_be_bluff(game)
        ),
    )
