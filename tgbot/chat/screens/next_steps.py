"""What to do next: the buttons that several screens end with."""

from tgbot.chat.screens import buttons
from tgbot.chat.screens.invite_buttons import invite_button
from tgbot.chat.screens.quick_buttons import QuickMatch
from tgbot.chat.screens.screen import Button, Row
from tgbot.locales import Say


def play_now(say: Say) -> Button:
    return Button(say.plain("button-play-now"), buttons.PlayNow().data, style="primary")


def rules(say: Say) -> Button:
    return Button(say.plain("button-rules"), buttons.Rules().data)


def with_people(say: Say) -> Row:
    return invite_button(say), Button(say.plain("button-play-anyone"), QuickMatch().data)
