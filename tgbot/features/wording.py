"""Lengths of time, dates, challenges, places, pairs, items and hints, in words."""

from collections.abc import Sequence
from datetime import date

from core.computers.hints import Hint
from core.outcome import Outcome
from core.progress.achievements import Achievement
from core.progress.challenges import GOALS, Attempt, Challenge
from core.progress.periods import DAY, HOUR, MINUTE, date_of
from core.progress.shop import Item, Slot
from storage.progress.boards import Board, Row
from tgbot.locales import Say, cldr
from tgbot.tables.naming import computer_name

MEDALS = ("🥇", "🥈", "🥉")
_SLOT_MARKS = {Slot.TITLE: "🏷", Slot.THEME: "🎨"}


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


def challenge_text(say: Say, challenge_id: str) -> str:
    return say(f"challenge-{challenge_id}", goal=GOALS[challenge_id])


def challenge_groups(
    say: Say, attempts: Sequence[Attempt], now: float
) -> list[tuple[str, list[Attempt]]]:
    """Today's and this week's, each under a heading that says when they change."""
    daily = [one for one in attempts if not one.challenge.is_weekly]
    weekly = [one for one in attempts if one.challenge.is_weekly]
    return [
        (say("challenges-daily", time=duration(say, daily[0].renews_at - now)), daily),
        (say("challenges-weekly", time=duration(say, weekly[0].renews_at - now)), weekly),
    ]


def challenge_pay(say: Say, challenge: Challenge) -> str:
    return f"{say('gain-coins', coins=challenge.coins)} · {say('gain-xp', xp=challenge.xp)}"


def achievement_words(say: Say, one: Achievement) -> tuple[str, str]:
    """Its name, and what earns it."""
    return say(f"achievement-{one.id}"), say(f"achievement-{one.id}-goal", goal=one.goal)


def item_words(say: Say, item: Item) -> tuple[str, str]:
    """Its mark and its name."""
    return item.emoji or _SLOT_MARKS[item.slot], say.plain(f"item-{item.id}")


def rank_words(say: Say, board: Board, row: Row) -> tuple[str, str]:
    """The place and the score."""
    if row.rank is None or row.score is None:
        return "–", say.plain("ranking-unranked")
    return place_mark(row.rank), say.plain(f"ranking-score-{board}", score=row.score)


def hint_text(say: Say, hint: Hint, move: str) -> str:
    reminder = f"\n{say.plain('hint-call')}" if hint.is_call_due else ""
    return f"💡 {move} · {say.plain(f'hint-{hint.because.value}')}{reminder}"


def month_name(say: Say, month: int, *, with_year: bool = True) -> str:
    first = date(*divmod(month, 100), 1)
    return (
        cldr.fields(say.language, first, "yMMMM") if with_year else cldr.month(say.language, first)
    )


def day_name(say: Say, at: float) -> str:
    return cldr.day(say.language, date_of(at))


def signed(say: Say, change: int) -> str:
    return f"{'+' if change > 0 else '−' if change else ''}{say.number(abs(change))}"


def place_mark(rank: int) -> str:
    return MEDALS[rank - 1] if 1 <= rank <= len(MEDALS) else f"{rank}."


def together(say: Say, names: Sequence[str]) -> str:
    """One name, or a pair's."""
    return names[0] if len(names) == 1 else say.plain("pair", one=names[0], other=names[1])


def credited_names(outcome: Outcome, names: Sequence[str]) -> list[str]:
    """By seat. What a computer won or lost in someone's absence goes under its own name."""
    return [
        name
        if seat in outcome.played or team in outcome.forfeited
        else computer_name(seat, outcome)
        for seat, (name, team) in enumerate(zip(names, outcome.teams, strict=True))
    ]
