from random import Random

import pytest

from core.actions import CALL, CATCH, DRAW, parse_action
from core.computers.reflexes import calls_first, react, reaction_time
from core.view import view
from tests.core.notation import play, position

TWO_CARDS = position("R7", ["R1 R2", "G1 G2 G3", "Y1 Y2 Y3", "B1 B2 B3"])
EXPOSED = play(TWO_CARDS, "0: R1")


def presses(computers):
    rng = Random(0)
    moves = {react(EXPOSED, 0, computers, rng) for _ in range(50)}
    return {move and (move.seat, move.action) for move in moves}


def test_a_computer_usually_calls_early_and_now_and_then_forgets():
    rng, seen = Random(0), view(TWO_CARDS, 0)
    calls = sum(calls_first(seen, parse_action("R1"), rng) for _ in range(1000))
    assert 800 < calls < 900


def test_a_computer_does_not_call_before_drawing():
    rng = Random(0)
    assert not any(calls_first(view(TWO_CARDS, 0), DRAW, rng) for _ in range(50))


def test_a_computer_leaves_people_about_half_the_window():
    rng = Random(0)
    assert [reaction_time(6, rng) for _ in range(50)] == pytest.approx([3] * 50, abs=1)


def test_the_holder_or_either_rival_may_be_quickest():
    assert presses(range(4)) == {(0, CALL), (1, CATCH), (3, CATCH)}


def test_a_computer_never_catches_its_partner():
    assert presses([2]) == {None}
