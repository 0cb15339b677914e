"""However people come and go, the ledger and the season say what the outcome says."""

from random import Random

import pytest

from core.match import call_time, come_back, step_away, tentatively
from core.outcome import Verdict, decide
from core.progress.career import Career
from core.progress.season import entries
from core.progress.settlement import settle
from core.seats import leave, remove
from tests.core.progress.matches import FOUR, NOON, dealt, played_on


def troubled(rng, *, in_a_tournament):
    """A match in which people come and go, and which may be cut short at any time."""
    people = [one if one == FOUR[0] or rng.random() < 0.8 else None for one in FOUR]
    match = dealt(tuple(people), rng.randrange(100))
    match = tentatively(match) if in_a_tournament else match
    for _ in range(rng.randrange(6)):
        enough = len(match.moves) + rng.choice((0, 5, 40))
        match = played_on(match, until=lambda it, enough=enough: len(it.moves) >= enough)
        if match.seated and match.game.winner is None:
            change = rng.choice((leave, step_away, step_away, come_back, remove))
            match = change(match, rng.choice(match.seated))
    if match.game.winner is not None:
        return match
    if not match.present:
        return match if rng.random() < 0.5 else played_on(match)
    return rng.choice((played_on, call_time))(match)


@pytest.mark.parametrize("in_a_tournament", [False, True])
def test_every_record_follows_from_the_outcome(in_a_tournament):
    seen = set()
    for seed in range(120):
        match = troubled(Random(seed), in_a_tournament=in_a_tournament)
        seats, teams = {one.id: one.seat for one in match.players}, match.game.teams
        outcome = decide(match, {teams[seat] for seat in seats.values() if in_a_tournament})
        ledger = settle(match, outcome, dict.fromkeys(seats, Career()), {}, NOON)
        season = {one.person: one.figures for one in entries(outcome, seats)}
        assert outcome.winner not in outcome.forfeited, seed

        for person, seat in seats.items():
            verdict = outcome.verdicts[seat]
            seen.add(verdict)
            assert (teams[seat] in outcome.forfeited) <= verdict.is_abandoned, seed
            if verdict is Verdict.NOTHING:
                assert person not in ledger | season, seed
                continue
            has_won = verdict.is_played and teams[seat] == outcome.winner
            assert Career().after(ledger[person]).wins == has_won == (verdict is Verdict.WON), seed
            assert (ledger[person].gain.xp > 0) == verdict.is_played, seed
            if line := season.get(person):
                assert (line.won, line.abandoned) == (has_won, verdict.is_abandoned), seed

        quitters = [one for one in ledger.values() if one.verdict.is_abandoned and one.skill]
        stayers = [one for one in ledger.values() if one.verdict.is_played]
        assert all(one.skill.rating > it.skill.rating for one in stayers for it in quitters), seed
    assert seen == set(Verdict) - (set() if in_a_tournament else {Verdict.FORFEITED})
