import subprocess
import sys

import numpy as np
import pytest

from core.cards import Colour
from core.computers import STRATEGIES, Level
from core.computers.master import network, tells
from core.computers.master.sight import Turn, see
from core.computers.master.tells import Tells
from core.events import Challenged
from core.options import SWITCHES
from core.record import steps
from core.rules import ONE_ROUND, PAIRS, HouseRules, each_for_themselves
from core.simulation import play_matches
from core.view import view
from tests.core.computers.asking import after, choices
from tests.core.notation import position
from tests.core.review.records import recorded

MASTER, EXPERT, RANDOM = (STRATEGIES[one] for one in (Level.MASTER, Level.EXPERT, Level.RANDOM))
OTHERS = ["G1 G2 G3 G4 G5", "Y1 Y2 Y3 Y4 Y5", "G6 G7 G8 Y6 Y7"]


def row(history, seat):
    return np.frombuffer(Tells.of(history).seen_from(seat, 1), np.float32)[: tells.WIDTH]


def test_the_weights_are_plain_arrays_of_under_a_megabyte():
    assert len(network.FILE.read_bytes()) < 1_000_000
    with np.load(network.FILE, allow_pickle=False) as arrays:
        assert all(np.isfinite(arrays[name]).all() for name in arrays)


def test_the_bot_starts_without_loading_numpy():
    check = "import sys, tgbot.cli, tgbot.server.process; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_it_beats_random_play():
    assert play_matches((MASTER, MASTER), (RANDOM, RANDOM), "test", range(40)).wins > 24


def test_it_goes_out_when_it_can():
    assert choices(Level.MASTER, position("R7", ["R2", *OTHERS])) == {"R2": 1}


@pytest.mark.parametrize(
    ("teams", "rules"),
    [
        (each_for_themselves(2), HouseRules(ONE_ROUND)),
        (each_for_themselves(4), HouseRules(ONE_ROUND)),
        (each_for_themselves(10), HouseRules(ONE_ROUND)),
        *((PAIRS, HouseRules(ONE_ROUND, **{rule: True})) for rule in SWITCHES),
    ],
)
def test_at_a_table_that_it_has_not_learnt_it_plays_as_the_expert(teams, rules):
    master, expert = (recorded(0, [one] * len(teams), teams, rules) for one in (MASTER, EXPERT))
    assert master == expert


def test_at_the_usual_table_its_moves_are_its_own():
    assert recorded(0, [MASTER] * 4) != recorded(0, [EXPERT] * 4)


def test_it_challenges_a_known_bluffer_more_than_someone_known_to_be_honest():
    game = position("R7", ["B1 B2 B3 Y9", *OTHERS[:2], "W4 G6 G7"], turn=3)

    def challenges(was_bluff):
        earlier = [Challenged(2, against=3, was_bluff=was_bluff)] * 3
        return choices(Level.MASTER, game, "3: W4=G", earlier=earlier)["challenge"]

    assert challenges(was_bluff=True) > challenges(was_bluff=False)


def test_the_colours_names_mean_nothing_to_it():
    def likings(hand, top):
        game, history = after(position(top, [hand, *OTHERS]))
        sight = see([Turn.of(view(game, 0), Tells.of(history))])
        return network.player(network.shipped(), sight.table, sight.moves, sight.turn).liking

    assert likings("R2 RS B7 B1 B4", "R7") == pytest.approx(likings("B2 BS R7 R1 R4", "B7"))


def test_a_draw_tells_that_a_colour_is_lacking_and_a_penalty_makes_room_for_it_again():
    game = position("R7", ["B1 B2", "R1 G2 G3", "R2 Y2 Y3", "R+2 G7 G8"], pile="Y5")
    _, history = after(game, "0: draw")
    assert row(history, 0)[tells.ROOM + Colour.RED] == 0
    assert row(history, 0)[tells.ROOM + Colour.BLUE] > 0
    _, history = after(game, "0: draw", "1: R1", "2: R2", "3: R+2", "0: draw")
    assert row(history, 0)[tells.ROOM + Colour.RED] == 2


def test_a_four_that_ends_the_round_is_not_counted_as_accepted():
    _, history = after(position("R7", ["W4", *OTHERS]), "0: W4=B")
    assert row(history, 1)[tells.ACCEPTED] == 0
    _, history = after(position("R7", ["W4 B1 B2", *OTHERS]), "0: W4=B", "1: accept")
    assert row(history, 1)[tells.ACCEPTED] == 1


def test_in_play_it_sees_what_it_saw_in_training_one_turn_at_a_time_or_many():
    record = recorded(2)
    _, history = after(record.opening())
    running, turns = Tells.of(history), []
    for step in steps(record):
        if step.before.result is None:
            seen = view(step.before, step.before.turn)
            turns.append(Turn.of(seen, running))
            assert turns[-1] == Turn.of(seen, Tells.of(history))
        history += step.events
        running.note(step.events)
    together, apart = see(turns), [see([turn]) for turn in turns]
    assert np.allclose(together.table, np.concatenate([one.table for one in apart]), atol=1e-5)
    assert np.allclose(together.moves, np.concatenate([one.moves for one in apart]), atol=1e-5)
