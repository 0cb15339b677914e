from collections import Counter
from random import Random

from core import ultima
from core.actions import CALL, TABLE, Deal
from core.computers import DEFAULT_LEVEL, STRATEGIES, Level, reflexes
from core.match import make
from core.outcome import decide
from core.progress.achievements import ACHIEVEMENTS
from core.progress.career import Career
from core.progress.challenges import CHALLENGES, Challenge, Tier, attempts, open_on
from core.progress.deeds import Deed
from core.progress.periods import day_of, monday_of
from core.progress.settlement import settle
from core.record import Move
from core.view import view
from tests.core.progress.matches import ALONE, ANA, NOON, dealt

TODAY = day_of(NOON)
YEAR = range(TODAY, TODAY + 365)


def test_ids_are_unique_and_there_are_at_least_twenty_kinds():
    ids = [one.id for one in (*CHALLENGES, *ACHIEVEMENTS)]
    assert len(ids) == len(set(ids))
    assert len({challenge.deed for challenge in CHALLENGES}) >= 20


def test_each_day_has_three_daily_challenges_and_its_weeks_one():
    for day in YEAR:
        assert [challenge.is_weekly for challenge in open_on(day)] == [False, False, False, True]
        assert open_on(day)[-1] == open_on(monday_of(day))[-1]


def test_every_kind_comes_up_within_a_year():
    assert {challenge for day in YEAR for challenge in open_on(day)} == set(CHALLENGES)


def test_a_new_kind_changes_no_challenge_that_was_open_before_its_first_day():
    new = tuple(Challenge(f"new-{tier.name}", tier, Deed.RED, 1, since=YEAR[100]) for tier in Tier)
    with_new = {day: open_on(day, CHALLENGES + new) for day in YEAR}
    assert all(with_new[day] == open_on(day) for day in YEAR[:100])
    assert all(with_new[day][-1] == with_new[monday_of(day)][-1] for day in YEAR[7:])
    assert {challenge for drawn in with_new.values() for challenge in drawn} >= set(new)


def test_progress_stops_at_the_goal():
    plenty = Counter(dict.fromkeys(Deed, 9999))
    for attempt in attempts(Career(day=TODAY, today=plenty, this_week=plenty)):
        assert attempt.is_done
        assert attempt.progress == attempt.challenge.goal


def keen_move(match, rng):
    """Ana plays as the `rule` level does, and wins every race. The rest are computers."""
    game = match.game
    if game.result is not None:
        return Move(TABLE, Deal())
    if game.exposed:
        return Move(2, CALL, auto=True) if 2 in game.exposed else Move(0, ultima.press(game, 0))
    seen = view(game, game.turn)
    action = STRATEGIES[DEFAULT_LEVEL if game.turn else Level.RULE](seen, match.history, rng)
    if reflexes.calls_first(seen, action, rng):
        action = CALL
    return Move(game.turn, action, auto=game.turn != 0)


def test_one_person_against_computers_can_do_any_daily_challenge_in_ten_matches_on_average():
    done, rng, played = Counter(), Random(0), 50
    for seed in range(played):
        match = dealt(ALONE, seed)
        while match.game.winner is None:
            match = make(match, keen_move(match, rng))
        done += settle(match, decide(match), {ANA: Career()}, {}, NOON)[ANA].deeds
    daily = [challenge for challenge in CHALLENGES if not challenge.is_weekly]
    assert [one.id for one in daily if 10 * done[one.deed] < one.goal * played] == []
