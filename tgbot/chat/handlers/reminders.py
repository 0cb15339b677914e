"""The buttons of the daily reminder."""

from core.progress.reminders import MOST_IGNORED
from storage.database import Database
from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.play import play_alone
from tgbot.chat.handlers.progress import challenges_now
from tgbot.chat.handlers.requests import Answer, Tap
from tgbot.chat.live.displays import Displays
from tgbot.chat.screens.learn_buttons import PlayReminded, SetReminder
from tgbot.chat.screens.screen import Screen
from tgbot.features.reminders import Reminders
from tgbot.features.seating import Seating
from tgbot.tables.registry import Registry


@on_tap
async def set_reminder(
    tap: Tap[SetReminder], reminders: Reminders, tables: Registry, database: Database
) -> Answer:
    tap.require_private()
    if tap.button.is_on:
        tables.people.check_not_banned(tap.person.id)
        await reminders.turn_on(tap.person.id)
    else:
        await reminders.turn_off(tap.person.id)
    outcome = "reminder-on" if tap.button.is_on else "reminder-off"
    if tap.button.is_under_challenges:
        tap.rewrite(await challenges_now(tap, database))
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
