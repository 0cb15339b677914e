from core.progress.periods import day_of, monday_of, month_of, start_of, week_of
from tests.core.progress.matches import utc


def day(text):
    return day_of(utc(text))


def test_a_day_runs_through_midnight_and_turns_at_six():
    assert day("2026-03-11 06:00") == day("2026-03-12 00:00") == day("2026-03-12 05:59:59.9")
    assert day("2026-03-12 06:00") == day("2026-03-11 06:00") + 1


def test_a_week_turns_on_monday_at_six():
    assert week_of(day("2026-03-09 06:00")) == week_of(day("2026-03-16 05:59:59"))
    assert week_of(day("2026-03-16 06:00")) == week_of(day("2026-03-09 06:00")) + 1
    assert start_of(monday_of(day("2026-03-16 05:59"))) == utc("2026-03-09 06:00")


def test_a_month_is_the_calendars():
    assert month_of(utc("2026-12-31 23:59:59")) == 202612
    assert month_of(utc("2027-01-01 00:00")) == 202701
