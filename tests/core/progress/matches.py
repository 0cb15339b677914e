"""Whole matches with people in some seats, for progress to be worked out from."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from itertools import count
from random import Random

from core.actions import TABLE, Deal
from core.computers import STRATEGIES, Level
from core.match import make, start
from core.outcome import decide
from core.record import Move, Record
from core.rules import DEFAULT_RULES, PAIRS, each_for_themselves
from core.view import view
from storage.matches import ClosedMatch

ANA, RUI, EVA, IVO = FOUR = (1, 2, 3, 4)
ALONE = (ANA, None, None, None)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


# A Wednesday.
NOON = utc("2026-03-11 12:00")


def dealt(people, seed=0, rules=DEFAULT_RULES):
    """Four seats play in pairs, any other number each for themselves."""
    teams = PAIRS if len(people) == len(PAIRS) else each_for_themselves(len(people))
    return start(Record(seed.to_bytes(32), teams, rules), Level.RULE, people)


def played_on(match, until=lambda match: False):
    """Everyone plays as the `rule` level does, so who holds a seat never changes the cards."""
    while match.game.winner is None and not until(match):
        game = match.game
        if game.result is not None:
            match = make(match, Move(TABLE, Deal()))
            continue
        action = STRATEGIES[Level.RULE](view(game, game.turn), match.history, Random(game.step))
        match = make(match, Move(game.turn, action, auto=match.person_playing(game.turn) is None))
    return match


@cache
def won_by(team, people=FOUR, rules=DEFAULT_RULES):
    matches = (played_on(dealt(people, seed, rules)) for seed in count())
    return next(match for match in matches if match.game.winner == team)


def with_change(finished, change, *people, at_move=8):
    """The same match, but these people leave, are removed or join early in it."""
    seats = tuple(
        player.id if (player := finished.player_at(seat)) else None
        for seat in range(len(finished.record.teams))
    )
    match = start(replace(finished.record, moves=()), finished.level, seats)
    match = played_on(match, until=lambda match: len(match.record.moves) == at_move)
    for person in people:
        match = change(match, person)
    return played_on(match)


def closed(match, group_id=None, at=NOON, must_attend=()):
    return ClosedMatch(match, decide(match, must_attend), group_id, at)
