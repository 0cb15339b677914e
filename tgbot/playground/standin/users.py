"""Telegram accounts, and their standing in a chat, with the fields that the Bot API sends."""

from dataclasses import dataclass
from typing import Literal

from tgbot.playground.standin.params import Json

Status = Literal["creator", "administrator", "member", "restricted", "left", "kicked"]

ADMINS = ("creator", "administrator")
ABSENT = ("left", "kicked")

ADMIN_RIGHTS = (
    "can_change_info",
    "can_delete_messages",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_chat",
    "can_manage_video_chats",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
)
MEMBER_RIGHTS = (
    "can_add_web_page_previews",
    "can_change_info",
    "can_edit_tag",
    "can_invite_users",
    "can_manage_topics",
    "can_pin_messages",
    "can_react_to_messages",
    "can_send_audios",
    "can_send_documents",
    "can_send_messages",
    "can_send_other_messages",
    "can_send_photos",
    "can_send_polls",
    "can_send_video_notes",
    "can_send_videos",
    "can_send_voice_notes",
)
FIELDS_OF_STATUS: dict[Status, Json] = {
    "administrator": {"can_be_edited": False} | dict.fromkeys(ADMIN_RIGHTS, True),
    "restricted": {"is_member": True, "until_date": 0} | dict.fromkeys(MEMBER_RIGHTS, False),
    "kicked": {"until_date": 0},
}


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


def member_json(user: User, status: Status, *, anonymous: bool = False) -> Json:
    member = {"user": user.to_json(), "status": status} | FIELDS_OF_STATUS.get(status, {})
    return member | {"is_anonymous": anonymous} if status in ADMINS else member
