import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.match import step_away
from core.outcome import decide
from core.progress.skill import FIRST_RATING, UNKNOWN, Skill, rate
from core.seats import join_late, leave, remove
from tests.core.progress.matches import (
    ALONE,
    ANA,
    EVA,
    FOUR,
    IVO,
    RUI,
    dealt,
    with_change,
    won_by,
)

DUEL = (ANA, RUI)


def changes(match, skills=None):
    skills = skills or {}
    rated = rate(match, decide(match), skills)
    return {one: new.rating - skills.get(one, UNKNOWN).rating for one, new in rated.items()}


def directions(match):
    return {one: (change > 0) - (change < 0) for one, change in changes(match).items()}


def test_a_newcomer_starts_at_the_first_rating():
    assert UNKNOWN.rating == FIRST_RATING


def test_winners_rise_and_losers_fall_by_teams():
    assert directions(won_by(0)) == {ANA: 1, EVA: 1, RUI: -1, IVO: -1}


def test_people_with_computer_partners_are_rated_against_each_other():
    assert directions(won_by(1, (ANA, RUI, None, None))) == {ANA: -1, RUI: 1}


@pytest.mark.parametrize("people", [ALONE, (ANA, None, EVA, None)])
def test_nothing_moves_against_computers_alone_even_for_a_leaver(people):
    assert not changes(won_by(0, people))
    assert not changes(leave(dealt(people), ANA))


def test_beating_the_strong_pays_more_than_beating_the_weak():
    match = won_by(0, DUEL)
    assert changes(match, {RUI: Skill(35, 3)})[ANA] > changes(match, {RUI: Skill(15, 3)})[ANA]


def test_at_a_table_of_ten_the_winner_beats_all_the_rest():
    people = tuple(range(1, 11))
    assert directions(won_by(0, people)) == dict.fromkeys(people, -1) | {ANA: 1}


def test_when_a_computer_wins_no_person_has_beaten_another():
    assert not changes(won_by(2, (ANA, RUI, None)))


@pytest.mark.parametrize("change", [leave, step_away])
def test_a_leaver_loses_though_their_side_wins_and_their_partner_gains(change):
    match = with_change(won_by(0), change, ANA, at_move=0)
    assert directions(match) == {ANA: -1, EVA: 1, RUI: -1, IVO: -1}


def test_beating_a_leavers_computer_gains_nothing():
    assert directions(with_change(won_by(0, DUEL), leave, RUI)) == {RUI: -1}


def test_a_table_closed_with_no_result_costs_its_leavers_alone():
    assert directions(leave(leave(dealt(FOUR), ANA), RUI)) == {ANA: -1, RUI: -1}


def test_having_a_rival_removed_gains_nothing_even_against_their_partner():
    assert directions(with_change(won_by(0), remove, RUI)) == {IVO: -1}


def test_putting_ones_own_partner_out_costs_the_winners_nothing():
    match = with_change(won_by(0), lambda match, person: remove(match, person, by=IVO), RUI)
    assert directions(match) == {ANA: 1, EVA: 1, IVO: -1}


def test_having_a_rival_removed_dodges_no_loss():
    assert directions(with_change(won_by(1, DUEL), remove, RUI)) == {ANA: -1, RUI: 1}


def test_a_latecomer_to_a_seat_that_a_computer_mostly_played_is_not_rated():
    finished = won_by(0, (ANA, None))
    late = len(finished.record.moves) - 4
    assert not changes(with_change(finished, join_late, RUI, at_move=late))


skill = st.builds(Skill, st.floats(-10, 60), st.floats(0.5, UNKNOWN.sigma))


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from([DUEL, FOUR, (*FOUR, 5)]), st.lists(skill, min_size=5, max_size=5))
def test_a_win_never_lowers_a_rating_and_a_loss_never_raises_one(people, skills):
    match = won_by(0, people)
    moved = changes(match, dict(zip(people, skills, strict=False)))
    for player in match.players:
        assert moved[player.id] * (1 if match.game.teams[player.seat] == 0 else -1) >= 0


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.sampled_from([DUEL, FOUR, (*FOUR, 5)]), st.lists(skill, min_size=5, max_size=5))
def test_leaving_never_costs_less_than_staying_and_losing(people, skills):
    match, skills = won_by(0, people), dict(zip(people, skills, strict=False))
    assert changes(leave(match, RUI), skills)[RUI] <= changes(match, skills)[RUI]
