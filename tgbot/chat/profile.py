"""The bot as Telegram presents it: its commands, its description and its menu button."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from difflib import get_close_matches
from enum import Flag, auto
from functools import partial
from typing import NamedTuple

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
    MenuButtonDefault,
    MenuButtonWebApp,
    WebAppInfo,
)
from telegram.error import BadRequest, Forbidden, TelegramError

from storage import admin
from storage.database import Database
from storage.errors import Unavailable
from tgbot.chat.delivery.faults import insist, persist
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.table.screens.app_links import AppLinks
from tgbot.locales import LANGUAGES, Say, read_profile

log = logging.getLogger(__name__)

# Telegram takes only two letters, so pt-br shares the menu of pt. None is for all other languages.
_CODES = (None, *dict.fromkeys(language[:2] for language in LANGUAGES))
# One label serves every language.
MENU_BUTTON_LABEL = "🃏 Mau-Mau"
ANSWER_SECONDS = 1.0

Call = Callable[[], Awaitable[bool]]


class Listed(Flag):
    """Whose menu and /help have a command. An unlisted one is answered all the same."""

    NOWHERE = 0
    IN_PRIVATE = auto()
    IN_GROUPS = auto()
    EVERYWHERE = IN_PRIVATE | IN_GROUPS


class MenuEntry(NamedTuple):
    name: str
    portuguese: str
    listed: Listed = Listed.NOWHERE
    needs_a_group: bool = False
    # Such a command waits its turn among the table's taps, and is refused if it is old.
    changes_a_table: bool = False
    # Such a command exists only in the owners' private chats.
    for_owners: bool = False
    # Words that look like another command, from people who mean this one.
    meant_by: tuple[str, ...] = ()

    def spelled(self, say: Say) -> str:
        return self.portuguese if say.language.startswith("pt") else self.name


class Menu(tuple[MenuEntry, ...]):
    """In the order in which Telegram's menus and /help list them. A phone shows the first four."""

    @property
    def public(self) -> "Menu":
        return Menu(one for one in self if not one.for_owners)

    def listed(self, where: Listed) -> "Menu":
        return Menu(one for one in self if one.listed & where)

    def nearest(self, typed: str) -> MenuEntry | None:
        """The command that they are likeliest to have meant, by any of its names."""
        spelled = {name: one for one in self for name in (one.name, one.portuguese, *one.meant_by)}
        return next((spelled[it] for it in get_close_matches(typed.casefold(), spelled, n=1)), None)


async def publish(
    bot: Bot, outbox: Outbox, menu: Menu, owners: frozenset[int], database: Database
) -> None:
    """Four calls a language, which give way to the game."""
    described = (f"command-{one.name}" for one in menu.listed(Listed.EVERYWHERE))
    keys = ("bot-description", "bot-about", *described)
    for_owners = {}
    for code in _CODES:
        say = Say(code)
        texts = read_profile(say.language, keys)
        in_groups = _commands(say, texts, menu.listed(Listed.IN_GROUPS))
        private = _commands(say, texts, menu.public.listed(Listed.IN_PRIVATE))
        for_owners[code] = _commands(say, texts, menu.listed(Listed.IN_PRIVATE))
        for call in (
            partial(bot.set_my_commands, private, BotCommandScopeAllPrivateChats(), code),
            partial(bot.set_my_commands, in_groups, BotCommandScopeAllGroupChats(), code),
            partial(bot.set_my_description, texts["bot-description"], code),
            partial(bot.set_my_short_description, texts["bot-about"], code),
        ):
            try:
                await _make(outbox, call)
            except TelegramError as error:
                log.warning("The menu for %s is not complete: %s", say.language, error)
    try:
        await _publish_for_owners(bot, outbox, for_owners, owners, database)
    except (TelegramError, Unavailable) as error:
        log.warning("The owners' menus are not up to date: %s", error)


@asynccontextmanager
async def offering(bot: Bot, page: str | None) -> AsyncIterator[AppLinks]:
    """Set the menu button, and yield the links to the Mini App that screens may have.

    They get none if Telegram refuses the address, since it would then refuse every hand too.
    """
    setting = asyncio.create_task(_set_button(bot, page))
    try:
        if page:
            await asyncio.wait([setting], timeout=ANSWER_SECONDS)
        if page is None or (setting.done() and not setting.result()):
            yield AppLinks(bot.username)
        else:
            yield AppLinks(bot.username, page, bool(bot.bot.has_main_web_app))
    finally:
        setting.cancel()


async def _publish_for_owners(
    bot: Bot,
    outbox: Outbox,
    menus: dict[str | None, list[BotCommand]],
    owners: frozenset[int],
    database: Database,
) -> None:
    async with database.read() as connection:
        given = await admin.load_owner_menus(connection)
    for former in map(BotCommandScopeChat, given - owners):
        await _in_one_chat(
            outbox, (partial(bot.delete_my_commands, former, code) for code in _CODES)
        )
    if given != owners:
        async with database.write() as connection:
            await admin.save_owner_menus(connection, owners)
    for owner in map(BotCommandScopeChat, owners):
        calls = (partial(bot.set_my_commands, menus[code], owner, code) for code in menus)
        await _in_one_chat(outbox, calls)


async def _in_one_chat(outbox: Outbox, calls: Iterator[Call]) -> None:
    try:
        for call in calls:
            await _make(outbox, call)
    except (BadRequest, Forbidden) as error:
        log.warning("An owner's menu cannot be set. Have they started the bot? %s", error)


async def _make(outbox: Outbox, call: Call) -> None:
    await persist(partial(outbox.when_spare, call))


def _commands(say: Say, texts: dict[str, str], entries: Iterable[MenuEntry]) -> list[BotCommand]:
    return [BotCommand(one.spelled(say), texts[f"command-{one.name}"]) for one in entries]


async def _set_button(bot: Bot, page: str | None) -> bool:
    """False if Telegram refuses that address."""
    try:
        if page:
            button = MenuButtonWebApp(MENU_BUTTON_LABEL, WebAppInfo(page))
            await insist(partial(bot.set_chat_menu_button, menu_button=button))
        else:
            await _reset_button(bot)
    except TelegramError as error:
        if page and isinstance(error, BadRequest):
            log.error("Telegram refused MAUMAU_APP_URL, so nothing leads to it: %s", error)
            return False
        log.warning("The menu button is not up to date: %s", error)
    return True


async def _reset_button(bot: Bot) -> None:
    """Remove our menu button. One that the host has set in @BotFather stays."""
    button = await insist(bot.get_chat_menu_button)
    if isinstance(button, MenuButtonWebApp) and button.text == MENU_BUTTON_LABEL:
        await insist(partial(bot.set_chat_menu_button, menu_button=MenuButtonDefault()))
