"""Every round can end, and nothing waits for ever."""

from core.engine import silent_action
from core.events import Drew, Played, RoundWon, Why
from core.match import make
from core.record import Move
from tests.random_lives.steps import name_of

# Enough to draw and keep every card, and then for ten seats to find none.
MOVES_TO_HOARD_A_DECK = 2 * 108 + 10


def check_table(table):
    if table.ending:
        return
    assert table.deadlines, f"{name_of(table)} has no clock, and could wait for ever"
    for vote in table.votes:
        assert len(vote.cast) < vote.needed, f"a vote stands at {len(vote.cast)} of {vote.needed}"
    if not table.is_lobby:
        seats = len(table.match.public.teams)
        assert _turns_in_vain(table.match.history) < seats, f"{name_of(table)} is stuck"


def check_it_can_end(table):
    """Even if nobody plays another card."""
    match = table.match
    for _ in range(MOVES_TO_HOARD_A_DECK):
        if match.game.result:
            return
        match = make(match, Move(match.game.turn, silent_action(match.game)))
    raise AssertionError(f"the round at {name_of(table)} cannot end")


def _turns_in_vain(history):
    turns = 0
    for event in reversed(history):
        if isinstance(event, Played | RoundWon) or (isinstance(event, Drew) and event.count):
            break
        turns += isinstance(event, Drew) and event.why is Why.TURN
    return turns
