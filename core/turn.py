"""What each move of a turn does. The engine has already checked that it is legal."""

from functools import cache

from core import pile, ultima
from core.actions import Play
from core.cards import PLUS_FOUR, PLUS_TWO, REVERSE, SKIP, WILD_FOUR
from core.events import Challenged, Event, Passed, Played, Rotated, Skipped, Swapped, Why
from core.game import Four, Game, evolve
from core.playable import (
    ROTATING_RANK,
    allowed_faces,
    four_would_be_bluff,
    may_bluff,
    moves_hands,
)
from core.scoring import finish_round

DEBTS = {PLUS_TWO: 2, PLUS_FOUR: 4}
WRONG_CHALLENGE_PENALTY = 2

# Looking a frozen event up costs a fraction of building it.
_played = cache(Played)


def play(game: Game, move: Play, events: list[Event]) -> Game:
    seat, card = game.turn, move.card
    colour = card.colour if move.colour is None else move.colour
    assert colour is not None
    events.append(_played(seat, card, colour))

    hand = [*game.hands[seat]]
    hand.remove(card)
    direction = -game.direction if card.rank == REVERSE else game.direction
    challengeable = card is WILD_FOUR and may_bluff(game)
    played = evolve(
        game,
        step=game.step + 1,
        hands=game.hands_with(seat, tuple(hand)),
        discards=(*game.discards, game.top),
        top=card,
        colour=colour,
        direction=direction,
        turn=(seat + direction) % len(game.hands),
        debt=game.debt + DEBTS.get(card.rank, 0),
        four=Four(seat, four_would_be_bluff(game)) if challengeable else None,
        drawn=None,
        called_early=False,
        exposed=game.exposed_but(seat),
        empty_turns=0,
    )
    if not hand:
        return finish_round(_pay_debt(played, events) if played.debt else played, seat, events)

    changed_hands: tuple[int, ...] = (seat,)
    if card.rank == SKIP or (card.rank == REVERSE and len(game.hands) == 2):
        events.append(Skipped(played.turn))
        played = evolve(played, turn=played.seat_after(played.turn))
    elif move.swap_with is not None:
        played, changed_hands = _swap(played, seat, move.swap_with, events)
    elif card.rank == ROTATING_RANK and moves_hands(game):
        played, changed_hands = _rotate(played, events)
    return ultima.expose(played, changed_hands, seat if game.called_early else None, events)


def draw(game: Game, events: list[Event]) -> Game:
    if game.debt:
        return _end_turn(_pay_debt(game, events))
    seat, count = game.turn, 1
    if game.rules.draw_until_fit:
        game, count = _reach_a_fit(game, events)
    held = len(game.hands[seat])
    game = pile.draw(game, seat, count, Why.TURN, events)
    hand = game.hands[seat]
    if len(hand) == held:
        return _end_turn(evolve(game, empty_turns=game.empty_turns + 1))
    if hand[-1] in allowed_faces(game):
        return evolve(game, step=game.step + 1, drawn=hand[-1])
    return _end_turn(game)


def keep_drawn(game: Game, events: list[Event]) -> Game:
    events.append(Passed(game.turn))
    return _end_turn(game)


def challenge(game: Game, events: list[Event]) -> Game:
    four = game.four
    assert four is not None
    events.append(Challenged(game.turn, four.seat, four.is_bluff))
    if four.is_bluff:
        game = pile.draw(game, four.seat, game.debt, Why.CAUGHT_BLUFFING, events)
        return evolve(game, step=game.step + 1, debt=0, four=None)
    owed = game.debt + WRONG_CHALLENGE_PENALTY
    return _end_turn(pile.draw(game, game.turn, owed, Why.WRONG_CHALLENGE, events))


def _pay_debt(game: Game, events: list[Event]) -> Game:
    why = Why.PLUS_FOUR if game.top is WILD_FOUR else Why.PLUS_TWO
    return pile.draw(game, game.turn, game.debt, why, events)


def _end_turn(game: Game) -> Game:
    return evolve(
        game,
        step=game.step + 1,
        turn=game.seat_after(game.turn),
        debt=0,
        four=None,
        drawn=None,
        called_early=False,
    )


def _reach_a_fit(game: Game, events: list[Event]) -> tuple[Game, int]:
    """How deep in the pile the first playable card lies, with the pile replenished to reach it."""
    allowed = allowed_faces(game)
    if allowed.isdisjoint(game.pile):
        game = pile.replenished(game, len(game.pile) + 1, events)
    depths = (depth for depth, card in enumerate(game.pile, 1) if card in allowed)
    return game, next(depths, len(game.pile))


def _swap(game: Game, seat: int, other: int, events: list[Event]) -> tuple[Game, tuple[int, ...]]:
    events.append(Swapped(seat, other))
    hands = list(game.hands)
    hands[seat], hands[other] = hands[other], hands[seat]
    return evolve(game, hands=tuple(hands), exposed=game.exposed_but(other)), (seat, other)


def _rotate(game: Game, events: list[Event]) -> tuple[Game, tuple[int, ...]]:
    events.append(Rotated(game.direction))
    seats = tuple(range(len(game.hands)))
    hands = tuple(game.hands[(seat - game.direction) % len(seats)] for seat in seats)
    return evolve(game, hands=hands, exposed=()), seats
