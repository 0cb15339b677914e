"""What /settings and a lobby's Set up share: a menu of pages, and each page's choices."""

from collections.abc import Callable, Iterable, Mapping

from core.options import CHOICES, SWITCHES, Options
from tgbot.chat.buttons import Press, spelled
from tgbot.chat.screen import Button, Row, choice, escaped, rows_of
from tgbot.features.option_words import option_label, option_line, rule_explained, unusual
from tgbot.locales import Say

# In place of a page's name: the menu that leads to them.
MENU = "menu"
RULES = "rules"
# Each page's mark, which ties its button to its line of text.
MARKS = {
    "target": "🏁",
    "pace": "⏱",
    "level": "🤖",
    RULES: "🏠",
    "language": "🌐",
    "access": "🔑",
    "topics": "📌",
}
# The value that each button's text stands for.
VALUES = {(option, spelled(one)): one for option, values in CHOICES.items() for one in values}


def page_of(option: str) -> str:
    return RULES if option in SWITCHES else option


def page_buttons(say: Say, pages: Iterable[str], to: Callable[[str], Press]) -> list[Button]:
    return [
        Button(f"{MARKS[page]} {say.plain(f'button-settings-{page}')}", to(page).data)
        for page in pages
    ]


def back_button(say: Say, press: Press) -> Button:
    return Button(say.plain("button-page-back"), press.data)


def choice_rows(
    say: Say,
    page: str,
    options: Options,
    offered: Mapping[str, tuple[object, ...]],
    press: Callable[[str, str], Press],
) -> tuple[Row, ...]:
    current = options.dump()

    def switch(rule: str) -> Button:
        opposite = press(rule, spelled(not current[rule]))
        return Button(option_label(say, rule, current[rule]), opposite.data)

    def button(value: object) -> Button:
        label, data = option_label(say, page, value), press(page, spelled(value)).data
        return choice(label, data, chosen=value == current[page])

    if page == RULES:
        return rows_of(2, (switch(rule) for rule in SWITCHES if rule in offered))
    return rows_of(3 if len(offered[page]) == 3 else 2, map(button, offered[page]))


def differences(say: Say, options: Options, *, individual: bool) -> list[str]:
    """A line for each option that is not the default, under a heading."""
    lines = [
        rule_explained(say, option) if option in SWITCHES else option_line(say, option, value)
        for option, value in unusual(options, individual=individual).items()
    ]
    return [say("house-rules"), *(f"• {escaped(line)}" for line in lines)] if lines else []
