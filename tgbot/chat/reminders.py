"""The daily reminder: its message and buttons, sent with the calls that games leave over."""

import asyncio
import time
from dataclasses import dataclass

from core.progress.challenges import open_on
from core.progress.periods import day_of
from core.progress.reminders import MOST_IGNORED
from tgbot.chat.buttons import Press, SetReminder
from tgbot.chat.challenges import challenges_now
from tgbot.chat.delivery.delivery import Delivery
from tgbot.chat.delivery.needs import Need
from tgbot.chat.delivery.rate import FIRST_RATE
from tgbot.chat.requests import Answer, Tap
from tgbot.chat.screen import Button, Screen, paragraphs
from tgbot.chat.table.displays import Displays
from tgbot.chat.table.seating import play_alone
from tgbot.features.progress import Progress
from tgbot.features.reminders import Owed, Reminders
from tgbot.features.seating import Seating
from tgbot.features.wording import challenge_text
from tgbot.locales import Say
from tgbot.tables.capacity import Capacity
from tgbot.tables.people import Person

# The share of the overall rate that reminders may take, up to Telegram's limit for broadcasts.
SHARE = 1 / 3
# Whoever has tapped or written this recently needs no reminding, and may be in mid-turn.
PRESENT_SECONDS = 900
# One chat's flood wait must not hold up all the others.
PATIENCE_SECONDS = 120


class PlayReminded(Press, code="reminded"): ...


def reminder_screen(say: Say, now: float, *, is_last: bool) -> Screen:
    todays = (one for one in open_on(day_of(now)) if not one.is_weekly)
    text = paragraphs(
        [say("reminder"), *(f"🎯 {challenge_text(say, one.id)}" for one in todays)],
        say("reminder-last") if is_last else None,
    )
    play = Button(say.plain("button-play-now"), PlayReminded().data, style="primary")
    label = say.plain("button-keep-reminding" if is_last else "button-stop-reminding")
    switch = Button(label, SetReminder(is_on=is_last, is_under_challenges=False).data)
    return Screen(text, ((play,), (switch,)))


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


async def play(
    tap: Tap[PlayReminded], reminders: Reminders, seating: Seating, displays: Displays
) -> None:
    tap.require_private()
    await reminders.heeded(tap.person.id)
    await play_alone(tap, seating, displays)


@dataclass(eq=False)
class ChatReminders:
    _delivery: Delivery
    _capacity: Capacity

    def batch_size(self) -> int:
        return max(1, int(SHARE * min(self._delivery.outbox.finder.rate, FIRST_RATE)))

    def may_disturb(self, person: Person) -> bool:
        is_present = time.monotonic() - person.last_active < PRESENT_SECONDS
        return not (is_present or self._capacity.is_in_maintenance)

    async def deliver(self, batch: list[Owed], now: float) -> None:
        """Returns once they have gone, so that no two batches can go out together."""
        await asyncio.gather(*(self._deliver(owed, now) for owed in batch))

    async def _deliver(self, owed: Owed, now: float) -> None:
        screen = reminder_screen(owed.person.say, now, is_last=owed.is_last)
        await self._delivery.reaches(owed.person.id, screen, PATIENCE_SECONDS, Need.BROADCAST)
