"""Until the last round is dealt, a latecomer may take a place that a computer holds."""

from dataclasses import replace
from functools import partial

import pytest

from core.refusals import Refused
from core.tournament import organising
from core.tournament.entering import A_FRIEND, erase, join, withdraw
from core.tournament.prizes import placed, prizes
from core.tournament.tournament import MAX_LATECOMERS
from tests.core.tournament.evenings import (
    ADMIN,
    after_round,
    by_number,
    finished,
    moments,
    started,
    step,
)

LATE, LATER = 101, 102
played_out = partial(finished, result=by_number)


def won(tournament):
    return prizes(tournament.pairs, tournament.rounds)


def due(tournament):
    return {one for table in tournament.table_ids for one in tournament.due_at(table)}


def test_they_play_from_the_next_deal():
    state = join(started(2, computers=[2]), LATE)
    assert (due(state), state.awaiting_first_deal) == ({1, None, 3, 4}, [LATE])
    state = step(after_round(1, state))
    assert (due(state), state.awaiting_first_deal) == ({1, LATE, 3, 4}, [])


def test_a_person_gets_a_partner_first_and_the_lowest_computers_give_way_next():
    state = after_round(1, started(4, computers=[2, 3, 4, 5, 6]), by_number)
    lowest = next(line.pair for line in reversed(state.standings) if line.pair in (1, 2))
    for person in (LATE, LATER, 103):
        state = join(state, person)
    assert (state.pairs[0].playing, state.pairs[lowest].playing) == ((1, LATE), (LATER, 103))


def test_the_last_deal_closes_the_door():
    before = after_round(2, started(2, computers=[2]))
    assert LATE in join(before, LATE).playing
    with pytest.raises(Refused, match="no-place-left"):
        join(step(before), LATE)


@pytest.mark.parametrize(
    "state",
    [
        started(3),
        organising.remove_pair(started(3, computers=[2]), 0, by=ADMIN),
        withdraw(withdraw(started(3), 1), 2),
    ],
    ids=["all are people", "a removed pair", "a pair that is out"],
)
def test_other_places_are_not_open(state):
    with pytest.raises(Refused, match="no-place-left"):
        join(state, LATE)


def test_nobody_comes_twice_or_comes_back_or_chooses_a_partner():
    state = organising.remove_pair(withdraw(started(3), 1), 1, by=ADMIN)
    for person, why in ((1, "out-for-good"), (3, "out-for-good"), (2, "joined-already")):
        with pytest.raises(Refused, match=why):
            join(state, person)
    with pytest.raises(Refused, match="tournament-started"):
        join(state, LATE, A_FRIEND)


def test_people_cannot_come_and_go_without_end():
    state = started(2, computers=[2])
    for person in range(LATE, LATE + MAX_LATECOMERS):
        state = withdraw(join(state, person), person)
    assert state.open_place is None


@pytest.mark.parametrize(("rounds_missed", "has_trophy"), [(1, True), (2, False)])
def test_a_trophy_takes_half_of_all_the_pairs_matches(rounds_missed, has_trophy):
    state = after_round(rounds_missed, started(4, computers=[2]), by_number)
    assert won(played_out(join(state, LATE))) == {1: 40} | ({LATE: 40} if has_trophy else {})


def test_whoever_withdrew_keeps_their_trophy_and_place_and_their_successor_inherits_no_trophy():
    end = played_out(join(withdraw(after_round(2, started(4), by_number), 2), LATE))
    assert won(end) == {1: 45, 2: 45}
    assert placed(end.pairs, end.rounds, 0) == [1, 2, LATE]


def test_a_latecomer_who_never_played_has_no_place():
    end = played_out(withdraw(join(started(2, computers=[2]), LATE), LATE))
    assert placed(end.pairs, end.rounds, 0) == [1]


@pytest.mark.parametrize("going", [withdraw, erase, partial(erase, is_banned=True)])
def test_computers_play_on_as_before_when_their_latecomer_goes(going):
    state = started(4, computers=[1, 2])
    end, usual = finished(going(join(state, LATE), LATE)), finished(state)
    assert (end.standings, won(end)) == (usual.standings, won(usual))
    assert end.pairs[0].named == (None, None)


def test_an_erased_latecomer_leaves_no_trace_and_a_place_for_the_next():
    state = erase(after_round(2, join(started(2, rounds=4, computers=[2]), LATE)), LATE)
    assert str(LATE) not in repr(replace(state, rounds=()))
    assert join(state, LATER).pairs[0].playing == (1, LATER)


@pytest.mark.parametrize("size", [3, 4, 5, 8])
def test_with_the_same_cards_their_coming_changes_no_pairing_or_place_and_costs_no_prize(size):
    *states, usual = moments(started(size, computers=[2]))
    for state in (one for one in states if not one.is_last_round):
        end = finished(join(state, LATE))
        assert end.standings == usual.standings
        assert all(won(end)[person] >= coins for person, coins in won(usual).items())
