"""/settings, and how a chat's options differ from the default. Each page opens above the menu."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from core.options import CHOICES, ORGANISERS, SWITCHES, Options
from core.rules import ONE_ROUND
from core.snapshot import Json
from tgbot.chat.buttons import Press, spelled
from tgbot.chat.screen import Button, Row, Screen, choice, paragraphs, quoted, rows_of
from tgbot.features.wording import duration
from tgbot.locales import LANGUAGES, Say

# A supergroup's id is this, less the number in its links.
_SUPERGROUP_BASE = -(10**12)
# In place of a language: follow the person's Telegram, or whoever opens the table.
AUTOMATIC = "auto"
# Each page's mark, which ties its button to its line of text.
PAGES = {"target": "🏁", "pace": "⏱", "level": "🤖", "rules": "🏠", "language": "🌐"}
# Only a forum has this page.
TOPICS = "topics"
# Only a group has this page. Each of its options is a yes or a no, with a mark of its own.
ACCESS, GUESTS = "access", "guests"
ACCESS_OPTIONS = {GUESTS: "🎟", ORGANISERS: "🏆"}
_MARKS = PAGES | {ACCESS: "🔑", TOPICS: "📌"}
# With more buttons in a row, a phone cuts their labels short.
_WORDS_IN_A_ROW = 3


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
    page: str | None = None,
    *,
    in_group: bool,
    forum: Forum | None = None,
) -> Screen:
    """One page of the settings or, with none, a line from each."""
    current: Json = options.dump() | {"language": language or AUTOMATIC}
    pages = [*PAGES, *([ACCESS] if in_group else []), *([TOPICS] if forum else [])]

    def line(name: str) -> str:
        if forum and name == TOPICS:
            return f"{_MARKS[name]} {_topics_line(say, forum)}"
        if name == ACCESS:
            return "\n".join(
                f"{mark} {_described(say, option, current[option])}"
                for option, mark in ACCESS_OPTIONS.items()
            )
        if name == "rules":
            chosen = sum(current[option] for option in SWITCHES)
            return f"{PAGES[name]} {say('settings-rules', count=chosen, total=len(SWITCHES))}"
        text = f"{_MARKS[name]} {_described(say, name, current[name])}"
        if name == "pace" and in_group:
            turn = duration(say, turn_seconds * options.pace.stretch)
            return f"{text} · {say('settings-turn', time=turn)}"
        return text

    heading = say("settings-group" if in_group else "settings-private")
    if page is None:
        text = paragraphs(heading, [line(name) for name in pages], say("settings-apply"))
        return Screen(text, _menu(say, pages, page))
    about = _about(say, page, current, in_group=in_group)
    text = paragraphs(heading, [f"<b>{line(page)}</b>", about])
    choices = (
        _topic_choices(say, forum) if forum and page == TOPICS else _choices(say, page, current)
    )
    return Screen(text, (*choices, *_menu(say, pages, page)))


def signpost_screen(say: Say, forum: Forum) -> Screen:
    """It links to the topic chosen last, which is the least likely to have been deleted."""
    link = f"https://t.me/c/{_SUPERGROUP_BASE - forum.id}/{forum.chosen[-1]}"
    go = Button(say.plain("button-topics-go"), url=link)
    return Screen(say("other-topics"), ((go,),), silent=True)


def differences(say: Say, options: Options, *, individual: bool) -> list[str]:
    """A line for each option that is not the default, under a heading."""
    default, current = Options().dump(), options.dump()
    lines = [
        f"• {_described(say, option, value)}"
        for option, value in current.items()
        if option in CHOICES
        and value != default[option]
        and not (individual and option == "partner_scores")
    ]
    return [say("house-rules"), *lines] if lines else []


def option_label(say: Say, option: str, value: object) -> str:
    if option in SWITCHES:
        return say.plain(f"rule-{_slug(option)}" if value else f"rule-{_slug(option)}-off")
    if option == GUESTS:
        return say.plain("guests-allowed" if value else "guests-not-allowed")
    if option == ORGANISERS:
        return say.plain("organisers-admins" if value else "organisers-anyone")
    if value == AUTOMATIC:
        return say.plain("button-language-auto")
    if option == "language":
        return Say(str(value)).plain("language-name")
    if option == "target":
        return say.plain("target-one-round") if value == ONE_ROUND else str(value)
    return say.plain(f"{'computers' if option == 'level' else option}-{value}")


def page_of(option: str) -> str:
    if option in ACCESS_OPTIONS:
        return ACCESS
    return "rules" if option in SWITCHES else option


def _menu(say: Say, pages: list[str], page: str | None) -> tuple[Row, ...]:
    def button(name: str) -> Button:
        label, style = say.plain(f"button-settings-{name}"), "success" if name == page else None
        return Button(f"{_MARKS[name]} {label}", SettingsPage(name).data, style=style)

    return rows_of(_WORDS_IN_A_ROW, map(button, pages))


def _choices(say: Say, page: str, current: Json) -> tuple[Row, ...]:
    def button(option: str, value: object) -> Button:
        data = Set(option, spelled(value)).data
        label = f"{ACCESS_OPTIONS.get(option, '')} {option_label(say, option, value)}".lstrip()
        return choice(label, data, chosen=current[option] == value)

    if switches := {"rules": SWITCHES, ACCESS: ACCESS_OPTIONS}.get(page):
        return tuple((button(option, False), button(option, True)) for option in switches)
    values = (*LANGUAGES, AUTOMATIC) if page == "language" else CHOICES[page]
    width = 2 if len(values) > _WORDS_IN_A_ROW else len(values)
    return rows_of(width, (button(page, value) for value in values))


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
    if page == "rules":
        lines = [
            f"{'✅' if current[option] else '⬜'} {_described(say, option, True)}"
            for option in SWITCHES
        ]
        return quoted(lines, folded=True)
    if page == TOPICS:
        return say("about-topics")
    if page == ACCESS:
        return f"🎟 {say('about-guests')}\n🏆 {say('about-organisers')}"
    if page == "pace":
        return say("about-pace-group" if in_group else "about-pace-private")
    if page == "language":
        return say("about-language-group" if in_group else "about-language-private")
    if page == "level" and not in_group:
        return f"{say('about-level')} {say('about-level-private')}"
    return say("about-target" if page == "target" else "about-level")


def _described(say: Say, option: str, value: object) -> str:
    if option in SWITCHES:
        return say(f"rule-{_slug(option)}-explained")
    return say(f"option-{option}", value=option_label(say, option, value))


def _slug(option: str) -> str:
    return option.replace("_", "-")
