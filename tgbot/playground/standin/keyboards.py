"""Inline keyboards."""

import re
from dataclasses import dataclass
from typing import Any

from tgbot.playground.standin.errors import Refused
from tgbot.playground.standin.params import Json

MAX_DATA_BYTES = 64
MAX_IN_ROW = 12
MAX_BUTTONS = 300
STYLES = (None, "danger", "success", "primary")
URL = re.compile(r"(https?://|tg://|t\.me/)\S+")


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None

    def to_json(self) -> Json:
        optional = {"callback_data": self.data, "url": self.url, "style": self.style}
        return {"text": self.label} | {key: value for key, value in optional.items() if value}


Keyboard = tuple[tuple[Button, ...], ...]


def parse_keyboard(markup: Json) -> Keyboard:
    """Like Telegram, drops the buttons past its limits without a word."""
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise Refused('field "inline_keyboard" must be an Array of Arrays')
    keyboard = []
    room = MAX_BUTTONS
    for row in rows:
        if buttons := tuple(map(_button, row))[: min(MAX_IN_ROW, room)]:
            keyboard.append(buttons)
            room -= len(buttons)
    return tuple(keyboard)


def _button(fields: Any) -> Button:
    if not isinstance(fields, dict) or not fields.get("text"):
        raise _bad_button('Can\'t find field "text"')
    data, url = (str(fields.get(key) or "") for key in ("callback_data", "url"))
    if not data and not url:
        raise _bad_button("Text buttons are unallowed in the inline keyboard")
    if fields.get("style") not in STYLES:
        raise _bad_button("Invalid button style specified")
    if len(data.encode()) > MAX_DATA_BYTES:
        raise Refused("BUTTON_DATA_INVALID")
    if url and not URL.fullmatch(url):
        raise Refused(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
    return Button(str(fields["text"]), None if url else data, url or None, fields.get("style"))


def _bad_button(reason: str) -> Refused:
    return Refused(f"can't parse inline keyboard button: {reason}")
