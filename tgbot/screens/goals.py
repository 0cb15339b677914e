"""/challenges: today's and this week's, and the achievements."""

from core.progress.challenges import CHALLENGES, Attempt
from storage.progress import Goals
from tgbot.locales import Say
from tgbot.screens.clock import duration
from tgbot.screens.screen import Screen, paragraphs

_GOALS = {challenge.id: challenge.goal for challenge in CHALLENGES}


def challenge_text(say: Say, challenge_id: str) -> str:
    return say(f"challenge-{challenge_id}", goal=_GOALS[challenge_id])


def goals_screen(say: Say, name: str, goals: Goals, now: float) -> Screen:
    def section(key: str, attempts: list[Attempt]) -> list[str]:
        left = duration(say, attempts[0].renews_at - now)
        return [say(key, time=left), *(_attempt_lines(say, attempt) for attempt in attempts)]

    achievements = [
        f"{'🏅' if one.id in goals.earned else '▫️'} <b>{say(f'achievement-{one.id}')}</b>: "
        + say(f"achievement-{one.id}-goal", goal=one.goal)
        + ("" if one.id in goals.earned or one.goal == 1 else f" ({progress})")
        for one, progress in goals.achievements.items()
    ]
    earned = say("achievements", earned=len(goals.earned), total=len(goals.achievements))
    return Screen(
        paragraphs(
            say("challenges", name=name),
            section("challenges-daily", [a for a in goals.challenges if not a.challenge.is_weekly]),
            section("challenges-weekly", [a for a in goals.challenges if a.challenge.is_weekly]),
            [earned, *achievements],
        )
    )


def _attempt_lines(say: Say, attempt: Attempt) -> str:
    challenge = attempt.challenge
    pay = f"{say('gain-coins', coins=challenge.coins)} · {say('gain-xp', xp=challenge.xp)}"
    return (
        f"{'✅' if attempt.is_done else '🎯'} {challenge_text(say, challenge.id)}\n"
        f"<b>{attempt.progress}/{challenge.goal}</b> · {pay}"
    )
