"""/settings, and how a chat's options differ from the default."""

from core.rules import ONE_ROUND
from tgbot.locales import LANGUAGES, Say
from tgbot.options import CHOICES, SWITCHES, Options
from tgbot.screens.buttons import Press
from tgbot.screens.clock import duration
from tgbot.screens.screen import Button, Row, Screen, paragraphs, rows_of

# As a language: follow Telegram, or whoever opens the table.
AUTOMATIC = "auto"
# Each ties some buttons to the line of text that they change.
_MARKS = {"target": "🏁", "pace": "⏱", "level": "🤖", "language": "🌐"}
# With more, a phone cuts their labels short.
_WORDS_IN_A_ROW = 3


def differences(say: Say, options: Options) -> list[str]:
    """Nothing for the default game."""
    default = Options().dump()
    lines = [
        f"• {_described(say, option, value)}"
        for option, value in options.dump().items()
        if option in CHOICES and value != default[option]
    ]
    return [say("house-rules"), *lines] if lines else []


def settings_screen(
    say: Say, options: Options, language: str | None, turn_seconds: float, *, in_group: bool
) -> Screen:
    current = options.dump()

    def choice(option: str, value: object, label: str, *, chosen: bool) -> Button:
        data = Press.SET.data(option, value)
        if chosen:
            return Button(f"✓ {label}", data, style="primary")
        return Button(f"{_MARKS[option]} {label}", data)

    def line(option: str) -> str:
        return f"{_MARKS[option]} {_described(say, option, current[option])}"

    def picker(option: str) -> tuple[Row, ...]:
        buttons = [
            choice(option, value, _label(say, option, value), chosen=current[option] == value)
            for value in CHOICES[option]
        ]
        return rows_of(2 if len(buttons) > _WORDS_IN_A_ROW else len(buttons), buttons)

    pickers = [row for option in CHOICES if option not in SWITCHES for row in picker(option)]
    switches = [
        Button(
            f"{'✅' if current[option] else '⬜'} {say.plain(f'rule-{_slug(option)}')}",
            Press.SET.data(option, not current[option]),
        )
        for option in SWITCHES
    ]
    languages = [
        choice("language", code, Say(code).plain("language-name"), chosen=code == language)
        for code in LANGUAGES
    ]
    languages.append(
        choice("language", AUTOMATIC, say.plain("button-language-auto"), chosen=language is None)
    )
    turn = say("settings-turn", time=duration(say, turn_seconds * options.pace.stretch))
    text = paragraphs(
        say("settings-group" if in_group else "settings-private"),
        [line("target"), f"{line('pace')} · {turn}", line("level")],
        [f"✅ {_described(say, option, True)}" for option in SWITCHES if current[option]],
        say("settings-apply"),
    )
    return Screen(text, (*pickers, *rows_of(1, switches), *rows_of(2, languages)))


def _described(say: Say, option: str, value: object) -> str:
    if option in SWITCHES:
        return say(f"rule-{_slug(option)}-explained")
    return say(f"option-{option}", value=_label(say, option, value))


def _label(say: Say, option: str, value: object) -> str:
    if option == "target":
        return say.plain("target-one-round") if value == ONE_ROUND else str(value)
    return say.plain(f"{'computers' if option == 'level' else option}-{value}")


def _slug(option: str) -> str:
    return option.replace("_", "-")
