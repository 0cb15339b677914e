"""When someone who has asked for a daily reminder gets one, and when it gives up."""

from enum import Enum, auto
from typing import NamedTuple

from core.progress.periods import DAY, HOUR, day_of

MOST_IGNORED = 3
# A reminder that an outage has delayed for longer is skipped: it might ring in the night.
LATEST_SECONDS = 3 * HOUR


class Reminder(NamedTuple):
    due_at: int
    # How many have been sent since they last played, and when the latest was.
    ignored: int = 0
    sent_at: float = 0


class Verdict(Enum):
    SKIP = auto()
    SEND = auto()
    SEND_THE_LAST = auto()


def asked_for(now: float) -> Reminder:
    """Tomorrow at about this time, which needs no time zone. On the hour, many share one query."""
    return Reminder(int(now // HOUR) * HOUR + DAY)


def come_due(
    reminder: Reminder, now: float, played_at: float, *, is_convenient: bool
) -> tuple[Verdict, Reminder]:
    """What to do today, and tomorrow's reminder. `played_at` is when their last match ended."""
    days_late, seconds_late = divmod(now - reminder.due_at, DAY)
    due_at = reminder.due_at + (int(days_late) + 1) * DAY
    ignored = 0 if played_at > reminder.sent_at else reminder.ignored
    if not is_convenient or seconds_late > LATEST_SECONDS or day_of(played_at) == day_of(now):
        return Verdict.SKIP, Reminder(due_at, ignored, reminder.sent_at)
    verdict = Verdict.SEND if ignored + 1 < MOST_IGNORED else Verdict.SEND_THE_LAST
    return verdict, Reminder(due_at, ignored + 1, now)
