"""Whole tournaments of every size, with random results, forfeits and pairs that drop out."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from core.tournament.pairing import next_round
from core.tournament.pairs import Pair
from core.tournament.rounds import Outcome, rounds_for
from core.tournament.signup import MAX_PEOPLE, MIN_PEOPLE, SignUp, draw
from core.tournament.standings import standings

MOST_ROUNDS = 7
for_every_size = pytest.mark.parametrize("size", range(MIN_PEOPLE // 2, MAX_PEOPLE // 2 + 1))


def random_outcome(rng):
    winner, points = rng.choice([0, 1]), [rng.randrange(100)] * 2
    points[winner] += rng.randrange(1, 100)
    return Outcome(winner, tuple(points)) if rng.random() < 0.9 else Outcome(None, is_forfeit=True)


@cache
def evenings(size):
    """For each round of a few tournaments: the pairs, the rounds before it, and itself."""
    seen = []
    for seed, drop_outs in enumerate([0, 0, 0.4, 0.4]):
        rng, rounds = Random(f"{size}:{seed}"), []
        pairs = [Pair((2 * n + 1, 2 * n + 2)) for n in range(size)]
        for _ in range(rounds_for(size, MOST_ROUNDS)):
            if rng.random() < drop_outs:
                out = rng.randrange(size)
                pairs[out] = replace(pairs[out], is_removed=True)
            if (latest := next_round(pairs, rounds)) is None:
                assert drop_outs
                break
            for place in range(len(latest.meetings)):
                latest = latest.with_outcome(place, random_outcome(rng))
            seen.append((tuple(pairs), tuple(rounds), latest))
            rounds.append(latest)
    return seen


def can_all_meet_strangers(pairs, met):
    """By trying every way."""
    if not pairs:
        return True
    first, *rest = pairs
    return any(
        can_all_meet_strangers([one for one in rest if one != other], met)
        for other in rest
        if {first, other} not in met
    )


@for_every_size
def test_every_pair_plays_once_or_has_the_bye(size):
    for pairs, _, latest in evenings(size):
        placed = [pair for meeting in latest.meetings for pair in meeting.pairs]
        placed += [] if latest.bye is None else [latest.bye]
        assert sorted(placed) == [number for number, pair in enumerate(pairs) if pair.is_in]


@for_every_size
def test_nobody_has_a_second_bye(size):
    for _, earlier, latest in evenings(size):
        assert latest.bye is None or latest.bye not in [one.bye for one in earlier]


@for_every_size
def test_there_is_a_rematch_only_where_no_other_pairing_avoids_one(size):
    for pairs, earlier, latest in evenings(size):
        met = [set(meeting.pairs) for one in earlier for meeting in one.meetings]
        if any(set(meeting.pairs) in met for meeting in latest.meetings):
            still_in = {number for number, pair in enumerate(pairs) if pair.is_in}
            byes = still_in - {one.bye for one in earlier} if len(still_in) % 2 else [None]
            assert not any(can_all_meet_strangers(still_in - {bye}, met) for bye in byes)


@for_every_size
def test_the_standings_add_up_and_are_in_order(size):
    for pairs, earlier, latest in evenings(size):
        rounds = (*earlier, latest)
        lines, meetings = standings(pairs, rounds), [m for one in rounds for m in one.meetings]
        won = sum(meeting.outcome.winner is not None for meeting in meetings)
        played = Counter(pair for meeting in meetings for pair in meeting.pairs)
        byes = Counter(one.bye for one in rounds if one.bye is not None)

        assert sorted(line.pair for line in lines) == list(range(size))
        assert all(one.wins + one.losses == played[one.pair] + byes[one.pair] for one in lines)
        assert sum(line.wins for line in lines) == won + byes.total()
        assert sum(line.difference for line in lines) == 0
        assert sum(line.points_for for line in lines) == sum(
            sum(m.outcome.points) for m in meetings
        )
        assert sum(one.opponents_wins for one in lines) == sum(
            one.wins * played[one.pair] for one in lines
        )
        keys = [
            (pairs[one.pair].is_in, one.wins, one.opponents_wins, one.difference) for one in lines
        ]
        assert keys == sorted(keys, reverse=True)


@for_every_size
def test_the_default_rounds_leave_one_pair_unbeaten_at_most(size):
    rng, rounds = Random(size), []
    pairs = [Pair((2 * n + 1, 2 * n + 2)) for n in range(size)]
    for _ in range(rounds_for(size)):
        latest = next_round(pairs, rounds)
        for place in range(len(latest.meetings)):
            latest = latest.with_outcome(place, Outcome(rng.choice([0, 1])))
        rounds.append(latest)
    assert len(rounds) >= 3
    assert sum(not line.losses for line in standings(pairs, rounds)) <= 1


def test_the_draw_keeps_chosen_partners_and_gives_an_odd_person_a_computer():
    for count in range(MIN_PEOPLE, MAX_PEOPLE + 1):
        people = tuple(range(1, count + 1))
        pairs = draw(SignUp(people).with_pair(2, 4), Random(count))
        assert sorted(one for pair in pairs for one in pair.people) == list(people)
        assert Pair((2, 4)) in pairs
        assert sum(None in pair.partners for pair in pairs) == count % 2
