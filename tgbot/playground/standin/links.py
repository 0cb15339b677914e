"""Links that open a chat with the bot: t.me/<bot>, with ?start= or ?startgroup=."""

import re
from dataclasses import dataclass

from tgbot.playground.standin.users import User

LINK = re.compile(
    r"(?:https?://)?t\.me/(?P<bot>\w+)/?"
    r"(?:\?(?P<action>startgroup|start)(?:=(?P<payload>[A-Za-z0-9_-]{0,64}))?(?:&\S*)?)?"
)


@dataclass(frozen=True)
class BotLink:
    action: str | None
    payload: str


def bot_link(url: str, bot: User) -> BotLink | None:
    link = LINK.fullmatch(url)
    if link is None or link["bot"].lower() != str(bot.username).lower():
        return None
    return BotLink(link["action"], link["payload"] or "")
