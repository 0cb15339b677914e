"""How a tournament moves on by itself: a result comes in, or an interlude runs out."""

from dataclasses import replace

from core.outcome import Outcome as MatchOutcome
from core.tournament.outcomes import between_computers, outcome_of
from core.tournament.rounds import Outcome
from core.tournament.tournament import Conclusion, Interlude, InterludeKind, T


def begin_round(tournament: T) -> T:
    assert tournament.coming_round is not None
    tournament = replace(tournament, rounds=(*tournament.rounds, tournament.coming_round))
    for table_id, place in tournament.table_ids.items():
        if not any(pair.people for pair in tournament.pairs_at(place)):
            outcome = between_computers(tournament.match_options.rules, table_id)
            tournament = _with_outcome(tournament, place, outcome)
    return ended_if_over(tournament)


def record(tournament: T, table_id: str, match: MatchOutcome) -> T:
    """A match that is reported again changes nothing."""
    place = tournament.table_ids.get(table_id)
    if place is None:
        return tournament
    return ended_if_over(_with_outcome(tournament, place, outcome_of(match)))


def run_out(tournament: T, interlude: Interlude) -> T:
    if interlude != tournament.interlude:
        return tournament
    match interlude.kind:
        case InterludeKind.SIGN_UP:
            return replace(tournament, end=Conclusion.EXPIRED)
        case InterludeKind.PAUSE:
            return replace(tournament, is_paused=False)
        case InterludeKind.BREAK:
            return begin_round(tournament)


def ended_if_over(tournament: T) -> T:
    is_over = tournament.has_started and tournament.coming_round is None
    return replace(tournament, end=Conclusion.FINISHED) if is_over else tournament


def _with_outcome(tournament: T, place: int, outcome: Outcome) -> T:
    *earlier, latest = tournament.rounds
    return replace(tournament, rounds=(*earlier, latest.with_outcome(place, outcome)))
