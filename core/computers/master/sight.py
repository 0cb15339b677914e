"""What a seat sees on its turn, as the numbers that the network reads. Many turns go at once.

Seats are counted from the player on, in the order of play: next rival, partner, last rival.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.actions import ACCEPT, CHALLENGE, DRAW, PASS, Action, Play
from core.cards import (
    ANY_COLOUR,
    COLOURS,
    DECK,
    FACES,
    PLUS_FOUR,
    PLUS_TWO,
    REVERSE,
    SKIP,
    WILD_FOUR,
    Card,
)
from core.computers.master import tells as told
from core.computers.master.tells import SEATS, Tells
from core.rules import DEFAULT_RULES
from core.view import View

Array = NDArray[Any]


def _floats(rows: ArrayLike) -> Array:
    return np.array(rows, np.float32)


# The network knows matches to 100. In a longer one it plays as at 0-0 until the end is in reach.
FARTHEST = DEFAULT_RULES.target
_CARDLESS = (DRAW, PASS, ACCEPT, CHALLENGE)
_PLACE = {face: place for place, face in enumerate(FACES)}
_COLOURED = len(COLOURS) * ANY_COLOUR
_IN_DECK = _floats([DECK.count(face) for face in FACES])
POINTS = _floats([face.points for face in FACES]) / WILD_FOUR.points

# Each move's card, or its place after the cards, and the colour that it leaves, or -1.
_MOVES: dict[Action, tuple[int, int]] = {
    **{Play(face): (_PLACE[face], face.colour) for face in FACES if face.colour is not None},
    **{Play(face, named): (_PLACE[face], named) for face in FACES[_COLOURED:] for named in COLOURS},
    **{act: (place, -1) for place, act in enumerate(_CARDLESS, len(FACES))},
}
_RANKS = np.array([face.rank for face in FACES] + [PLUS_FOUR + 1 + n for n in range(4)])
_KINDS = _floats(
    [
        [rank < SKIP, rank / 9 * (rank < SKIP), *(rank == np.arange(SKIP, _RANKS.max() + 1))]
        for rank in _RANKS
    ]
)
# How many seats on the turn goes.
_HEIRS = np.select([np.isin(_RANKS, (SKIP, PLUS_TWO, PLUS_FOUR)), _RANKS == REVERSE], [2, 3], 1)
# What a colour's thirteen cards add up to: how many, their points, and each kind that attacks.
OF_A_COLOUR = _floats(
    [
        [1 / 3, POINTS[rank], rank == SKIP, rank == REVERSE, rank == PLUS_TWO]
        for rank in range(ANY_COLOUR)
    ]
)
_SIZES = _floats(
    [[n == 1, n == 2, n == 3, 1 / max(1, n), min(2, n / 8)] for n in range(len(DECK) + 1)]
)
_NEEDS = _floats(
    [[max(0, 1 - n / near) for near in (12, 25, 50, 75, FARTHEST)] for n in range(FARTHEST + 1)]
)


class Turn(NamedTuple):
    """One seat's turn, with all that it may go by."""

    view: View
    moves: list[Action]
    tells: bytes
    covered: int

    @classmethod
    def of(cls, view: View, tells: Tells) -> "Turn":
        moves = [action for action in view.actions if action in _MOVES]
        return cls(view, moves, tells.seen_from(view.turn, view.direction), tells.covered)


class Sight(NamedTuple):
    # A row for each turn.
    table: Array
    # The four colours of each turn, in the order that `table` has them.
    order: Array
    # A row for each legal move of any turn, then its turn, colour, rank and who plays next.
    moves: Array
    turn: Array
    colour: Array
    rank: Array
    heir: Array


def points_needed(view: View, team: int) -> int:
    return min(FARTHEST, max(1, view.rules.target - view.scores[team]))


def count_faces(groups: Sequence[Sequence[Card]]) -> Array:
    """How many of each face there are in each group."""
    faces = np.frombuffer(bytes(map(_PLACE.__getitem__, chain.from_iterable(groups))), np.uint8)
    rows = np.repeat(np.arange(len(groups)) * len(FACES), list(map(len, groups)))
    counts = np.bincount(rows + faces, minlength=len(groups) * len(FACES))
    return counts.reshape(-1, len(FACES)).astype(np.float32)


def by_colour(faces: Array) -> Array:
    return faces[..., :_COLOURED].reshape(*faces.shape[:-1], len(COLOURS), ANY_COLOUR)


def wilds(faces: Array) -> Array:
    return faces[..., _COLOURED:]


def by_rank(faces: Array) -> Array:
    """With a nought for each move that plays no card, so that any move's rank can index it."""
    nothing = np.zeros((*faces.shape[:-1], len(_CARDLESS)), np.float32)
    return np.concatenate([by_colour(faces).sum(-2), wilds(faces), nothing], -1)


