"""The bot's command menus and description, in each language."""

import logging
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
)
from telegram.error import TelegramError

from tgbot.delivery.faults import insist
from tgbot.locales import LANGUAGES, Say
from tgbot.screens.menu import COMMANDS

log = logging.getLogger(__name__)


async def publish(bot: Bot) -> None:
    # Telegram takes two-letter codes alone, so pt-br shares the menu of pt. None is for the rest.
    for code in (None, *(language for language in LANGUAGES if len(language) == 2)):
        say = Say(code)
        everywhere = [
            BotCommand(one.spelled(say), say.plain(f"command-{one.name}")) for one in COMMANDS
        ]
        private = [entry for one, entry in zip(COMMANDS, everywhere, strict=True) if one.in_private]
        for call in (
            partial(bot.set_my_commands, private, BotCommandScopeAllPrivateChats(), code),
            partial(bot.set_my_commands, everywhere, BotCommandScopeAllGroupChats(), code),
            partial(bot.set_my_description, say.plain("bot-description"), code),
            partial(bot.set_my_short_description, say.plain("bot-about"), code),
        ):
            try:
                await insist(call)
            except TelegramError as error:
                log.warning("The menu for %s is not complete: %s", say.language, error)
