"""Pairing strangers, and who counts as having abandoned them."""

from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import match as matches
from core import seats
from core.actions import DRAW
from core.matchmaking import WITHIN_REACH, Seeker, delay_in_waits, has_abandoned, pair
from core.seats import Standing, standing
from core.snapshot import dump_match, load_match
from tests.core.matches import ANA, EVA, JOE, RUI, match_at
from tests.support.watching import MID_ROUND

NOW, WAIT = 100, 30
quickly = settings(max_examples=40, derandomize=True, database=None, deadline=None)
queues = st.lists(st.tuples(st.integers(0, 50), st.integers(60, 110)), max_size=30).map(
    lambda rows: [Seeker(n, skill, at, at + WAIT) for n, (skill, at) in enumerate(rows, 1)]
)


def tables_of(queue):
    by_id = {one.id: one for one in queue}
    return [[by_id[one] for one in table if one] for table in pair(queue, NOW)]


def waiting(*skills, since=NOW):
    return [Seeker(n, skill, since, since + WAIT) for n, skill in enumerate(skills, 1)]


@quickly
@given(queues)
def test_nobody_is_dealt_twice_or_early_and_nobody_is_stranded_or_overtaken(queue):
    tables = tables_of(queue)
    dealt = [one for table in tables for one in table]
    ready = {one for one in queue if one.ready_at <= NOW}
    assert len(dealt) == len(set(dealt))
    assert set(dealt) <= ready
    left = ready - set(dealt)
    assert len(left) < 4
    assert all(one.due_at > NOW for one in left)
    assert all(one.ready_at <= other.ready_at for one in dealt for other in left)
    longest_waits = [min(one.ready_at for one in table) for table in tables]
    assert longest_waits == sorted(longest_waits)


@quickly
@given(queues)
def test_computers_fill_one_table_at_most_and_only_for_someone_whose_wait_is_up(queue):
    assert all(len(table) == 4 for table in pair(queue, NOW))
    short = [table for table in tables_of(queue) if len(table) < 4]
    assert len(short) <= 1
    assert all(any(one.due_at <= NOW for one in table) for table in short)


@quickly
@given(queues)
def test_like_plays_with_like_and_no_other_sides_would_be_closer(queue):
    skills = [[one.skill for one in table] for table in tables_of(queue) if len(table) == 4]
    for weaker, stronger in pairwise(sorted(skills, key=sorted)):
        assert max(weaker) <= min(stronger)
    for table in skills:
        gaps = [abs(sum(table) - 2 * sum(side)) for side in combinations(table, 2)]
        assert abs(sum(table[::2]) - sum(table[1::2])) == min(gaps)


@st.composite
def mixed_queues(draw):
    """Seekers, the pairs among them, and those who must not meet."""
    queue = draw(queues)[:WITHIN_REACH]
    ids = draw(st.permutations([one.id for one in queue]))
    together = list(zip(ids[::2], ids[1::2], strict=False))[: draw(st.integers(0, 12))]
    rng, share = Random(draw(st.integers())), draw(st.sampled_from([0, 0.1, 0.5]))
    return queue, together, [two for two in combinations(ids, 2) if rng.random() < share]


def may_meet(people, together, apart):
    is_whole = all((one in people) == (other in people) for one, other in together)
    clashes = ({*two} for two in apart if {*two} <= {*people})
    return is_whole and all(two in map(set, together) for two in clashes)


def as_one(queue, together, time):
    """Each person's time, which for a pair is the later of their two."""
    times = {one.id: getattr(one, time) for one in queue}
    return times | {one: max(map(times.get, two)) for two in together for one in two}


@settings(quickly, max_examples=150)
@given(mixed_queues())
def test_no_pair_is_split_and_nobody_meets_whom_they_must_not(mixed):
    queue, together, apart = mixed
    tables = pair(queue, NOW, together=together, apart=apart)
    dealt = [one for table in tables for one in table if one]
    assert len(dealt) == len(set(dealt))
    assert all(as_one(queue, together, "ready_at")[one] <= NOW for one in dealt)
    for table in tables:
        assert may_meet(table, together, apart)
        for one, other in together:
            assert one not in table or table[table.index(one) - 2] == other


