"""Which cards the player on turn may play, and in which ways."""

from collections.abc import Iterable

from core.actions import Play
from core.cards import COLOURS, FACES, PLUS_TWO, WILD_FOUR, Card, Cards
from core.game import Game

SWAPPING_RANK = 7
ROTATING_RANK = 0

_WAYS = {
    face: tuple(Play(face, colour) for colour in COLOURS) if face.is_wild else (Play(face),)
    for face in FACES
}
_FITS = {
    top: [frozenset(face for face in FACES if face.fits(top, colour)) for colour in COLOURS]
    for top in FACES
}
_PLUS_TWOS = frozenset(face for face in FACES if face.rank == PLUS_TWO)
_FOUR = frozenset([WILD_FOUR])


def plays(game: Game) -> list[Play]:
    allowed = allowed_faces(game)
    ways: list[Play] = []
    for card in _at_hand(game):
        # Twins are played alike, so they are listed once.
        if card in allowed and _WAYS[card][0] not in ways:
            ways += _WAYS[card]
    return _with_swaps(game, ways) if moves_hands(game) else ways


def may_play(game: Game, play: Play) -> bool:
    """Whether it is among `plays`, without listing them all."""
    card = play.card
    if card not in _at_hand(game) or card not in allowed_faces(game):
        return False
    return play in (_with_swaps(game, _WAYS[card]) if moves_hands(game) else _WAYS[card])


def allowed_faces(game: Game) -> frozenset[Card]:
    if game.debt:
        answers = frozenset() if game.top is WILD_FOUR else _PLUS_TWOS
        return answers | _FOUR if game.rules.stack_fours else answers
    fitting = _FITS[game.top][game.colour]
    return fitting - _FOUR if game.rules.no_bluffing and four_would_be_bluff(game) else fitting


def may_bluff(game: Game) -> bool:
    """Whether a +4 played now may be a bluff, and so can be challenged.

    One that answers a debt is always honest.
    """
    return not (game.rules.no_bluffing or game.debt)


def four_would_be_bluff(game: Game) -> bool:
    # Unlike UNO, a match by number or type also forbids the +4.
    fitting = _FITS[game.top][game.colour]
    return any(card in fitting for card in game.hands[game.turn] if card is not WILD_FOUR)


def moves_hands(game: Game) -> bool:
    """Whether a 7 or a 0 played now would move hands. As a last card it just wins."""
    return game.rules.seven_zero and len(game.hands[game.turn]) > 1


def _at_hand(game: Game) -> Cards:
    return game.hands[game.turn] if game.drawn is None else (game.drawn,)


def _with_swaps(game: Game, ways: Iterable[Play]) -> list[Play]:
    others = [seat for seat in range(len(game.hands)) if seat != game.turn]
    return [
        Play(play.card, play.colour, other)
        for play in ways
        for other in (others if play.card.rank == SWAPPING_RANK else (None,))
    ]
