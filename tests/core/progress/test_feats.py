from dataclasses import replace
from itertools import accumulate

import pytest

from core.events import RoundWon
from core.progress.deeds import Deed
from core.progress.feats import feats
from core.record import steps
from tests.core.progress.matches import FOUR, dealt, played_on


@pytest.fixture(scope="module")
def matches():
    return [played_on(dealt(FOUR, seed)) for seed in range(30)]


def feats_of(match, player):
    return feats(match.game, list(steps(match.record)), player, against_people=True)


def winners_points(match):
    """Each round's points: the winning side's as they are, and the losing side's negated."""
    rounds = (event for event in match.history if isinstance(event, RoundWon))
    return [won.points if won.seat % 2 == match.game.winner else -won.points for won in rounds]


def test_a_sides_rounds_and_points_count_for_both_partners(matches):
    for match in matches[:5]:
        scored = [points for points in winners_points(match) if points > 0]
        for player in match.players[match.game.winner :: 2]:
            deeds, best_round = feats_of(match, player)
            assert (deeds[Deed.ROUND_WON], deeds[Deed.POINTS]) == (len(scored), sum(scored))
            assert deeds[Deed.BIG_ROUND] == sum(points >= 50 for points in scored)
            assert best_round == max(scored)


def test_a_shutout_takes_every_round_of_several_and_a_comeback_starts_fifty_behind(matches):
    seen = set()
    for match in matches:
        points = winners_points(match)
        deeds, _ = feats_of(match, match.players[match.game.winner])
        assert deeds[Deed.SHUTOUT] == (len(points) > 1 and min(points) > 0)
        assert deeds[Deed.COMEBACK] == (min(accumulate(points)) <= -50)
        seen.update(deeds)
    assert {Deed.SHUTOUT, Deed.COMEBACK} <= seen


def test_a_latecomer_gets_nothing_for_the_rounds_before_they_sat_down(matches):
    match = next(match for match in matches if len(winners_points(match)) > 2)
    last_deal = max(at for at, move in enumerate(match.record.moves) if move.seat < 0)
    latecomer = replace(match.players[match.game.winner], arrived=last_deal)
    deeds, _ = feats_of(match, latecomer)
    assert (deeds[Deed.ROUND_WON], deeds[Deed.POINTS]) == (1, winners_points(match)[-1])
