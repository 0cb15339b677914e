from collections import Counter

import pytest

from core.cards import DECK, cards
from core.deal import new_game
from core.events import Dealt
from core.game import evolve
from core.refusals import Reason
from core.rules import each_for_themselves
from core.shuffle import shuffled
from tests.core.notation import (
    SEED,
    all_cards,
    card_counts,
    events,
    options,
    play,
    position,
    refusal,
)

SEEDS = [bytes([number]) * 32 for number in range(100)]


def round_won(hands=("R1", "G1", "Y3", "B9"), **details):
    return play(position(top="R7", hands=hands, **details), "0: R1")


def test_by_default_four_play_in_pairs_to_100_with_partners_opposite():
    game = new_game(SEED)
    assert game.teams == (0, 1, 0, 1)
    assert (game.scores, game.rules.target) == ((0, 0), 100)


@pytest.mark.parametrize("seats", range(2, 11))
def test_everyone_is_dealt_seven_cards(seats):
    assert card_counts(new_game(SEED, each_for_themselves(seats))) == [7] * seats


def test_the_first_starter_is_drawn_at_random():
    starters = Counter(new_game(seed).turn for seed in SEEDS)
    assert all(starters[seat] >= 15 for seat in range(4))


def test_a_round_opens_on_a_number_card():
    for game in map(new_game, SEEDS):
        assert game.top.is_number
        assert game.colour is game.top.colour


def test_cards_turned_up_before_the_opener_go_back_under_the_pile():
    seed = next(seed for seed in SEEDS if not shuffled(DECK, seed, 0)[28].is_number)
    game, rest = new_game(seed), shuffled(DECK, seed, 0)[28:]
    turned_up = rest[: rest.index(game.top)]
    assert game.pile[-len(turned_up) :] == turned_up
    assert game.discards == ()


def test_the_deal_is_pinned():
    game = new_game(SEED)
    assert game.hands[:2] == (cards("RR Y5 R0 R4 RS RR W"), cards("W4 GR B7 B8 G5 G2 B4"))
    assert (game.top.code, game.turn) == ("G3", 0)


@pytest.mark.parametrize(("last_starter", "starter"), [(0, 1), (2, 3), (3, 0)])
def test_a_round_starts_one_seat_after_the_last_starter(last_starter, starter):
    game = play(evolve(round_won(), starter=last_starter), "table: deal")
    assert (game.round, game.turn) == (2, starter)


def test_every_round_starts_in_rising_seat_order():
    game = play(round_won(direction=-1), "table: deal")
    assert (game.turn, game.direction) == (1, 1)


def test_a_new_round_keeps_the_scores_and_deals_the_whole_deck_afresh():
    game = play(round_won(scores=(5, 40)), "table: deal")
    assert game.scores == (15, 40)
    assert card_counts(game) == [7, 7, 7, 7]
    assert all_cards(game) == Counter(DECK)
    assert game.hands != new_game(SEED).hands
    assert events(round_won(), "table: deal") == [Dealt(round=2, starter=1, top=game.top)]


def test_every_deal_has_a_shuffle_of_its_own_and_makes_old_buttons_stale():
    before = round_won()
    game = play(before, "table: deal")
    assert game.hands[0] == shuffled(DECK, SEED, before.shuffles)[:7]
    assert (game.shuffles, game.step) == (before.shuffles + 1, before.step + 1)


def test_a_latecomer_is_dealt_in_with_a_seat_and_no_points():
    game = play(round_won(hands=["R1", "G5"]), "table: deal 2")
    assert (game.teams, game.scores) == ((0, 1, 2, 3), (5, 0, 0, 0))
    assert card_counts(game) == [7, 7, 7, 7]
    assert options(game, game.turn)


def test_pairs_take_no_latecomers():
    assert refusal(round_won(), "table: deal 1") is Reason.NOT_ALLOWED


def test_latecomers_stop_at_ten_seats():
    game = round_won(hands=["R1", "G5"])
    assert len(play(game, "table: deal 8").hands) == 10
    assert refusal(game, "table: deal 9") is Reason.NOT_ALLOWED


@pytest.mark.parametrize("teams", [(), (0,), tuple(range(11)), (0, 0), (1, 2), (0, -1)])
def test_a_table_needs_two_to_ten_seats_and_an_opponent(teams):
    with pytest.raises(ValueError, match="a table has"):
        new_game(SEED, teams)
