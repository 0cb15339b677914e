from core.progress.periods import DAY, HOUR
from core.progress.reminders import LATEST_SECONDS, Reminder, Verdict, asked_for, come_due

EVENING = 20_000 * DAY + 19 * HOUR


def verdicts(days, played_on=()):
    """Each evening's, for someone who plays late on those days."""
    reminder, played_at, given = Reminder(EVENING), 0, []
    for day in range(days):
        now = reminder.due_at
        verdict, reminder = come_due(reminder, now, played_at, is_convenient=True)
        played_at = now + HOUR if day in played_on else played_at
        given.append(verdict)
    return given


def test_the_first_comes_tomorrow_at_the_hour_it_was_asked_for():
    assert asked_for(EVENING + 1234.5) == Reminder(EVENING + DAY)


def test_the_third_that_is_ignored_is_the_last():
    assert verdicts(3) == [Verdict.SEND, Verdict.SEND, Verdict.SEND_THE_LAST]


def test_playing_starts_the_count_again():
    assert verdicts(5, played_on=[1]) == [*[Verdict.SEND] * 4, Verdict.SEND_THE_LAST]


def test_nobody_who_has_played_today_or_is_busy_is_reminded():
    skipped = Verdict.SKIP, Reminder(EVENING + DAY)
    assert come_due(Reminder(EVENING), EVENING, EVENING - HOUR, is_convenient=True) == skipped
    assert come_due(Reminder(EVENING), EVENING, 0, is_convenient=False) == skipped


def test_an_outage_makes_up_for_no_day_and_rings_in_no_night():
    soon, late = EVENING + 5 * DAY + HOUR, EVENING + 5 * DAY + LATEST_SECONDS + 1
    tomorrow = EVENING + 6 * DAY
    sent, skipped = (come_due(Reminder(EVENING), at, 0, is_convenient=True) for at in (soon, late))
    assert sent == (Verdict.SEND, Reminder(tomorrow, 1, soon))
    assert skipped == (Verdict.SKIP, Reminder(tomorrow))
