"""What a closed match must come to, in the cases that the rules state outright."""

from core.actions import is_turn_move
from core.kinds import Kind
from core.outcome import Verdict
from core.players import Presence
from tests.random_lives.steps import name_of
from tests.random_lives.world import NAMES
from tgbot.tables.view import Ending

LOSSES = Verdict.LEFT, Verdict.FORFEITED


def check(table):
    outcome, match = table.outcome, table.recorded_match
    assert outcome.winner not in outcome.forfeited, f"{name_of(table)} was won by its absentees"
    if table.kind is Kind.TOURNAMENT and table.ending is not Ending.ENDED:
        for team in {outcome.teams[player.seat] for player in match.players}:
            pair = [player for player in match.players if outcome.teams[player.seat] == team]
            if all(one.presence in (Presence.AWAY, Presence.LEFT) for one in pair):
                has_played = any(_moves(match, one, auto=False) for one in pair)
                assert has_played or team in (*outcome.forfeited, *table.fixture.excused), (
                    "a pair that never came has a result"
                )
    else:
        assert not outcome.forfeited, f"there is a forfeit at {name_of(table)}"
    if not outcome.forfeited:
        assert (outcome.winner, outcome.scores) == (match.public.winner, match.public.scores)
    for player in match.players:
        verdict = outcome.verdicts[player.seat]
        is_fair = verdict in _fair_verdicts(table, player)
        assert is_fair, f"{name_of(table)} is recorded as '{verdict}' for {NAMES[player.id]}"


def _fair_verdicts(table, player):
    match, outcome = table.match, table.outcome
    own, for_them = _moves(match, player, auto=False), _moves(match, player, auto=True)
    if outcome.winner is None:
        for_playing = Verdict.NOTHING
    else:
        for_playing = Verdict.WON if outcome.teams[player.seat] == outcome.winner else Verdict.LOST
    if player.presence is Presence.LEFT:
        return LOSSES if own else (*LOSSES, Verdict.NOTHING)
    if player.presence is Presence.PRESENT and own and not for_them:
        return (for_playing,)
    if player.presence in (Presence.REMOVED, Presence.EXCUSED):
        return Verdict.NOTHING, *({for_playing} & {Verdict.WON})
    return for_playing, Verdict.NOTHING, *LOSSES


def _moves(match, player, *, auto):
    """How many of the seat's moves were made for them, or by them, since they sat down."""
    moves = match.moves if auto else match.moves[player.arrived :]
    return sum(m.seat == player.seat and m.auto == auto and is_turn_move(m.action) for m in moves)
