"""Whole tournaments of every size, with random results, forfeits and pairs that drop out."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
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
    played = Outcome(winner, tuple(points), played=(0, 1, 2, 3))
    return played if rng.random() < 0.9 else Outcome(None, is_forfeit=True)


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
            if not any(pair.is_in for pair in pairs):
                break
            latest = next_round(pairs, rounds)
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
        still_in = [number for number, pair in enumerate(pairs) if pair.is_in]
        assert sorted(one for one in placed if one in still_in) == still_in
        # A pair that is out may make up the numbers, in place of a bye.
        assert len(placed) == len(still_in) + (len(still_in) % 2 and latest.bye is None)


@for_every_size
def test_nobody_has_a_second_bye(size):
    for _, earlier, latest in evenings(size):
        assert latest.bye is None or latest.bye not in [one.bye for one in earlier]


@for_every_size
def test_there_is_a_rematch_only_where_no_other_pairing_avoids_one(size):
    for pairs, earlier, latest in evenings(size):
        met = [set(meeting.pairs) for one in earlier for meeting in one.meetings]
        still_in = {number for number, pair in enumerate(pairs) if pair.is_in}
        if len(still_in) > 1 and any(set(meeting.pairs) in met for meeting in latest.meetings):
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
        if all(pair.is_in for pair in pairs):
            assert sum(one.opponents_wins for one in lines) == sum(
                one.wins * played[one.pair] for one in lines
            )
        keys = [
            (not one.never_came, one.wins, -one.absences, one.opponents_wins, one.difference)
            for one in lines
        ]
        assert keys == sorted(keys, reverse=True)


def endings(size, winners):
    """The default rounds, with each list of winning sides that `winners` gives for a round."""
    pairs, evenings = [Pair((2 * n + 1, 2 * n + 2)) for n in range(size)], [()]
    for _ in range(rounds_for(size)):
        drawn = [(rounds, next_round(pairs, rounds)) for rounds in evenings]
        evenings = [
            (*rounds, won_by(sides, latest)) for rounds, latest in drawn for sides in winners()
        ]
    return [(rounds, standings(pairs, rounds)) for rounds in evenings]


def won_by(sides, latest):
    for place, side in enumerate(sides):
        points = (0, 10 + place) if side else (10 + place, 0)
        latest = latest.with_outcome(place, Outcome(side, points, played=(0, 1, 2, 3)))
    return latest


@pytest.mark.parametrize("size", range(3, 9))
def test_whoever_wins_each_match_one_pair_at_most_ends_unbeaten_and_none_meet_twice(size):
    for rounds, lines in endings(size, lambda: product((0, 1), repeat=size // 2)):
        meetings = [frozenset(meeting.pairs) for one in rounds for meeting in one.meetings]
        assert len(set(meetings)) == len(meetings)
        assert sum(not line.losses for line in lines) <= 1


@for_every_size
def test_the_default_rounds_leave_one_pair_unbeaten_at_most(size):
    rng = Random(size)
    for rounds, lines in endings(size, lambda: [rng.choices((0, 1), k=size // 2) for _ in "ab"]):
        assert len(rounds) >= 3
        assert sum(not line.losses for line in lines) <= 1


def test_the_draw_keeps_chosen_partners_and_gives_an_odd_person_a_computer():
    for count in range(MIN_PEOPLE, MAX_PEOPLE + 1):
        people = tuple(range(1, count + 1))
        pairs = draw(SignUp(people).with_pair(2, 4), Random(count))
        assert sorted(one for pair in pairs for one in pair.people) == list(people)
        assert Pair((2, 4)) in pairs
        assert sum(None in pair.partners for pair in pairs) == count % 2
