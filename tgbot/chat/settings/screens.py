"""/settings: a menu with a line on each setting, and a page for each that leads back to it."""

from collections.abc import Sequence
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from core.options import ARRANGERS, GUESTS, OFFERED, ORGANISERS, SWITCHES, Options
from core.snapshot import Json
from tgbot.chat.buttons import Press, spelled
from tgbot.chat.screen import Button, Row, Screen, choice, escaped, paragraphs, rows_of
from tgbot.chat.settings.choices import MARKS, MENU, RULES, back_button, choice_rows, page_buttons
from tgbot.features.option_words import box, option_line, rule_explained
from tgbot.features.wording import duration
from tgbot.locales import LANGUAGES, Say, own_name

# A supergroup's id is this, less the number in its links.
_SUPERGROUP_BASE = -(10**12)
# In place of a language: follow the person's Telegram, or whoever opens the table.
AUTOMATIC = "auto"
LANGUAGE = "language"
PAGES = ("target", "pace", "level", RULES, LANGUAGE)
# Only a forum has this page.
TOPICS = "topics"
# Only a group has this page. Each of its options is a yes or a no, with a mark of its own.
ACCESS = "access"
ACCESS_OPTIONS = {GUESTS: "🎟", ARRANGERS: "⚙️", ORGANISERS: "🏆"}


class Set(Press, code="set"):
    option: str
    value: str


class SettingsPage(Press, code="page"):
    name: str


class TopicWish(StrEnum):
    ALL = "all"
    HERE = "here"
    NOT_HERE = "not"


class Topics(Press, code="topics"):
    wish: TopicWish


class Forum(NamedTuple):
    id: int
    # The topic that the screen is for.
    here: int
    # The topics that the admins have chosen. With none, the game is welcome in all.
    chosen: Sequence[int]


def settings_screen(
    say: Say,
    options: Options,
    language: str | None,
    turn_seconds: float,
    page: str = MENU,
    *,
    in_group: bool,
    forum: Forum | None = None,
) -> Screen:
    current: Json = options.dump() | {LANGUAGE: language or AUTOMATIC}

    turn = duration(say, turn_seconds * options.pace.stretch) if in_group else None
    line = partial(_line, say, current, turn, forum)
    heading = say("settings-group" if in_group else "settings-private")
    if page == MENU:
        pages = [*PAGES, *([ACCESS] if in_group else []), *([TOPICS] if forum else [])]
        text = paragraphs(heading, [line(name) for name in pages], say("settings-apply"))
        return Screen(text, rows_of(2, page_buttons(say, pages, SettingsPage)))
    last_row: Row = (back_button(say, SettingsPage(MENU)),)
    pick = partial(_choice, say, current)
    if forum and page == TOPICS:
        rows = _topic_choices(say, forum)
    elif page == ACCESS:
        rows = tuple((pick(one, False), pick(one, True)) for one in ACCESS_OPTIONS)
    elif page == LANGUAGE:
        rows = rows_of(3, (pick(page, one) for one in sorted(LANGUAGES, key=own_name)))
        last_row = (pick(page, AUTOMATIC), *last_row)
    else:
        rows = choice_rows(say, page, options, OFFERED, Set)
    about = _about(say, page, current, in_group=in_group)
    text = paragraphs(heading, [f"<b>{line(page)}</b>", about])
    return Screen(text, (*rows, last_row))


def signpost_screen(say: Say, forum: Forum) -> Screen:
    """It links to the topic chosen last, which is the least likely to have been deleted."""
    link = f"https://t.me/c/{_SUPERGROUP_BASE - forum.id}/{forum.chosen[-1]}"
    go = Button(say.plain("button-topics-go"), url=link)
    return Screen(say("other-topics"), ((go,),), silent=True)


def _line(say: Say, current: Json, turn: str | None, forum: Forum | None, page: str) -> str:
    """What is chosen on a page."""
    if page == ACCESS:
        return "\n".join(
            f"{mark} {say(f'option-{one}', value=_label(say, one, current[one]))}"
            for one, mark in ACCESS_OPTIONS.items()
        )
    if forum and page == TOPICS:
        text = _topics_line(say, forum)
    elif page == RULES:
        chosen = sum(current[option] for option in SWITCHES)
        text = say("settings-rules", count=chosen, total=len(SWITCHES))
    elif page == LANGUAGE:
        text = say("option-language", value=_label(say, page, current[page]))
    else:
        text = escaped(option_line(say, page, current[page]))
    if page == "pace" and turn:
        text += f" · {say('settings-turn', time=turn)}"
    return f"{MARKS[page]} {text}"


def _label(say: Say, option: str, value: object) -> str:
    """For the options that only /settings has."""
    if option == GUESTS:
        return say.plain("guests-allowed" if value else "guests-not-allowed")
    if option in ACCESS_OPTIONS:
        return say.plain("organisers-admins" if value else "organisers-anyone")
    if value == AUTOMATIC:
        return say.plain("button-language-auto")
    return own_name(str(value))


def _choice(say: Say, current: Json, option: str, value: object) -> Button:
    label = f"{ACCESS_OPTIONS.get(option, '')} {_label(say, option, value)}".lstrip()
    data, is_chosen = Set(option, spelled(value)).data, current[option] == value
    if option == LANGUAGE:
        # Room for a tick would take two more rows, and the page's heading names the chosen one.
        return Button(label, data, style="primary" if is_chosen else None)
    return choice(label, data, chosen=is_chosen)


def _topics_line(say: Say, forum: Forum) -> str:
    if not forum.chosen:
        return say("settings-topics-all")
    key = "settings-topics-here" if forum.here in forum.chosen else "settings-topics-elsewhere"
    return say(key, count=len(forum.chosen))


def _topic_choices(say: Say, forum: Forum) -> tuple[Row, ...]:
    def row(label: str, wish: TopicWish, *, chosen: bool) -> Row:
        return (choice(say.plain(label), Topics(wish).data, chosen=chosen),)

    is_in, wish = forum.here in forum.chosen, TopicWish
    always = (
        row("button-topics-here", wish.HERE, chosen=is_in),
        row("button-topics-all", wish.ALL, chosen=not forum.chosen),
    )
    # On top, so that the other rows keep their places.
    not_here = row("button-topics-not-here", wish.NOT_HERE, chosen=not is_in)
    return (not_here, *always) if forum.chosen else always


def _about(say: Say, page: str, current: Json, *, in_group: bool) -> str:
    if page == RULES:
        lines = (f"{box(current[one])} {rule_explained(say, one)}" for one in SWITCHES)
        return escaped("\n".join(lines))
    if page == TOPICS:
        return say("about-topics")
    if page == ACCESS:
        return "\n".join(f"{mark} {say(f'about-{one}')}" for one, mark in ACCESS_OPTIONS.items())
    if page == "pace":
        return say("about-pace-group" if in_group else "about-pace-private")
    if page == LANGUAGE:
        return say("about-language-group" if in_group else "about-language-private")
    if page == "level" and not in_group:
        return f"{say('about-level')} {say('about-level-private')}"
    return say("about-target" if page == "target" else "about-level")
