from random import Random

import pytest

from core.computers import STRATEGIES, Level
from core.deal import new_game
from core.events import Called, Caught, Exposed
from core.simulation import Tally, play_matches, play_out

RULE = STRATEGIES[Level.RULE]
RULES = RULE, RULE


def test_a_series_adds_up_the_same_however_it_is_cut():
    whole, start, rest = (
        play_matches(RULES, RULES, "1", numbers) for numbers in (range(9), range(3), range(3, 9))
    )
    assert whole == start + rest
    assert whole != play_matches(RULES, RULES, "2", range(9))


def test_each_deal_is_played_from_both_sides():
    def first_hands(number):
        seen = {}

        def pair(name):
            def strategy(view, history, rng):
                if view.step == 0:
                    seen[view.seat, view.hand] = name
                return RULE(view, history, rng)

            return strategy, strategy

        play_matches(pair("ours"), pair("theirs"), "1", range(number, number + 1))
        return seen

    one, other, next_deal = map(first_hands, range(3))
    assert one.keys() == other.keys() != next_deal.keys()
    assert {*one.values(), *other.values()} == {"ours", "theirs"}


def test_moves_are_the_decisions_made():
    asked = []

    def counted(view, history, rng):
        asked.append(view.step)
        return RULE(view, history, rng)

    assert play_matches((counted, counted), (counted, counted), "1", range(4)).moves == len(asked)


def test_a_forgotten_ultima_is_called_late_or_caught_before_the_next_move():
    rng, outcomes = Random(0), set()
    for _ in range(30):
        _, history = play_out(new_game(rng.randbytes(32)), [RULE] * 4, rng)
        outcomes |= {
            type(history[place + 1])
            for place, event in enumerate(history)
            if isinstance(event, Exposed)
        }
    assert outcomes == {Called, Caught}


@pytest.mark.parametrize(
    ("wins", "matches", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (1, 1, (0.2065, 1))],
)
def test_the_interval_is_wilsons(wins, matches, interval):
    assert Tally(matches, wins).interval == pytest.approx(interval, abs=1e-4)
