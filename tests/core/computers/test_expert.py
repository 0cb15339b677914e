from dataclasses import replace
from functools import partial
from itertools import islice
from random import Random

import pytest

from core.actions import is_turn_move
from core.computers import DEFAULT_LEVEL, STRATEGIES, Level
from core.computers.expert import Expert
from core.computers.weights import WEIGHTS
from core.deal import dealt, new_game
from core.engine import apply
from core.events import Challenged, Drew, Why
from core.rules import MAX_SEATS, MIN_SEATS, PAIRS, HouseRules, each_for_themselves
from core.simulation import play_matches, play_out
from core.view import view
from tests.core.computers.asking import choices
from tests.core.notation import position

EXPERT, RULE = STRATEGIES[Level.EXPERT], STRATEGIES[Level.RULE]
expert = partial(choices, Level.EXPERT)

# Hands of which only the size matters.
ONE, SIX, SIX_MORE, SIX_AGAIN = "Y0", "Y1 Y2 Y3 Y4 Y5 Y6", "G1 G2 G3 G4 G5 G6", "B1 B2 B3 B4 B5 B6"


def test_expert_is_the_default_level():
    assert DEFAULT_LEVEL is Level.EXPERT


def test_it_plays_its_last_card():
    assert set(expert(position("R7", ["W", SIX, SIX_MORE, SIX_AGAIN]))) == {"W=R"}


def test_it_keeps_a_wild_for_the_end():
    assert set(expert(position("R7", ["W R1", SIX, SIX_MORE, SIX_AGAIN]))) == {"R1"}


def test_it_keeps_a_colour_to_follow_with():
    assert set(expert(position("R7", ["R1 B7 B8 B9", SIX, SIX_MORE, SIX_AGAIN]))) == {"B7"}


def test_it_attacks_the_rival_who_is_nearly_out_and_otherwise_saves_the_card():
    assert set(expert(position("R7", ["R+2 R8 R9", ONE, SIX, SIX_MORE]))) == {"R+2"}
    assert "R+2" not in expert(position("R7", ["R+2 R8 R9", SIX_AGAIN, SIX, SIX_MORE]))


def test_it_turns_the_play_away_from_a_rival_who_is_nearly_out_and_never_towards_one():
    assert set(expert(position("R7", ["RR R8 R9", ONE, SIX, SIX_MORE]))) == {"RR"}
    assert set(expert(position("R7", ["RR RS R9", SIX, SIX_MORE, ONE]))) == {"RS"}


def test_it_skips_to_a_partner_who_is_nearly_out():
    assert set(expert(position("R7", ["RS R8 R9", SIX, ONE, SIX_MORE]))) == {"RS"}


def test_it_spares_its_partner_a_plus_two_that_is_likely_to_be_passed_on():
    many = f"{SIX} {SIX_MORE} {SIX_AGAIN}"
    assert set(expert(position("R7", ["R+2 R8 R9", many, "Y8 Y9", "G7 G8 G9"]))) <= {"R8", "R9"}


@pytest.mark.parametrize("asked", ["G", "Y"])
def test_it_feeds_its_partner_the_colour_that_they_asked_for(asked):
    game = position("R7", ["W G9 Y9", SIX_AGAIN, "W G8", "W R1 R2 R3 R4 R5"], turn=2)
    assert set(expert(game, f"2: W={asked}", "2: call", "3: W=R")) == {f"W={asked}"}


def test_it_keeps_to_the_colour_that_a_rival_drew_on():
    hands = ["R1 B5 R2 B6", "G1", "R4 " + SIX, "R5 " + SIX_MORE]
    mirrored = ["R5 B1 R6 B2", "G1", "B4 " + SIX, "B5 " + SIX_MORE]
    on_red = expert(position("R7", hands, turn=1, pile="Y9"), "1: draw", "2: R4", "3: R5")
    on_blue = expert(position("B7", mirrored, turn=1, pile="Y9"), "1: draw", "2: B4", "3: B5")
    assert set(on_red) <= {"R1", "R2"}
    assert set(on_blue) <= {"B1", "B2"}


def test_it_sheds_a_wild_before_losing_a_round_unless_that_round_loses_the_match_anyway():
    hands = ["W R1 R2 R3 G8", SIX, SIX_MORE, ONE]
    assert all(move.startswith("W") for move in expert(position("R7", hands)))
    assert all(move.startswith("R") for move in expert(position("R7", hands, scores=(0, 95))))


def bluffs(earlier):
    game = position("R7", ["W4 R1 B8 B9 G8 G9", SIX, SIX_AGAIN, ONE])
    return sum(share for move, share in expert(game, earlier=earlier).items() if "W4" in move)


def test_it_bluffs_those_who_accept_and_not_those_who_challenge():
    accepted, challenged = [Drew(1, 4, Why.PLUS_FOUR)] * 4, [Challenged(1, 0, False)] * 4
    assert bluffs(challenged) < 0.05 < 0.5 < bluffs(accepted)


def challenges(earlier):
    game = position("R7", ["W4 B1 B2 B3 B4", SIX, SIX_MORE, "Y7 Y8 Y9"])
    return expert(game, "0: W4=B", earlier=earlier)["challenge"]


