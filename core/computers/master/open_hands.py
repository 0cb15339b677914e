"""A turn with every hand face up: for the chance of winning, and never for choosing a move."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.cards import ANY_COLOUR, PLUS_TWO, Cards
from core.computers.master.sight import (
    OF_A_COLOUR,
    POINTS,
    Array,
    Sight,
    by_colour,
    by_rank,
    count_faces,
    side_by_side,
    wilds,
)
from core.computers.master.tells import SEATS
from core.game import Game

# In training, some seats play in a set style, which bears on the chances. 0 is the master's own.
STYLES = 7


class OpenHands(NamedTuple):
    table: Array
    moves: Array
    # Whether each other seat holds a coloured card that follows each move.
    can_follow: Array


def other_hands(game: Game) -> list[Cards]:
    return [game.hands[(game.turn + on * game.direction) % SEATS] for on in range(1, SEATS)]


def uncover(sight: Sight, games: Sequence[Game], styles: Array | None = None) -> OpenHands:
    """`styles` has each turn's seats, from the player on in the order of play."""
    every = np.arange(len(games))[:, None]
    if styles is None:
        styles = np.zeros((len(games), SEATS), int)
    hands = count_faces([hand for game in games for hand in other_hands(game)])
    hands = hands.reshape(len(games), SEATS - 1, -1)
    held, ranks, wild = by_colour(hands).sum(3), by_rank(hands), wilds(hands)
    has_wild = wild.sum(2) > 0
    colours = np.concatenate([by_colour(hands) @ OF_A_COLOUR, held[..., None] > 0], 3)
    table = side_by_side(
        sight.table,
        colours.transpose(0, 2, 1, 3)[every, sight.order],
        wild,
        has_wild,
        hands @ POINTS / 2,
        (held > 0).sum(2) / 2,
        ranks[:, :, PLUS_TWO] > 0,
        (ranks[:, :, :ANY_COLOUR] > 1).sum(2) / 2,
        np.array([game.four is not None and game.four.is_bluff for game in games]),
        styles[:, :, None] == np.arange(1, STYLES),
    )
    of_colour = held[sight.turn, :, sight.colour]
    of_rank = ranks[sight.turn, :, sight.rank] * (sight.rank < ANY_COLOUR)[:, None]
    can_follow = of_colour + of_rank > 0
    can_play = can_follow | has_wild[sight.turn]
    heir = np.arange(len(sight.turn)), sight.heir - 1
    moves = side_by_side(
        sight.moves,
        can_follow,
        can_play,
        of_colour / 3,
        of_rank > 0,
        can_follow[heir],
        can_play[heir],
    )
    return OpenHands(table, moves, can_follow.astype(np.float32))
