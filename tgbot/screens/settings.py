"""/settings, and how a chat's options differ from the default."""

from core.rules import ONE_ROUND
from tgbot.locales import LANGUAGES, Say
from tgbot.options import CHOICES, SWITCHES, Options
from tgbot.screens.buttons import Press
from tgbot.screens.clock import duration
from tgbot.screens.screen import Button, Screen, paragraphs, rows_of

# As a language: follow Telegram, or whoever opens the table.
AUTOMATIC = "auto"
# Each ties a row of buttons to the line of text that it changes.
_MARKS = {"target": "🏁", "pace": "⏱", "level": "🤖", "language": "🌐"}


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
        # Four targets share a row, and leave no room for a mark.
        return Button(label if option == "target" else f"{_MARKS[option]} {label}", data)

    def line(option: str) -> str:
        return f"{_MARKS[option]} {_described(say, option, current[option])}"

    pickers = [
        tuple(
            choice(option, value, _label(say, option, value), chosen=current[option] == value)
            for value in values
        )
        for option, values in CHOICES.items()
        if option not in SWITCHES
    ]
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
