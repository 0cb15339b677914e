"""The bot's command menus and description, in each language."""

import logging
from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
)
from telegram.error import BadRequest, Forbidden, TelegramError

from storage import admin
from storage.database import Database
from storage.errors import Unavailable
from tgbot.chat.delivery.faults import insist
from tgbot.chat.screens.menu import Menu, MenuEntry
from tgbot.locales import LANGUAGES, Say, read_profile

log = logging.getLogger(__name__)

# Telegram takes two-letter codes alone, so pt-br shares the menu of pt. None is for the rest.
_CODES = (None, *(language for language in LANGUAGES if len(language) == 2))

Call = Callable[[], Awaitable[bool]]


async def publish(bot: Bot, menu: Menu, owners: frozenset[int], database: Database) -> None:
    keys = ("bot-description", "bot-about", *(f"command-{one.name}" for one in menu))
    for_owners = {}
    for code in _CODES:
        say = Say(code)
        texts = read_profile(say.language, keys)
        in_groups = _commands(say, texts, menu.in_groups)
        private = _commands(say, texts, menu.public.in_private)
        for_owners[code] = _commands(say, texts, menu.in_private)
        for call in (
            partial(bot.set_my_commands, private, BotCommandScopeAllPrivateChats(), code),
            partial(bot.set_my_commands, in_groups, BotCommandScopeAllGroupChats(), code),
            partial(bot.set_my_description, texts["bot-description"], code),
            partial(bot.set_my_short_description, texts["bot-about"], code),
        ):
            try:
                await insist(call)
            except TelegramError as error:
                log.warning("The menu for %s is not complete: %s", say.language, error)
    try:
        await _publish_for_owners(bot, for_owners, owners, database)
    except (TelegramError, Unavailable) as error:
        log.warning("The owners' menus are not up to date: %s", error)


async def _publish_for_owners(
    bot: Bot, menus: dict[str | None, list[BotCommand]], owners: frozenset[int], database: Database
) -> None:
    async with database.read() as connection:
        given = await admin.load_owner_menus(connection)
    for former in map(BotCommandScopeChat, given - owners):
        await _in_one_chat(partial(bot.delete_my_commands, former, code) for code in _CODES)
    if given != owners:
        async with database.write() as connection:
            await admin.save_owner_menus(connection, owners)
    for owner in map(BotCommandScopeChat, owners):
        await _in_one_chat(partial(bot.set_my_commands, menus[code], owner, code) for code in menus)


async def _in_one_chat(calls: Iterator[Call]) -> None:
    try:
        for call in calls:
            await insist(call)
    except (BadRequest, Forbidden) as error:
        log.warning("An owner's menu cannot be set. Have they started the bot? %s", error)


def _commands(say: Say, texts: dict[str, str], entries: Iterable[MenuEntry]) -> list[BotCommand]:
    return [BotCommand(one.spelled(say), texts[f"command-{one.name}"]) for one in entries]
