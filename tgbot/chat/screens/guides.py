"""The welcome and the help."""

from tgbot.chat.screens import next_steps
from tgbot.chat.screens.buttons import chat_link
from tgbot.chat.screens.learn_buttons import LEARN, Learn
from tgbot.chat.screens.menu import Menu, MenuEntry
from tgbot.chat.screens.screen import Button, Screen, paragraphs, quoted
from tgbot.locales import Say

# The rest of /help is folded away.
COMMANDS_SHOWN = 4


def welcome_screen(say: Say, bot: str, *, is_new: bool) -> Screen:
    play, (invite, quick) = next_steps.play_now(say), next_steps.with_people(say)
    add = Button(say.plain("button-add-to-group"), url=f"{chat_link(bot)}?startgroup=new")
    if not is_new:
        return Screen(say("welcome"), ((play,), (invite, quick), (add,)))
    learn = Button(say.plain("button-learn"), Learn().data, style="primary")
    return Screen(say("welcome-new"), ((learn,), (play._replace(style=None),), (invite,), (add,)))


def group_welcome_screen(say: Say, bot: str) -> Screen:
    return Screen(say("welcome-group", bot=bot))


def lesson_elsewhere_screen(say: Say, bot: str) -> Screen:
    way_there = Button(say.plain("button-learn"), url=f"{chat_link(bot)}?start={LEARN}")
    return Screen(say("lesson-elsewhere"), ((way_there,),))


def help_screen(say: Say, menu: Menu, *, in_group: bool) -> Screen:
    def line(one: MenuEntry) -> str:
        return f"/{one.spelled(say)} – {say(f'command-{one.name}')}"

    foremost = (menu.in_groups if in_group else menu.in_private)[:COMMANDS_SHOWN]
    rest = [line(one) for one in menu if one not in foremost]
    folded = quoted([paragraphs([say("help-rest"), *rest], say("help-more"))], folded=True)
    return Screen(paragraphs(say("help"), [*map(line, foremost)], folded))
