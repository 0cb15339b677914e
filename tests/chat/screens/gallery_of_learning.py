"""The lesson, the daily reminder, and what a newcomer is shown."""

from core.lesson import END
from tests.chat.screens.stage import BOT
from tgbot.chat import guides, lesson, reminders
from tgbot.chat.lesson import lesson_elsewhere_screen

NOW = 1_790_000_000


def learning(stage):
    say = stage.say
    yield "welcome, to a newcomer", guides.welcome_screen(say, BOT, is_new=True)
    yield "lesson, asked for in a group", lesson_elsewhere_screen(say, BOT)
    for place in range(END):
        yield f"lesson, step {place + 1}", lesson.step_screen(say, place)
    yield "lesson, after a slip", lesson.step_screen(say, 3, has_erred=True)
    yield "lesson, left", lesson.left_screen(say, 3)
    yield "lesson, finished", lesson.end_screen(say, stage.name(0))
    yield "reminder", reminders.reminder_screen(say, NOW, is_last=False)
    yield "reminder, the last", reminders.reminder_screen(say, NOW, is_last=True)
