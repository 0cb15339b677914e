from dataclasses import replace

from core.computers import Level
from core.outcome import Verdict
from core.progress.challenges import open_on
from core.progress.periods import day_of
from core.progress.season import HeadToHead
from core.progress.skill import FIRST_RATING
from core.rules import HouseRules
from core.seats import leave
from storage.progress import overview
from storage.progress.boards import Row
from tests.core.progress.matches import (
    ALONE,
    ANA,
    EVA,
    FOUR,
    IVO,
    NOON,
    RUI,
    dealt,
    utc,
    with_change,
    won_by,
)


async def test_someone_who_has_never_played_has_stats_and_challenges(connection):
    stats = await overview.stats(connection, 99, NOON)
    assert (stats.career.level, stats.career.win_rate, stats.career.rating) == ((1, 0, 14), 0, None)
    assert (stats.recent, stats.ratings, stats.best_partner_id) == ((), (), None)
    assert stats.month == stats.skill == Row(None, 99, None)
    goals = await overview.goals(connection, 99, NOON)
    assert [attempt.progress for attempt in goals.challenges] == [0, 0, 0, 0]
    assert (set(goals.achievements.values()), goals.earned) == ({0}, ())


async def test_stats_show_the_latest_results_and_each_rated_match(connection, credit):
    first = await credit(won_by(0))
    for _ in range(9):
        await credit(won_by(1, ALONE), group=None)
    last = await credit(leave(dealt(FOUR), ANA))
    stats = await overview.stats(connection, ANA, NOON)
    assert stats.recent == (Verdict.LOST,) * 9 + (Verdict.LEFT,)
    high = FIRST_RATING + first[ANA].rating_change
    assert stats.ratings == (high, high + last[ANA].rating_change)
    assert stats.month == Row(1, ANA, stats.career.xp)
    assert stats.skill == Row(2, ANA, stats.ratings[-1])


async def test_the_best_partner_is_the_one_won_with_most(connection, credit):
    with_rui, with_ivo = (ANA, EVA, RUI, IVO), (ANA, EVA, IVO, RUI)
    for match in (won_by(0), *[won_by(0, with_ivo)] * 2, *[won_by(1, with_rui)] * 3):
        await credit(match)
    assert (await overview.stats(connection, ANA, NOON)).best_partner_id == IVO


async def test_challenges_outlast_midnight_and_renew_at_six(connection, credit):
    async def challenges(when):
        return (await overview.goals(connection, ANA, utc(when))).challenges

    await credit(won_by(0), now=utc("2026-03-11 23:59"))
    evening = await challenges("2026-03-11 23:59")
    assert any(attempt.progress for attempt in evening[:3])
    assert [attempt.renews_at for attempt in evening] == [
        *[utc("2026-03-12 06:00")] * 3,
        utc("2026-03-16 06:00"),
    ]
    assert await challenges("2026-03-12 05:59:59") == evening

    morning = await challenges("2026-03-12 06:00")
    assert tuple(one.challenge for one in morning) == open_on(day_of(utc("2026-03-12 06:00")))
    assert [attempt.progress for attempt in morning[:3]] == [0, 0, 0]
    assert morning[-1] == evening[-1]


async def test_a_daily_challenge_adds_up_across_midnight_but_not_across_six(connection, credit):
    assert open_on(day_of(NOON))[0].id == "finish-matches"
    await credit(won_by(0), now=utc("2026-03-11 05:59:59"))
    first = await credit(won_by(0), now=utc("2026-03-11 23:59:59"))
    second = await credit(won_by(0), now=utc("2026-03-12 00:00:01"))
    assert "finish-matches" not in first[ANA].challenges
    assert "finish-matches" in second[ANA].challenges


async def test_the_weekly_challenge_adds_up_until_monday_at_six(connection, credit):
    async def weekly(when):
        return (await overview.goals(connection, ANA, utc(when))).challenges[-1]

    await credit(won_by(0), now=utc("2026-03-09 06:00"))
    await credit(won_by(0), now=utc("2026-03-16 05:59:59"))
    ending = await weekly("2026-03-16 05:59:59")
    assert (ending.challenge.id, ending.progress) == ("week-win-matches", 2)
    assert (await weekly("2026-03-16 06:00")).progress == 0


async def test_achievements_show_what_is_earned_and_how_near_the_rest_are(connection, credit):
    gains = await credit(won_by(0))
    goals = await overview.goals(connection, ANA, NOON)
    near = {achievement.id: done for achievement, done in goals.achievements.items()}
    assert goals.earned == gains[ANA].achievements
    assert (near["first-win"], near["hundred-matches"], near["bluffer"]) == (1, 1, 0)


async def test_the_record_against_a_level_counts_leaving_and_no_match_with_a_person_as_rival(
    connection, credit
):
    def against_master(match):
        return replace(match, level=Level.MASTER)

    with_a_friend = (ANA, None, EVA, None)
    for match in (won_by(1, with_a_friend), with_change(won_by(0, with_a_friend), leave, ANA)):
        assert "beat-master" not in (await credit(against_master(match)))[ANA].achievements
    assert "beat-master" not in (await credit(against_master(won_by(0))))[ANA].achievements
    assert "beat-master" not in (await credit(won_by(0, ALONE)))[ANA].achievements
    assert "beat-master" in (await credit(against_master(won_by(0, ALONE))))[ANA].achievements
    house_rules = won_by(0, ALONE, HouseRules(stack_fours=True))
    await credit(against_master(house_rules))
    levels = (await overview.stats(connection, ANA, NOON)).levels
    assert levels.pop(Level.EXPERT) == HeadToHead(1, 1, 0)
    assert levels == {Level.RULE: HeadToHead(1, 1, 0), Level.MASTER: HeadToHead(3, 1, 2)}