def side_by_side(*parts: Array) -> Array:
    rows = len(parts[0])
    return np.concatenate([part.reshape(rows, -1) for part in parts], 1, dtype=np.float32)


def see(turns: Sequence[Turn]) -> Sight:
    every = np.arange(len(turns))
    facts = np.array([_facts(turn) for turn in turns])
    sizes, needs, flags = facts[:, :SEATS], facts[:, SEATS : SEATS + 2], facts[:, -5:]
    in_force, covered, top, pile = facts[:, SEATS + 2 : -5].T
    hand = count_faces([turn.view.hand for turn in turns])
    unseen = _IN_DECK - hand - count_faces([turn.view.discards for turn in turns])
    unseen[every, top] -= 1
    unseen /= np.maximum(1, unseen.sum(1, keepdims=True))
    tells = np.frombuffer(b"".join([turn.tells for turn in turns]), np.float32)
    tells = tells.reshape(-1, SEATS, told.WIDTH)

    held, ranks_held = by_colour(hand).sum(2), by_rank(hand)
    room = np.minimum(
        tells[:, :, told.ROOM : told.ROOM_FOR_WILDS + 1], sizes[:, :, None], dtype="f"
    )
    shares = side_by_side(by_colour(unseen).sum(2), wilds(unseen).sum(1))
    may_hold = 1 - (1 - shares[:, None]).clip(min=0) ** room
    is_in_force = in_force[:, None] == COLOURS
    colours = _colours(hand, unseen, tells, may_hold, is_in_force)
    # Colours differ only by name, so a fixed order lets all four share what is learnt.
    order = np.argsort(-(held + colours[:, :, 1] / 10 + len(DECK) * is_in_force), 1, kind="stable")
    table = side_by_side(
        colours[every[:, None], order],
        order == covered[:, None],
        _SIZES[sizes],
        _NEEDS[needs],
        _KINDS[top, : 2 + PLUS_FOUR + 1 - SKIP],
        flags,
        pile / len(DECK),
        wilds(hand),
        hand @ POINTS / 2,
        (held > 0).sum(1) / 2,
        wilds(unseen) * 20,
        unseen @ POINTS * 4,
        may_hold[:, :, -1],
        np.minimum(tells[:, :, told.KEPT_A_FIT :], 3),
    )

    of = np.repeat(every, [len(turn.moves) for turn in turns])
    face, named = np.array([_MOVES[move] for turn in turns for move in turn.moves]).T
    rank, heir, is_card = _RANKS[face], _HEIRS[face], face < len(FACES)
    # A +4 is answered by what its player may have held of the colour that it covered.
    answers_four = face >= _MOVES[ACCEPT][0]
    colour = np.where(is_card, named, np.where(answers_four, covered[of], in_force[of]))
    followers = held[of, colour] - (face < _COLOURED)
    copies = hand[of, face % len(FACES)] * is_card
    moves = side_by_side(
        _KINDS[face],
        colours[of, colour],
        _SIZES[sizes[of, heir], :4],
        may_hold[of, heir, colour],
        followers == 0,
        followers == 1,
        copies > 1,
        ranks_held[of, rank] - copies,
        by_rank(unseen)[of, rank] * 10,
        (rank == PLUS_FOUR) * flags[of, -1],
    )
    return Sight(table, order, moves, of, colour, rank, heir)


def _facts(turn: Turn) -> tuple[int, ...]:
    view = turn.view
    seat, on, counts = view.turn, view.direction, view.counts
    team = view.teams[seat]
    return (
        counts[seat],
        counts[(seat + on) % SEATS],
        counts[(seat + 2) % SEATS],
        counts[(seat - on) % SEATS],
        points_needed(view, team),
        points_needed(view, 1 - team),
        int(view.colour),
        int(turn.covered),
        _PLACE[view.top],
        view.pile_size,
        view.debt > 0,
        min(3, view.debt // 4),
        view.four_by is not None,
        view.drawn is not None,
        view.four_would_be_bluff,
    )


def _colours(hand: Array, unseen: Array, tells: Array, may_hold: Array, in_force: Array) -> Array:
    """For each colour: the player's own cards, the unseen ones, and what the others gave away."""
    mine = by_colour(hand)
    bridges = (mine * (mine.sum(1, keepdims=True) > mine)).sum(2, keepdims=True)
    signs = np.minimum(tells[:, 1:, : told.ROOM], 3).reshape(len(hand), -1, len(COLOURS))
    return np.concatenate(
        [
            mine @ OF_A_COLOUR,
            mine.any(2, keepdims=True),
            bridges / 2,
            by_colour(unseen) @ OF_A_COLOUR * 12 - 1,
            in_force[:, :, None],
            may_hold[:, :, :-1].transpose(0, 2, 1),
            signs.transpose(0, 2, 1),
        ],
        2,
        dtype=np.float32,
    )
