"""The guided first round: a fixed deal, and the moves that the engine plays it out with.

Buttons in people's chats name a step by its place, so a new script needs a new button.
"""

from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from core.actions import Action, parse_action
from core.cards import DECK, Colour, card, cards
from core.engine import apply
from core.events import Event
from core.game import Game
from core.record import Move, parse_move
from core.rules import DEFAULT_RULES, PAIRS
from core.shuffle import SEED_BYTES

LEARNER = 0


class Point(StrEnum):
    """What a step teaches."""

    COLOUR = "colour"
    NUMBER = "number"
    DRAW = "draw"
    KEEP = "keep"
    CHAIN = "chain"
    SKIP = "skip"
    REVERSE = "reverse"
    CATCH = "catch"
    UNAIDED = "unaided"
    CHALLENGE = "challenge"
    BLUFF = "bluff"
    CALL = "call"
    OUT = "out"


class Step(NamedTuple):
    point: Point
    action: Action
    # What the other seats then do.
    replies: tuple[Move, ...]


def _step(point: Point, action: str, *replies: str) -> Step:
    return Step(point, parse_action(action), tuple(map(parse_move, replies)))


_TOP = card("R5")
_HANDS = (
    cards("R8 B3 G+2 GS YR Y6 G1"),
    cards("R2 B9 B6 Y7 W4 R1 G7"),
    cards("R7 B4 G4 G9 Y5 G3 Y1"),
    cards("R3 B7 B+2 G8 Y9 Y2 R6"),
)
_DRAWN = cards("W4 Y8  R4 B1 Y3 B2  BS G5  B1  G2 Y4 B0 R9  Y8 R2 B6 Y0")

STEPS = (
    _step(Point.COLOUR, "R8", "1: R2", "2: R7", "3: R3"),
    _step(Point.NUMBER, "B3", "1: B9", "2: B4", "3: B7"),
    _step(Point.DRAW, "draw"),
    _step(Point.KEEP, "pass", "1: B6", "2: draw", "3: B+2"),
    _step(Point.CHAIN, "G+2", "1: draw", "2: G4", "3: G8"),
    _step(Point.SKIP, "GS", "2: G9", "3: Y9"),
    _step(Point.REVERSE, "YR", "3: Y2"),
    _step(Point.CATCH, "catch", "2: Y5", "1: Y7"),
    _step(Point.UNAIDED, "Y6", "3: R6", "2: draw", "1: W4=G"),
    _step(Point.CHALLENGE, "challenge"),
    _step(Point.BLUFF, "W4=G"),
    _step(Point.CALL, "call", "3: accept", "2: G3", "1: G7"),
    _step(Point.OUT, "G1"),
)
# The place after the last step.
END = len(STEPS)


def position(place: int) -> tuple[Game, list[Event]]:
    """The game before that step, and all that came of the one before."""
    game, events = _deal(), list[Event]()
    for step in STEPS[:place]:
        events = []
        for seat, action, _ in (Move(LEARNER, step.action), *step.replies):
            game, happened = apply(game, seat, action)
            events += happened
    return game, events


def _deal() -> Game:
    unseen = Counter(DECK) - Counter(sum(_HANDS, (_TOP, *_DRAWN)))
    return Game(
        rules=DEFAULT_RULES,
        teams=PAIRS,
        seed=bytes(SEED_BYTES),
        shuffles=1,
        scores=(0, 0),
        round=1,
        starter=LEARNER,
        step=0,
        hands=_HANDS,
        pile=(*_DRAWN, *unseen.elements()),
        discards=(),
        top=_TOP,
        colour=Colour.RED,
        turn=LEARNER,
    )
