"""Mini Apps: where they may be, the menu button that opens one, and what one is told at launch."""

import hmac
import json
import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, urlencode

from yarl import URL

from tgbot.playground.standin.errors import Refused
from tgbot.playground.standin.params import Json

LOOPBACK = ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True, slots=True)
class Launch:
    url: str
    init_data: str


class Apps:
    def __init__(self, token: str) -> None:
        # The address of the Main Mini App, which is set in @BotFather.
        self.main: str | None = None
        # As on Telegram's test server. Without it, only HTTPS will do.
        self.allows_loopback = True
        # By chat, where None stands for all the others.
        self._menu_buttons: dict[int | None, Json] = {}
        self._secret = hmac.digest(b"WebAppData", token.encode(), "sha256")

    def address(self, web_app: Any, of: str) -> str:
        """The URL in a WebAppInfo, if Telegram would take it."""
        if not isinstance(web_app, dict) or "url" not in web_app:
            raise Refused(f"can't parse {of}: Can't find field \"url\"")
        given = str(web_app["url"])
        try:
            url = URL(given)
        except ValueError:
            url = URL()
        is_local = self.allows_loopback and url.scheme == "http" and url.host in LOOPBACK
        if url.host and (is_local or url.scheme == "https"):
            return given
        reason = "Only HTTPS links are allowed" if url.host else "Wrong HTTP URL"
        raise Refused(f"{of} Web App URL '{given}' is invalid: {reason}")

    def menu_button(self, chat_id: int | None = None) -> Json:
        buttons = self._menu_buttons
        return buttons.get(chat_id) or buttons.get(None) or {"type": "commands"}

    def set_menu_button(self, chat_id: int | None, button: Json) -> None:
        match button.get("type") if button else "default":
            case "default":
                self._menu_buttons.pop(chat_id, None)
            case "commands":
                self._menu_buttons[chat_id] = {"type": "commands"}
            case "web_app" if button.get("text"):
                web_app = {"url": self.address(button.get("web_app"), "menu button")}
                shown = {"text": str(button["text"]), "web_app": web_app}
                self._menu_buttons[chat_id] = {"type": "web_app", **shown}
            case "web_app":
                raise Refused("menu button text must be non-empty")
            case _:
                raise Refused("can't parse menu button: Unsupported menu button type")

    def launch(self, url: str, user: Json, **context: str) -> Launch:
        # Like Telegram, so that a check which writes the user out again fails here too.
        spelled = json.dumps(user, separators=(",", ":"), ensure_ascii=False).replace("/", "\\/")
        fields = {"user": spelled, **context, "auth_date": str(int(time.time()))}
        # Only Telegram can make the real one, which is for third parties. The hash covers it.
        fields["signature"] = "stand-in"
        signed = "\n".join(f"{key}={value}" for key, value in sorted(fields.items()))
        fields["hash"] = hmac.digest(self._secret, signed.encode(), "sha256").hex()
        return Launch(url, urlencode(fields, quote_via=quote))
