"""What the bot says about itself: its command menus and descriptions, by language."""

import re
from typing import Any

from tgbot.playground.standin.errors import Refused
from tgbot.playground.standin.formatting import utf16_length
from tgbot.playground.standin.params import Params

COMMAND_NAME = re.compile(r"[a-z0-9_]{1,32}")
LANGUAGE = re.compile(r"([a-z]{2})?")
MAX_COMMANDS = 100
MAX_COMMAND_DESCRIPTION = 256
MAX_DESCRIPTION = 512
MAX_SHORT_DESCRIPTION = 120
BROAD_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")

Menu = dict[str, str]


class Profile:
    """Each mapping is keyed by language, where "" stands for all the others."""

    def __init__(self) -> None:
        self.menus: dict[tuple[str, str], Menu] = {}
        # What @BotFather sets, under the names that getMe gives them.
        self.switches = {"can_join_groups": True, "can_read_all_group_messages": False}
        self.descriptions: dict[str, str] = {}
        self.short_descriptions: dict[str, str] = {}

    def menu(self, scopes: list[str], language: str | None) -> Menu:
        """The menu of the narrowest scope that has one, in the language if possible."""
        keys = ((scope, code) for scope in scopes for code in _fallbacks(language))
        return next(filter(None, map(self.menus.get, keys)), {})

    def description(self, language: str | None) -> str:
        return next(filter(None, map(self.descriptions.get, _fallbacks(language))), "")

    def set_commands(self, params: Params) -> bool:
        commands = params.decoded("commands", list)
        if len(commands) > MAX_COMMANDS:
            raise Refused("BOT_COMMANDS_TOO_MUCH")
        self.menus[_scope(params), _language(params)] = dict(map(_command, commands))
        return True

    def delete_commands(self, params: Params) -> bool:
        self.menus.pop((_scope(params), _language(params)), None)
        return True

    def set_description(self, params: Params) -> bool:
        text = params.text("description")
        if utf16_length(text) > MAX_DESCRIPTION:
            raise Refused("BOT_DESC_INVALID")
        self.descriptions[_language(params)] = text
        return True

    def set_short_description(self, params: Params) -> bool:
        text = params.text("short_description")
        if utf16_length(text) > MAX_SHORT_DESCRIPTION:
            raise Refused("BOT_SHARETEXT_INVALID")
        self.short_descriptions[_language(params)] = text
        return True


def _fallbacks(language: str | None) -> tuple[str, str]:
    return (language or "")[:2], ""


def _language(params: Params) -> str:
    if not LANGUAGE.fullmatch(code := params.text("language_code")):
        raise Refused("invalid language code specified")
    return code


def _scope(params: Params) -> str:
    """The scope's type, followed by the chat and the user that it names."""
    scope = params.decoded("scope", dict) or {"type": "default"}
    if scope.get("type") not in (CHAT_SCOPES if "chat_id" in scope else BROAD_SCOPES):
        raise Refused("can't parse BotCommandScope: Unsupported type specified")
    return " ".join(str(scope[key]) for key in ("type", "chat_id", "user_id") if key in scope)


def _command(fields: Any) -> tuple[str, str]:
    if not isinstance(fields, dict):
        raise Refused("can't parse BotCommand: expected an Object")
    name = str(fields.get("command", "")).removeprefix("/")
    description = str(fields.get("description", "")).strip()
    if not COMMAND_NAME.fullmatch(name):
        raise Refused("BOT_COMMAND_INVALID")
    if not description:
        raise Refused("command description must be non-empty")
    if utf16_length(description) > MAX_COMMAND_DESCRIPTION:
        raise Refused(f"command description length must not exceed {MAX_COMMAND_DESCRIPTION}")
    return name, description
