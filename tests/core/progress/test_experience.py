import pytest

from core.progress.experience import TITLES, level_at, match_xp, title_of
from core.rules import DEFAULT_RULES, ONE_ROUND, HouseRules


@pytest.mark.parametrize(
    ("won", "rounds_won", "full", "half"),
    [(False, 0, 14, 7), (False, 1, 17, 8), (True, 1, 40, 20), (True, 2, 43, 21)],
)
def test_finishing_winning_and_rounds_pay_and_computers_halve_it(won, rounds_won, full, half):
    assert match_xp(DEFAULT_RULES, won=won, rounds_won=rounds_won, against_people=True) == full
    assert match_xp(DEFAULT_RULES, won=won, rounds_won=rounds_won, against_people=False) == half


def test_a_one_round_match_pays_half_for_finishing_and_winning():
    rules = HouseRules(target=ONE_ROUND)
    assert match_xp(rules, won=False, rounds_won=0, against_people=True) == 7
    assert match_xp(rules, won=True, rounds_won=1, against_people=True) == 18 + 3


def test_two_lost_matches_against_computers_reach_the_second_level():
    xp = match_xp(DEFAULT_RULES, won=False, rounds_won=0, against_people=False)
    assert [level_at(total).number for total in (0, xp, 2 * xp)] == [1, 1, 2]


def test_every_point_fills_the_bar_and_a_full_bar_is_the_next_level():
    for xp in range(20_000):
        number, into, needed = level_at(xp)
        is_full = into + 1 == needed
        assert level_at(xp + 1)[:2] == ((number + 1, 0) if is_full else (number, into + 1))


def test_a_title_lasts_until_the_next():
    assert [title_of(level) for level in (1, 2, 4, 5, 999)] == [
        "newcomer", "apprentice", "apprentice", "regular", "legend",
    ]  # fmt: skip
    assert [title_of(first) for first in TITLES.values()] == list(TITLES)
