"""A short way to set a position and play on from it, so that a test reads like a hand."""

from collections import Counter

import pytest

from core.actions import notation
from core.cards import DECK, card, cards, codes, colour, in_order
from core.engine import apply, legal_actions
from core.game import Game
from core.record import parse_move
from core.refusals import Refused
from core.rules import PAIRS, HouseRules, each_for_themselves

SEED = bytes(range(32))


def position(
    top, hands, *, pile="", discards=None, turn=0, direction=1, teams=None, scores=None, **rules
):
    """Four hands play in pairs, any other number each for themselves. A Wild on top is `W=B`.

    `pile` names the next cards to be drawn, and the rest of the 108 lie under them. To run short
    of cards on purpose, give `discards` too: then the cards that are not named do not exist.
    """
    face, _, named = top.partition("=")
    held = tuple(cards(hand) for hand in hands)
    rest = Counter(DECK)
    rest.subtract(cards(" ".join([face, *hands, pile, discards or ""])))
    assert not -rest, f"the deck has too few of {codes(-rest)}"
    teams = teams or (PAIRS if len(hands) == len(PAIRS) else each_for_themselves(len(hands)))
    return Game(
        rules=HouseRules(**rules),
        teams=teams,
        seed=SEED,
        shuffles=1,
        scores=scores or (0,) * len(set(teams)),
        round=1,
        starter=0,
        step=0,
        hands=held,
        pile=cards(pile) + (tuple(rest.elements()) if discards is None else ()),
        discards=cards(discards or ""),
        top=card(face),
        colour=colour(named or face[0]),
        turn=turn,
        direction=direction,
    )


def play(game, *moves):
    """The position after moves such as `0: W4=B`, `1: challenge` and `table: deal`."""
    for move in map(parse_move, moves):
        game, _ = apply(game, move.seat, move.action)
    return game


def events(game, move):
    seat, action, _ = parse_move(move)
    return apply(game, seat, action)[1]


def refusal(game, move):
    """Why the move is refused; the test fails if it is not."""
    with pytest.raises(Refused) as refused:
        play(game, move)
    return refused.value.reason


def options(game, seat):
    return {notation(action) for action in legal_actions(game, seat)}


def card_counts(game):
    return [len(hand) for hand in game.hands]


def hand(game, seat):
    return codes(in_order(game.hands[seat]))


def all_cards(game):
    held = (one for cards_held in game.hands for one in cards_held)
    return Counter([*held, *game.pile, *game.discards, game.top])
