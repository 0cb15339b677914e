"""Matches with people in them, set up from a position."""

from dataclasses import replace

import pytest

from core.computers import Level
from core.engine import silent_action
from core.match import make, start
from core.record import Move, Record, parse_move
from core.refusals import Refused
from core.rules import ONE_ROUND, HouseRules
from tests.core.notation import SEED

ANA, RUI, EVA, JOE, LIA = 101, 102, 103, 104, 105
DUEL = Record(SEED, (0, 1), HouseRules(ONE_ROUND))


def match_at(game, people):
    record = Record(game.seed, game.teams, game.rules)
    return replace(start(record, Level.RULE, tuple(people)), game=game)


def after(match, *moves):
    for move in moves:
        match = make(match, parse_move(move))
    return match


def with_past(match, *moves):
    """The same position, with these moves on record as having led to it."""
    return replace(match, record=replace(match.record, moves=tuple(map(parse_move, moves))))


def hoarded():
    """A whole duel in which neither player plays a card."""
    match = start(DUEL, Level.RULE, (ANA, RUI))
    while match.game.winner is None:
        match = make(match, Move(match.game.turn, silent_action(match.game)))
    return match


def reason(function, *arguments, **options):
    """Why the call is refused; the test fails if it is not."""
    with pytest.raises(Refused) as refused:
        function(*arguments, **options)
    return refused.value.reason