@settings(quickly, max_examples=150)
@given(mixed_queues())
def test_nobody_starves_whoever_they_come_with_or_must_not_meet(mixed):
    queue, together, apart = mixed
    ready, due = (as_one(queue, together, time) for time in ("ready_at", "due_at"))
    tables = pair(queue, NOW, together=together, apart=apart)
    left = {one for one in ready if ready[one] <= NOW}.difference(*tables)
    assert all(due[one] > NOW for one in left)
    assert not any(may_meet(four, together, apart) for four in combinations(left, 4))
    assert all(any(due[one] <= NOW for one in table if one) for table in tables if None in table)


def test_a_pair_meets_another_pair_or_two_single_players():
    four = waiting(10, 11, 40, 41)
    assert pair(four, NOW, together=[(1, 2), (3, 4)]) == [(1, 3, 2, 4)]
    assert pair(four, NOW, together=[(3, 4)]) == [(3, 1, 4, 2)]
    assert pair(four[:3], NOW, together=[(1, 2)]) == []
    assert pair(four[:3], NOW + WAIT, together=[(1, 2)]) == [(1, 3, 2, None)]
    assert pair(four[:1], NOW + WAIT, together=[(1, 2)]) == []


def test_someone_alone_among_many_pairs_plays_when_their_wait_is_up():
    queue, together = waiting(*[25] * 201), [(n, n + 1) for n in range(2, 202, 2)]
    assert len(pair(queue, NOW, together=together)) == 50
    assert pair(queue, NOW + WAIT, together=together)[-1] == (1, None, None, None)


def test_of_five_the_one_who_was_reported_waits_and_then_gets_computers():
    five = waiting(10, 20, 30, 40, 50)
    assert [set(table) for table in pair(five, NOW, apart=[(1, 2)])] == [{1, 3, 4, 5}]
    assert pair(five, NOW + WAIT, apart=[(1, 2)])[1] == (2, None, None, None)


def test_three_wait_for_a_fourth_and_the_best_then_partners_the_worst():
    assert pair(waiting(10, 20, 30), NOW) == []
    assert pair(waiting(10, 20, 30, 40), NOW) == [(1, 2, 4, 3)]


@pytest.mark.parametrize("skills", [(25, 25), (10, 40)])
def test_two_people_play_each_other_so_that_it_is_rated(skills):
    [table] = pair(waiting(*skills, since=NOW - WAIT), NOW)
    assert table.index(1) % 2 != table.index(2) % 2


def test_the_first_match_abandoned_is_forgiven_and_the_delay_then_doubles_up_to_a_limit():
    assert [delay_in_waits(count) for count in range(8)] == [0, 0, 2, 4, 8, 16, 16, 16]


def tentative(*people):
    match = match_at(MID_ROUND, people)
    return replace(match, players=tuple(replace(one, is_tentative=True) for one in match.players))


def verdict(match):
    return standing(match, match.player(ANA)), has_abandoned(match, match.player(ANA))


def test_a_match_costs_nothing_before_ones_first_move():
    four = tentative(ANA, RUI, EVA, JOE)
    away = matches.step_away(matches.time_out(four), ANA)
    finished = replace(away, game=replace(away.game, winner=1))
    assert verdict(finished) == (Standing.UNCOUNTED, False)
    assert verdict(seats.leave(matches.come_back(away, ANA), ANA)) == (Standing.UNCOUNTED, False)
    assert verdict(seats.leave(tentative(ANA, None, None, None), ANA)) == (
        Standing.UNCOUNTED,
        False,
    )
    assert verdict(seats.leave(four, ANA)) == (Standing.UNCOUNTED, True)
    assert verdict(seats.leave(matches.act(four, ANA, DRAW), ANA)) == (Standing.LEFT, True)
    assert load_match(dump_match(four)).players == four.players
