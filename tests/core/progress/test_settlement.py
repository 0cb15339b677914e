import json
from collections import Counter

import pytest

from core.events import RoundWon
from core.match import step_away
from core.outcome import Verdict, decide
from core.progress.achievements import ACHIEVEMENTS
from core.progress.career import Career
from core.progress.challenges import CHALLENGES, open_on
from core.progress.deeds import Deed
from core.progress.gain import Gain, Unrated, dump_gain, load_gain
from core.progress.periods import DAY, day_of
from core.progress.settlement import settle
from core.rules import ONE_ROUND, HouseRules
from core.seats import leave, remove
from tests.core.progress.matches import (
    ALONE,
    ANA,
    EVA,
    FOUR,
    IVO,
    NOON,
    RUI,
    dealt,
    with_change,
    won_by,
)

PAY = {one.id: one for one in (*CHALLENGES, *ACHIEVEMENTS)}


def settled(match):
    return settle(match, decide(match), {player.id: Career() for player in match.players}, {}, NOON)


def before_bonuses(result):
    return result.gain.xp - sum(PAY[challenge].xp for challenge in result.gain.challenges)


def rounds_won(match, team):
    rounds = (event for event in match.history if isinstance(event, RoundWon))
    return sum(match.game.teams[won.seat] == team for won in rounds)


def lived(*matches_at):
    """Ana's career after these matches, and what each gave her."""
    career, gains = Career(), []
    for match, now in matches_at:
        result = settle(match, decide(match), {ANA: career}, {}, now)[ANA]
        career = career.after(result)
        gains.append(result.gain)
    return career, gains


@pytest.mark.parametrize("people", [FOUR, (ANA, RUI), (ANA, RUI, None)])
def test_a_default_match_pays_fourteen_twenty_three_and_three_a_round(people):
    match = won_by(0, people)
    results = settled(match)
    assert before_bonuses(results[ANA]) == 14 + 23 + 3 * rounds_won(match, 0)
    assert before_bonuses(results[RUI]) == 14 + 3 * rounds_won(match, 1)
    assert (results[ANA].verdict, results[RUI].verdict) == (Verdict.WON, Verdict.LOST)


@pytest.mark.parametrize(
    "match",
    [
        lambda: won_by(0, ALONE),
        lambda: won_by(0, (ANA, None, EVA, None)),
        lambda: with_change(won_by(0), leave, RUI, IVO),
        lambda: with_change(won_by(0), remove, RUI, IVO),
    ],
    ids=["alone", "with a partner", "rivals left", "rivals removed"],
)
def test_a_match_against_nothing_but_computers_pays_half(match):
    result = settled(match())[ANA]
    assert before_bonuses(result) == (14 + 23 + 3 * rounds_won(match(), 0)) // 2
    assert not result.deeds[Deed.PEOPLE_BEATEN]


def test_a_leaver_gets_only_a_loss_and_their_partner_gets_everything():
    results = settled(with_change(won_by(0), leave, ANA))
    left = results[ANA]
    assert (left.verdict, left.gain.xp, left.gain.coins, left.deeds) == (Verdict.LEFT, 0, 0, {})
    assert results[EVA].gain == settled(won_by(0))[EVA].gain
    assert results[EVA].partner_id is None


def test_a_table_closed_with_no_result_counts_for_its_leavers_alone():
    assert settled(dealt(FOUR)) == {}
    assert list(settled(leave(dealt(FOUR), RUI))) == [RUI]


def test_someone_removed_while_playing_keeps_a_win_and_is_spared_a_loss():
    assert settled(with_change(won_by(0), remove, ANA))[ANA].verdict is Verdict.WON
    assert ANA not in settled(with_change(won_by(1), remove, ANA))


def test_a_one_round_match_pays_but_is_not_rated_and_says_so_to_those_who_would_wonder():
    rules = HouseRules(target=ONE_ROUND)
    for result in settled(won_by(0, (ANA, RUI), rules)).values():
        assert (result.skill, result.gain.rating_change) == (None, None)
        assert (result.gain.unrated, result.gain.xp > 0) == (Unrated.SHORT, True)
    assert settled(won_by(0, ALONE, rules))[ANA].gain.unrated is None


def test_a_forfeit_pays_its_winners_as_a_win_and_costs_the_absent_more_than_a_loss():
    match = with_change(won_by(0, (ANA, RUI, None, None)), step_away, ANA, at_move=0)
    results = settle(match, decide(match, (0, 1)), dict.fromkeys(FOUR, Career()), {}, NOON)
    assert (results[RUI].deeds[Deed.MATCH_WON], results[RUI].deeds[Deed.COMEBACK]) == (1, 0)
    assert before_bonuses(results[RUI]) == (14 + 23 + 3 * rounds_won(match, 1)) // 2
    played = settled(won_by(1, (ANA, RUI, None, None)))[ANA]
    assert (results[ANA].verdict, results[ANA].gain.xp) == (Verdict.FORFEITED, 0)
    assert results[ANA].gain.rating_change < played.gain.rating_change


def test_losing_or_leaving_ends_a_streak():
    win, loss, left = won_by(0), won_by(1), leave(dealt(FOUR), ANA)
    career, _ = lived(*((match, NOON) for match in (win, win, loss, win, left, win)))
    assert (career.matches, career.wins, career.streak, career.best_streak) == (6, 4, 1, 2)


def test_challenges_and_achievements_pay_by_themselves_and_once():
    career, gains = lived(*[(won_by(0), NOON)] * 8)
    paid = Counter(one for gain in gains for one in gain.challenges + gain.achievements)
    assert set(paid.values()) == {1}
    assert {"first-match", "first-win", "win-streak", open_on(day_of(NOON))[0].id} <= set(paid)
    assert career.coins == sum(PAY[one].coins for one in paid)
    assert (gains[0].level_before, gains[-1].level_after) == (1, career.level.number)


def test_a_clock_that_steps_back_over_the_renewal_pays_no_challenge_again():
    match = won_by(0)
    _, gains = lived(*[(match, NOON)] * 8, (match, NOON - DAY), (match, NOON), (match, NOON))
    assert any(gain.challenges for gain in gains[:8])
    assert not any(gain.challenges for gain in gains[8:])


def test_days_run_on_until_one_passes_with_no_finished_match():
    week = [(won_by(1), NOON + day * DAY) for day in (0, 0, 1, 2, 3, 4, 5, 6)]
    career, gains = lived(*week)
    assert "days-running" in gains[-1].achievements
    assert career.deeds[Deed.DAY_PLAYED] == 7
    assert [career.at(NOON + day * DAY).days_running for day in (7, 8)] == [7, 0]
    only_left = (leave(dealt(FOUR), ANA), NOON + 7 * DAY)
    assert lived(*week, only_left, (won_by(1), NOON + 8 * DAY))[0].days_running == 1


@pytest.mark.parametrize(
    "gain",
    [Gain(1, 1), Gain(1, 3, 56, 40, -9, ("a",), ("b",))],
)
def test_a_gain_survives_json(gain):
    assert load_gain(json.loads(json.dumps(dump_gain(gain)))) == gain
