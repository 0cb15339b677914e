"""The welcome, the rules and the help."""

from tgbot.locales import Say
from tgbot.options import Options
from tgbot.screens.art import deck_picture
from tgbot.screens.buttons import Press, chat_link
from tgbot.screens.menu import COMMANDS
from tgbot.screens.screen import Button, Screen, paragraphs
from tgbot.screens.settings import differences


def welcome_screen(say: Say, bot: str) -> Screen:
    play = Button(say.plain("button-play-now"), Press.PLAY.data(), style="primary")
    add = Button(say.plain("button-add-to-group"), url=f"{chat_link(bot)}?startgroup=new")
    rules = Button(say.plain("button-rules"), Press.RULES.data())
    return Screen(say("welcome"), ((play,), (add,), (rules,)))


def group_welcome_screen(say: Say, bot: str) -> Screen:
    return Screen(say("welcome-group", bot=bot))


def rules_screens(say: Say, options: Options, theme: str) -> tuple[Screen, Screen]:
    """Two messages, since the rules do not fit in a caption."""
    deck = Screen(say("rules-deck"), picture=deck_picture(theme), silent=True)
    return deck, Screen(paragraphs(say("rules"), differences(say, options)))


def help_screen(say: Say) -> Screen:
    lines = [f"/{one.spelled(say)} – {say(f'command-{one.name}')}" for one in COMMANDS]
    return Screen(paragraphs(say("help"), lines, say("help-more")))
