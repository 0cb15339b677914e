"""Nobody gains by staying away or by removing rivals, and nobody loses by another's going."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random

import pytest

from core.refusals import Refused
from core.tournament import advancing, entering, organising
from core.tournament.prizes import prizes, turnout
from core.tournament.rounds import Outcome
from core.tournament.standings import standings
from core.tournament.tournament import Conclusion
from tests.core.tournament.evenings import (
    ADMIN,
    after_round,
    by_chance,
    by_number,
    finished,
    moments,
    or_stopped,
    places,
    started,
    step,
)

SEEDS = range(3)
for_small_sizes = pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 9])


def won(tournament):
    return prizes(tournament.pairs, tournament.rounds)


def removed(tournament, pair):
    return organising.remove_pair(tournament, pair, by=ADMIN)


def each_person(rule, **arguments):
    def going(tournament, pair):
        for person in tournament.pairs[pair].people:
            if not tournament.end:
                tournament = rule(tournament, person, **arguments)
        return tournament

    return going


banned = each_person(entering.leave_group, by=ADMIN)
withdrawn, erased = each_person(entering.withdraw), each_person(entering.erase)
REMOVALS = removed, banned
banned_by_an_owner = each_person(entering.erase, is_banned=True)
WITHDRAWALS = withdrawn, erased, each_person(entering.leave_group)


def chances(size, since_round=0):
    """Moments of a few tournaments, each with a pair that might go then, and the usual end."""
    for seed in SEEDS:
        rng, (*states, end) = Random(seed), moments(started(size, name=str(seed)))
        for state in states:
            if len(state.rounds_over) >= since_round:
                yield state, rng.randrange(size), end


@for_small_sizes
def test_a_forfeit_never_ranks_higher_than_the_same_loss_played(size):
    for seed in SEEDS:
        end = finished(started(size, name=str(seed)))
        for number, one in enumerate(end.rounds):
            for place, meeting in enumerate(one.meetings):
                forfeit = meeting.outcome._replace(points=(0, 0), is_forfeit=True)
                rounds = list(end.rounds)
                rounds[number] = one.with_outcome(place, forfeit)
                loser, order = meeting.pairs[1 - forfeit.winner], places(end)
                ahead = order[: order.index(loser)]
                order = [line.pair for line in standings(end.pairs, rounds)]
                assert set(ahead) <= set(order[: order.index(loser)])


@for_small_sizes
def test_a_pair_that_never_came_is_last_and_has_no_medal(size):
    for absent in range(size):
        end = finished(started(size), partial(by_chance, absent=[absent]))
        assert places(end)[-1] == absent
        assert absent not in [line.pair for line in end.podium]


def test_staying_away_is_not_the_way_to_a_bye():
    after = after_round(1, started(5), partial(by_number, absent=[3]))
    assert after.coming_round.bye == 1


@for_small_sizes
def test_nobodys_going_changes_a_place(size):
    for (state, pair, _), going in product(chances(size), (*REMOVALS, *WITHDRAWALS)):
        assert going(state, pair).standings == state.standings


@for_small_sizes
def test_with_the_same_cards_a_removal_changes_no_pairing_or_place_and_adds_no_prize(size):
    for (state, pair, usual), going in product(chances(size), REMOVALS):
        end = finished(going(state, pair))
        assert end.standings == usual.standings
        assert all(coins <= won(usual)[person] for person, coins in won(end).items())
        if turnout(state.pairs, state.rounds) == 2 * size and end.champions != pair:
            assert won(end) == won(usual)


@pytest.mark.parametrize("size", [4, 5, 8])
@pytest.mark.parametrize("going", [*REMOVALS, banned_by_an_owner])
def test_emptying_a_table_after_its_deal_comes_to_the_same_as_before_it(size, going):
    before = after_round(2, started(size))
    for first, second in (meeting.pairs for meeting in before.coming_round.meetings):
        fair = finished(going(going(before, first), second))
        for dealt in (going(step(before), first), step(going(before, first))):
            end = finished(going(dealt, second), or_stopped)
            assert end.standings == fair.standings
            assert all(one.outcome.winner is not None for one in end.rounds[-1].meetings)


@for_small_sizes
def test_no_withdrawal_or_erasure_of_those_who_played_makes_the_prize_smaller(size):
    for (state, pair, usual), going in product(chances(size, since_round=2), WITHDRAWALS):
        end = finished(going(state, pair))
        if end.champions != pair:
            assert list(won(end).values()) == list(won(usual).values())


@for_small_sizes
def test_whoever_goes_while_the_last_tables_finish_takes_nothing_from_anyone(size):
    for seed, pair, going in product(SEEDS, range(size), (*REMOVALS, *WITHDRAWALS)):
        *_, state, usual = moments(started(size, name=str(seed)))
        ((table_id, place),) = state.table_ids.items()
        end = advancing.record(going(state, pair), table_id, by_chance(state, place))
        assert end.standings == usual.standings
        assert won(end) == ({} if going is erased and pair == end.champions else won(usual))


def test_an_organiser_at_0_2_who_removes_every_rival_in_the_last_round_wins_nothing():
    state = step(after_round(2, started(4), by_number))
    organiser = state.pairs[3].people[0]
    for pair in range(3):
        state = organising.remove_pair(state, pair, by=organiser)
    with pytest.raises(Refused, match="last-round"):
        organising.cancel(state, by=organiser)
    end = finished(state, by_number)
    assert (places(end), won(end)) == ([0, 1, 2, 3], {1: 40, 2: 40})


def test_someone_with_no_part_in_it_can_cancel_its_last_round_and_a_player_an_earlier_one():
    second = after_round(2, started(4))
    assert organising.cancel(second, by=1).end is Conclusion.CANCELLED
    assert organising.cancel(step(second), by=ADMIN).end is Conclusion.CANCELLED


@pytest.mark.parametrize("going", WITHDRAWALS)
def test_the_last_pair_left_plays_on_to_the_third_round_and_gets_its_trophy(going):
    end = finished(going(after_round(1, started(2, rounds=5), by_number), 1))
    assert (len(end.rounds), won(end)) == (3, {1: 0, 2: 0})


def test_leaders_cannot_end_it_while_they_are_ahead_by_withdrawing():
    end = finished(withdrawn(after_round(3, started(2, rounds=7), by_number), 0))
    assert (end.champions, won(end)) == (1, {3: 0, 4: 0})


def test_those_who_met_a_pair_that_withdraws_keep_their_tie_break():
    state = withdrawn(after_round(1, started(4), by_number), 1)
    (champions, *_) = finished(state, by_number).standings
    assert champions.opponents_wins > 1


def test_a_removed_pair_that_never_came_is_not_paired_again():
    state = step(after_round(1, started(4), partial(by_number, absent=[3])))
    state = after_round(2, removed(state, 3), lambda *_: Outcome(0, played=(0,)))
    assert not state.pairs[3].is_in
    assert state.coming_round.bye is not None


@for_small_sizes
def test_whatever_anyone_does_it_ends_and_each_change_of_rivals_is_noted(size):
    def paused(tournament, _):
        return organising.pause(tournament, is_on=not tournament.is_paused)

    def halved(tournament, pair):
        return entering.withdraw(tournament, tournament.pairs[pair].people[0])

    def joined_late(tournament, _):
        return entering.join(tournament, 100 + len(tournament.latecomers))

    for seed in range(25):
        rng, state = Random(seed), started(size, rounds=seed % 8, name=str(seed))
        while not state.end:
            before = state
            if rng.random() < 0.75:
                result = partial(by_chance, absent=[rng.randrange(4 * size)])
                state = step(state, partial(or_stopped, result=result))
                continue
            with suppress(Refused):
                state = rng.choice((*REMOVALS, *WITHDRAWALS, paused, halved, joined_late))(
                    state, rng.randrange(size)
                )
            assert state.standings == before.standings
            for pair in () if state.end else range(size):
                if state.coming_round.rivals_of(pair) != before.coming_round.rivals_of(pair):
                    assert state.departures_for(pair) != before.departures_for(pair)
        assert state.is_last_round or not state.playing or sum(p.is_in for p in state.pairs) == 1
        assert all(one.outcome.has_result for past in state.rounds for one in past.meetings)
        assert not won(replace(state, rounds=state.rounds[:2]))
