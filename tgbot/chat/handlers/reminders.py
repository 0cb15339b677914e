"""The buttons of the daily reminder."""

from core.progress.reminders import MOST_IGNORED
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.play import play_alone
from tgbot.chat.handlers.requests import Answer, Tap
from tgbot.chat.live.displays import Displays
from tgbot.chat.screens.goals import challenges_now
from tgbot.chat.screens.learn_buttons import PlayReminded, SetReminder
from tgbot.chat.screens.screen import Screen
from tgbot.features.progress import Progress
from tgbot.features.reminders import Reminders
from tgbot.features.seating import Seating


@on_tap
async def set_reminder(tap: Tap[SetReminder], reminders: Reminders, progress: Progress) -> Answer:
    tap.require_private()
    if tap.button.is_on:
        await reminders.turn_on(tap.person.id)
    else:
        await reminders.turn_off(tap.person.id)
    outcome = "reminder-on" if tap.button.is_on else "reminder-off"
    if tap.button.is_under_challenges:
        tap.rewrite(await challenges_now(tap, progress, reminders))
    else:
        tap.rewrite(Screen(f"{tap.say(outcome, count=MOST_IGNORED)} {tap.say('reminder-where')}"))
    return tap.toast(outcome, count=MOST_IGNORED)


@on_tap
async def play(
    tap: Tap[PlayReminded], reminders: Reminders, seating: Seating, screens: Displays
) -> None:
    tap.require_private()
    await reminders.heeded(tap.person.id)
    await play_alone(tap, seating, screens)
