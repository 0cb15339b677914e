"""The button beside the message box: it opens the live table, or else lists the commands."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from telegram import Bot, MenuButtonDefault, MenuButtonWebApp, WebAppInfo
from telegram.error import BadRequest, TelegramError

from tgbot.chat.delivery.faults import insist
from tgbot.chat.screens.app_links import AppLinks

log = logging.getLogger(__name__)

# One label serves every language.
LABEL = "🃏 Mau-Mau"
ANSWER_SECONDS = 1.0


@asynccontextmanager
async def offering(bot: Bot, page: str | None) -> AsyncIterator[AppLinks]:
    """Set the button, and yield the links that screens may have.

    An address that Telegram refuses here would have it refuse every hand too.
    """
    setting = asyncio.create_task(_set(bot, page))
    try:
        if page:
            await asyncio.wait([setting], timeout=ANSWER_SECONDS)
        if page is None or (setting.done() and not setting.result()):
            yield AppLinks(bot.username)
        else:
            yield AppLinks(bot.username, page, bool(bot.bot.has_main_web_app))
    finally:
        setting.cancel()


async def _set(bot: Bot, page: str | None) -> bool:
    """False if Telegram refuses that address."""
    try:
        if page:
            button = MenuButtonWebApp(LABEL, WebAppInfo(page))
            await insist(partial(bot.set_chat_menu_button, menu_button=button))
        else:
            await _put_back(bot)
    except TelegramError as error:
        if page and isinstance(error, BadRequest):
            log.error("Telegram refused MAUMAU_APP_URL, so nothing leads to it: %s", error)
            return False
        log.warning("The menu button is not up to date: %s", error)
    return True


async def _put_back(bot: Bot) -> None:
    """One that the host has set in @BotFather is theirs, and stays."""
    button = await insist(bot.get_chat_menu_button)
    if isinstance(button, MenuButtonWebApp) and button.text == LABEL:
        await insist(partial(bot.set_chat_menu_button, menu_button=MenuButtonDefault()))
