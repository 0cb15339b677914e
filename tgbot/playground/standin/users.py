"""Telegram accounts."""

from dataclasses import dataclass

from tgbot.playground.standin.params import Json


@dataclass(eq=False)
class User:
    id: int
    name: str
    username: str | None = None
    language: str | None = None
    is_bot: bool = False

    def to_json(self) -> Json:
        user: Json = {"id": self.id, "is_bot": self.is_bot, "first_name": self.name}
        if self.username:
            user["username"] = self.username
        if self.language:
            user["language_code"] = self.language
        return user


# The nominal senders of whatever is posted on behalf of a group or a channel.
ANONYMOUS_ADMIN = User(1087968824, "Group", "GroupAnonymousBot", is_bot=True)
CHANNEL_POSTER = User(136817688, "Channel", "Channel_Bot", is_bot=True)
TELEGRAM = User(777000, "Telegram")
CHANNEL: Json = {"id": -1009999999999, "type": "channel", "title": "A channel"}
