"""The half of the trainer that needs no PyTorch."""

import numpy as np
import pytest

from core.computers.master import network, open_hands
from trainer.selfplay import SelfPlay, Stakes
from trainer.styles import STYLES


def test_the_critic_has_an_input_for_each_style():
    assert len(STYLES) == open_hands.STYLES


def test_a_level_score_is_an_even_chance_and_a_lead_is_more():
    stakes = Stakes()
    assert np.diag(stakes.chance)[1:] == pytest.approx(0.5)
    assert stakes.chance[40, 100] == pytest.approx(1 - stakes.chance[100, 40])
    assert 0.5 < stakes.chance[40, 100] < stakes.chance[1, 100] < 1


def test_each_lesson_has_a_move_of_each_turn_and_an_outcome_that_the_critic_foresaw_in_part():
    weights = network.shipped()
    lessons = SelfPlay("test", tables=16).lessons(weights, turns=60)
    assert len(lessons) == 60
    assert all(one.turn[one.made].tolist() == list(range(16)) for one in lessons)
    outcomes = np.concatenate([one.outcome for one in lessons])
    odds = [network.critic(weights, one.table, one.moves, one.turn)[0] for one in lessons]
    assert np.corrcoef(network.chance(np.concatenate(odds)), outcomes)[0, 1] > 0.5
