"""How a tournament moves on: a result comes in, an interlude runs out, or someone goes."""

from collections.abc import Iterable
from dataclasses import replace

from core.tournament.outcomes import without_people
from core.tournament.pairs import Pair
from core.tournament.rounds import Outcome
from core.tournament.tournament import (
    Conclusion,
    Departure,
    Interlude,
    InterludeKind,
    T,
    Tournament,
)


def begin_round(tournament: T) -> T:
    assert tournament.coming_round is not None
    tournament = replace(tournament, rounds=(*tournament.rounds, tournament.coming_round))
    return settle_empty(tournament, tournament.table_ids)


def settle_empty(tournament: T, undealt: Iterable[str]) -> T:
    """Of those meetings, any that has no people needs no table."""
    for table_id in undealt:
        if table_id in tournament.table_ids and not any(tournament.due_at(table_id)):
            tournament = record(tournament, table_id, _by_computers(tournament, table_id))
    return tournament


def record(tournament: T, table_id: str, outcome: Outcome) -> T:
    """A match that is reported again changes nothing."""
    place = tournament.table_ids.get(table_id)
    if place is None:
        return tournament
    if not outcome.has_result:  # A match that nobody wins would lift those below both pairs.
        outcome = _by_computers(tournament, table_id)._replace(came=outcome.came, is_replayed=True)
    *earlier, latest = tournament.rounds
    return _settled(replace(tournament, rounds=(*earlier, latest.with_outcome(place, outcome))))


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


def after_departure(tournament: T, number: int, pair: Pair) -> T:
    """The tournament with what is left of that pair. Between rounds, the pairings may change."""
    after = _settled(with_pair(tournament, number, pair))
    was, now = tournament.coming_round, after.coming_round
    if tournament.round_in_play or not (was and now):
        return after
    concerns = frozenset(
        one
        for one in range(len(after.pairs))
        if number in (one, now.rivals_of(one)) or was.rivals_of(one) != now.rivals_of(one)
    )
    departure = Departure(number, len(after.rounds), concerns)
    return replace(after, departures=(*after.departures, departure))


def _by_computers(tournament: Tournament, table_id: str) -> Outcome:
    pairs = tournament.pairs_at(tournament.table_ids[table_id])
    return without_people(pairs, tournament.match_options.rules, table_id)


def _settled(tournament: T) -> T:
    if tournament.round_in_play:
        return tournament
    # A pair that never came ranks last anyway, so computers need not play on for it.
    for line in tournament.standings:
        if line.never_came and (pair := tournament.pairs[line.pair]).is_left_to_computers:
            tournament = with_pair(tournament, line.pair, replace(pair, is_removed=True))
    return tournament if tournament.coming_round else replace(tournament, end=Conclusion.FINISHED)


def with_pair(tournament: T, number: int, pair: Pair) -> T:
    pairs = tournament.pairs
    return replace(tournament, pairs=(*pairs[:number], pair, *pairs[number + 1 :]))
