"""Lengths of time, in words."""

from tgbot.locales import Say

MINUTE, HOUR, DAY = 60, 3600, 86_400


def duration(say: Say, seconds: float) -> str:
    if seconds < 2 * MINUTE:
        return say.plain("seconds", seconds=max(1, round(seconds)))
    minutes = int(round(seconds) // MINUTE)
    if minutes < 60:
        return say.plain("minutes", minutes=minutes)
    if minutes % 60 == 0 and seconds <= 3 * DAY:
        return say.plain("whole-hours", hours=minutes // 60)
    if seconds < DAY:
        return say.plain("hours", hours=minutes // 60, minutes=minutes % 60)
    return say.plain("days", days=int(seconds // DAY), hours=int(seconds % DAY // HOUR))
