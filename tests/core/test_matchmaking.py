"""Pairing strangers, and who counts as having abandoned them."""

from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import match as matches
from core import seats
from core.actions import DRAW
from core.matchmaking import Seeker, delay_in_waits, has_abandoned, pair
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
