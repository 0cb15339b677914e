"""The daily reminder."""

from core.progress.challenges import open_on
from core.progress.periods import day_of
from tgbot.chat.screens.goals import challenge_text
from tgbot.chat.screens.learn_buttons import PlayReminded, SetReminder
from tgbot.chat.screens.screen import Button, Screen, paragraphs
from tgbot.locales import Say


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
