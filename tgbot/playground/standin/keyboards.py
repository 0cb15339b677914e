"""Inline keyboards."""

import re
from dataclasses import dataclass
from typing import Any

from tgbot.playground.standin.apps import Apps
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
    # The address of the Mini App that it opens.
    app: str | None = None

    def to_json(self) -> Json:
        optional: Json = {"callback_data": self.data, "url": self.url, "style": self.style}
        optional["web_app"] = self.app and {"url": self.app}
        return {"text": self.label} | {key: value for key, value in optional.items() if value}


Keyboard = tuple[tuple[Button, ...], ...]


def parse_keyboard(markup: Json, apps: Apps | None = None) -> Keyboard:
    """Like Telegram, drops the buttons past its limits without a word.

    With no `apps`, it is for a chat in which no button may open one.
    """
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise Refused('field "inline_keyboard" must be an Array of Arrays')
    keyboard = []
    room = MAX_BUTTONS
    for row in rows:
        if buttons := tuple(_button(one, apps) for one in row)[: min(MAX_IN_ROW, room)]:
            keyboard.append(buttons)
            room -= len(buttons)
    return tuple(keyboard)


def _button(fields: Any, apps: Apps | None) -> Button:
    if not isinstance(fields, dict) or not fields.get("text"):
        raise _bad_button('Can\'t find field "text"')
    data, url = (str(fields.get(key) or "") for key in ("callback_data", "url"))
    if not (data or url or "web_app" in fields):
        raise _bad_button("Text buttons are unallowed in the inline keyboard")
    if fields.get("style") not in STYLES:
        raise _bad_button("Invalid button style specified")
    if not (data or url):
        if apps is None:
            raise Refused("BUTTON_TYPE_INVALID")
        app = apps.address(fields["web_app"], "inline keyboard button")
        return Button(str(fields["text"]), style=fields.get("style"), app=app)
    if len(data.encode()) > MAX_DATA_BYTES:
        raise Refused("BUTTON_DATA_INVALID")
    if url and not URL.fullmatch(url):
        raise Refused(f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
    return Button(str(fields["text"]), None if url else data, url or None, fields.get("style"))


def _bad_button(reason: str) -> Refused:
    return Refused(f"can't parse inline keyboard button: {reason}")
