import pytest

from core.computers import STRATEGIES, Level
from core.simulation import Tally, play_matches
from tests.core.computers.asking import choices
from tests.core.notation import position

OTHERS = ["G1 G2", "Y1 Y2", "B8 B9"]
either_level = pytest.mark.parametrize("level", [Level.RANDOM, Level.RULE])


def test_random_plays_any_playable_card_and_a_wild_no_more_than_another():
    made = choices(Level.RANDOM, position("R7", ["R1 B7 W G5", *OTHERS]))
    assert set(made) == {"R1", "B7", "W=R", "W=B", "W=G", "W=Y"}
    assert made["R1"] == pytest.approx(1 / 3, abs=0.1)


def test_rule_keeps_its_wild_while_another_card_fits():
    assert set(choices(Level.RULE, position("R7", ["R1 B7 W G5", *OTHERS]))) == {"R1", "B7"}


def test_rule_names_its_commonest_colour():
    assert set(choices(Level.RULE, position("R7", ["W B1 G4 G5", *OTHERS]))) == {"W=G"}


@either_level
def test_a_yardstick_draws_when_stuck_and_plays_what_it_drew(level):
    game = position("R7", ["B1 G5", *OTHERS], pile="R3")
    assert set(choices(level, game)) == {"draw"}
    assert set(choices(level, game, "0: draw")) == {"R3"}


@either_level
def test_a_yardstick_never_bluffs(level):
    assert set(choices(level, position("R7", ["W4 R1", *OTHERS]))) == {"R1"}


@either_level
def test_a_yardstick_never_challenges(level):
    game = position("R7", ["W4 R1 R2 R3 R4 R5", *OTHERS])
    assert set(choices(level, game, "0: W4=R")) == {"accept"}


def test_the_yardsticks_play_the_same_matches_as_ever():
    rule, random = STRATEGIES[Level.RULE], STRATEGIES[Level.RANDOM]
    tally = play_matches((rule, rule), (random, random), "yardsticks", range(40))
    assert tally == Tally(matches=40, wins=20, rounds=84, moves=4760)
