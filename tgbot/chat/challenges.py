"""/challenges: today's and this week's, and the achievements."""

from core.progress.achievements import Achievement
from core.progress.challenges import Attempt
from storage.progress.overview import Goals
from tgbot.chat.buttons import SetReminder
from tgbot.chat.requests import Request
from tgbot.chat.screen import Row, Screen, choice, paragraphs, quoted
from tgbot.features.progress import Progress
from tgbot.features.reminders import Reminders
from tgbot.features.wording import (
    achievement_words,
    challenge_groups,
    challenge_pay,
    challenge_text,
)
from tgbot.locales import Say


def goals_screen(
    say: Say, name: str, goals: Goals, now: float, *, is_reminded: bool | None = None
) -> Screen:
    """`is_reminded` is None in a group, where the button would be everyone's."""
    sections = (
        [heading, *(_attempt_lines(say, attempt) for attempt in attempts)]
        for heading, attempts in challenge_groups(say, goals.challenges, now)
    )
    achievements = [
        _achievement_line(say, one, progress, is_earned=one.id in goals.earned)
        for one, progress in goals.achievements.items()
    ]
    earned = say("achievements", earned=len(goals.earned), total=len(goals.achievements))
    return Screen(
        paragraphs(
            say("challenges", name=name),
            *sections,
            say("challenges-count"),
            [earned, quoted(achievements, folded=True)],
        ),
        () if is_reminded is None else (_reminder_choices(say, is_reminded=is_reminded),),
    )


def _reminder_choices(say: Say, *, is_reminded: bool) -> Row:
    return tuple(
        choice(say.plain(key), SetReminder(is_on, True).data, chosen=is_on == is_reminded)
        for is_on, key in ((True, "button-remind"), (False, "button-no-reminder"))
    )


def _achievement_line(say: Say, one: Achievement, progress: int, *, is_earned: bool) -> str:
    name, goal = achievement_words(say, one)
    if is_earned:
        return f"🏅 <b>{name}</b>{say('colon')}{goal}"
    so_far = f" ({say('achievements-so-far', progress=progress)})" if progress else ""
    return f"▫️ <b>{name}</b>{say('colon')}{goal}{so_far}"


def _attempt_lines(say: Say, attempt: Attempt) -> str:
    challenge = attempt.challenge
    return (
        f"{'✅' if attempt.is_done else '🎯'} {challenge_text(say, challenge.id)}\n"
        f"<b>{attempt.progress}/{challenge.goal}</b> · {challenge_pay(say, challenge)}"
    )


async def show(request: Request, progress: Progress, reminders: Reminders) -> None:
    request.reply(
        await challenges_now(request, progress, reminders), ("challenges", request.person.id)
    )


async def challenges_now(request: Request, progress: Progress, reminders: Reminders) -> Screen:
    person, say = request.person, request.person.say
    goals = await progress.goals(person.id)
    is_reminded = None if request.group else await reminders.is_on(person.id)
    return goals_screen(say, person.name(say), goals, request.at, is_reminded=is_reminded)
