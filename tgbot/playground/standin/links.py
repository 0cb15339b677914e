"""Links within Telegram: t.me/<bot>, with ?start=, ?startgroup= or ?startapp=, and t.me/share."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl

from tgbot.playground.standin.users import User

LINK = re.compile(
    r"(?:https?://)?t\.me/(?P<bot>\w+)/?"
    r"(?:\?(?P<action>startgroup|startapp|start)(?:=(?P<payload>[A-Za-z0-9_-]*))?(?:&\S*)?)?"
)
SHARE_LINK = re.compile(r"(?:https?://)?t\.me/share(?:/url)?/?\?(?P<query>\S+)")
MAX_PAYLOAD = 64
MAX_APP_PAYLOAD = 512


@dataclass(frozen=True)
class BotLink:
    action: str | None
    payload: str


def bot_link(url: str, bot: User) -> BotLink | None:
    link = LINK.fullmatch(url)
    if link is None or link["bot"].lower() != str(bot.username).lower():
        return None
    action, payload = link["action"], link["payload"] or ""
    fits = len(payload) <= (MAX_APP_PAYLOAD if action == "startapp" else MAX_PAYLOAD)
    return BotLink(action, payload) if fits else None


def shared_text(url: str) -> str | None:
    """The draft that a share link leaves in the chat that is then picked."""
    link = SHARE_LINK.fullmatch(url)
    fields = dict(parse_qsl(link["query"])) if link else {}
    return f"{fields['url']}\n{fields.get('text', '')}".strip() if "url" in fields else None