def test_it_challenges_a_known_bluffer_and_trusts_a_player_found_honest():
    caught, honest = [Challenged(1, 0, True)] * 3, [Challenged(1, 0, False)] * 6
    assert challenges(honest) < 0.25 < 0.75 < challenges(caught)


def test_on_close_odds_its_bluffs_and_challenges_cannot_be_foreseen():
    assert 0.1 < bluffs([Challenged(1, 0, False), Drew(1, 4, Why.PLUS_FOUR)]) < 0.9
    assert 0.1 < challenges([]) < 0.9


def test_it_swaps_with_the_shortest_rival_hand():
    game = position("R1", ["R7 B8 B9 G8 G9", SIX, "Y8", "Y7 Y9"], seven_zero=True)
    assert set(expert(game)) == {"R7>3"}


def test_it_does_not_trade_a_short_hand_for_a_long_one():
    game = position(
        "R1", ["R7 R0 R2", SIX, SIX_MORE, SIX_AGAIN], teams=(0, 1, 2, 3), seven_zero=True
    )
    assert set(expert(game)) == {"R2"}


def test_it_passes_a_debt_on():
    game = position("R7", ["R+2 R1", "B+2 B8 B9", SIX, SIX_MORE])
    assert set(expert(game, "0: R+2")) == {"B+2"}


def test_it_stacks_a_four_on_a_heavy_debt():
    game = position("R7", ["R+2 R1", "B+2 B8", "W4 B9 G9", SIX], stack_fours=True)
    assert all(move.startswith("W4") for move in expert(game, "0: R+2", "1: B+2"))


def test_it_never_holds_back_when_there_is_little_left_to_draw():
    shy = Expert(WEIGHTS | {"holds_back": 1000})
    game = position("R7", ["R1 R2", SIX, SIX_MORE, SIX_AGAIN], discards="R8 R9")
    assert shy(view(game, 0), [dealt(game)], Random(0)).card.code in ("R1", "R2")


def with_hidden_cards_swapped(game, rng):
    others = [seat for seat in range(len(game.hands)) if seat != game.turn]
    hidden = [*game.pile, *(card for seat in others for card in game.hands[seat])]
    rest = iter(rng.sample(hidden, len(hidden)))
    hands = tuple(
        tuple(islice(rest, len(hand))) if seat in others else hand
        for seat, hand in enumerate(game.hands)
    )
    four = game.four and replace(game.four, is_bluff=not game.four.is_bluff)
    return replace(game, hands=hands, pile=tuple(rest), four=four, seed=rng.randbytes(32))


@pytest.mark.parametrize("seed", range(10))
def test_swapping_the_hidden_cards_changes_no_choice(seed):
    rng = Random(seed)
    game = new_game(rng.randbytes(32))
    history = [dealt(game)]
    while game.result is None:
        real, swapped = (
            EXPERT(view(one, game.turn), history, Random(game.step))
            for one in (game, with_hidden_cards_swapped(game, rng))
        )
        assert real == swapped
        game, events = apply(game, game.turn, real)
        history += events


def any_rules(rng):
    switches = ("stack_fours", "draw_until_fit", "no_bluffing", "partner_scores", "seven_zero")
    return HouseRules(rng.choice([0, 100, 200]), **{name: rng.random() < 0.5 for name in switches})


def checked(seen, history, rng):
    action = EXPERT(seen, history, rng)
    assert action in seen.actions
    assert is_turn_move(action)
    return action


@pytest.mark.parametrize(
    "teams", [PAIRS, *map(each_for_themselves, range(MIN_SEATS, MAX_SEATS + 1))], ids=str
)
def test_experts_finish_matches_at_any_table_under_any_rules(teams):
    rng = Random(str(teams))
    for _ in range(2):
        game = new_game(rng.randbytes(32), teams, any_rules(rng))
        end, _ = play_out(game, [checked] * len(teams), rng)
        assert end.winner in teams


@pytest.mark.parametrize(
    "kept", [slice(0), slice(1), slice(None, None, 3), slice(-5, None)], ids=str
)
def test_it_plays_on_when_the_history_has_gaps(kept):
    def forgetful(seen, history, rng):
        return checked(seen, history[kept], rng)

    end, _ = play_out(new_game(bytes(32), rules=HouseRules(target=500)), [forgetful] * 4, Random(0))
    assert end.winner in PAIRS


def test_every_weight_is_used():
    used = set()

    class Watched(dict):
        def __getitem__(self, name):
            used.add(name)
            return super().__getitem__(name)

    rng = Random(0)
    for _ in range(3):
        game = new_game(rng.randbytes(32), PAIRS, HouseRules(target=200, seven_zero=True))
        play_out(game, [Expert(Watched(WEIGHTS))] * 4, rng)
    assert used == set(WEIGHTS)


def test_it_beats_rule_beyond_doubt():
    tally = play_matches((EXPERT, EXPERT), (RULE, RULE), "test", range(160))
    assert tally.interval[0] > 0.55
