"""Which handler gets which update."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram import Message, Update
from telegram.ext import (
    BaseHandler,
    CallbackQueryHandler,
    ChatMemberHandler,
    CommandHandler,
    MessageHandler,
    filters,
)

from core.actions import parse_action
from storage.progress import Board
from tgbot.handlers import (
    forget,
    guides,
    lobby,
    membership,
    moderation,
    moves,
    notify,
    opening,
    progress,
    replay,
    settings,
    shop,
)
from tgbot.handlers.door import Door, OnCommand
from tgbot.handlers.requests import Answer, Services, Tap
from tgbot.screens.buttons import Press
from tgbot.screens.menu import COMMANDS
from tgbot.tables.changes import Declined

ALLOWED_UPDATES = (Update.MESSAGE, Update.CALLBACK_QUERY, Update.MY_CHAT_MEMBER, Update.CHAT_MEMBER)

ON_COMMAND: dict[str, OnCommand] = {
    "start": guides.start,
    "help": guides.show_help,
    "rules": guides.rules,
    "play": opening.play,
    "hand": moves.hand,
    "table": moves.table,
    "leave": moderation.ask_to_leave,
    "end": moderation.end,
    "kick": moderation.kick,
    "notify": notify.notify,
    "settings": settings.show,
    "stats": progress.stats,
    "ranking": progress.ranking,
    "challenges": progress.challenges,
    "shop": shop.show,
    "replay": replay.send,
    "forget": forget.ask,
}


def _flag(text: str) -> bool:
    return bool(("0", "1").index(text))


# Each button's handler, and how to read each of its fields.
ON_PRESS: dict[
    str, tuple[Callable[..., Awaitable[Answer | None]], list[Callable[[str], object]]]
] = {
    Press.MOVE: (moves.move, [str, int, parse_action]),
    Press.ULTIMA: (moves.press_ultima, [str]),
    Press.BACK: (moves.come_back, [str]),
    Press.JOIN: (lobby.join, [str]),
    Press.START: (lobby.start, [str]),
    Press.STAND: (lobby.stand, [str]),
    Press.SIDE: (lobby.take_side, [str, int]),
    Press.INDIVIDUAL: (lobby.switch_mode, [str, _flag]),
    Press.COMPUTERS: (lobby.set_computers, [str, int]),
    Press.PLAY: (opening.play_now, []),
    Press.REMATCH: (opening.rematch, [str]),
    Press.LEAVE: (moderation.leave, [str, int]),
    Press.END: (moderation.agree_to_end, [str, int]),
    Press.KICK: (moderation.vote_to_kick, [str, int]),
    Press.CANCEL: (guides.cancel, [int]),
    Press.RULES: (guides.rules, []),
    Press.SET: (settings.choose, [str, str]),
    Press.RANKING: (progress.turn_ranking, [Board, _flag, int]),
    Press.HIDE: (progress.hide_name, [Board, _flag]),
    Press.BUY: (shop.buy, [int, str]),
    Press.WEAR: (shop.wear, [int, str, _flag]),
    Press.FORGET: (forget.confirm, [int, int]),
}


def handlers(app: Services, door: Door) -> list[BaseHandler[Update, Any, None]]:
    def on_message(handle: Callable[[Message], Awaitable[None]]) -> Any:
        return lambda update, _: handle(update.message)

    async def on_tap(update: Update, _: object) -> None:
        assert update.callback_query is not None
        await door.tap(update.callback_query, _press)

    # An edited command is not a new one.
    new = filters.UpdateType.MESSAGE
    private_text = new & filters.ChatType.PRIVATE & ~filters.StatusUpdate.ALL
    commands = (
        CommandHandler(
            {command.name, command.portuguese},
            on_message(partial(door.command, handle=ON_COMMAND[command.name])),
            new,
        )
        for command in COMMANDS
    )
    return [
        CallbackQueryHandler(on_tap),
        *commands,
        MessageHandler(
            private_text, on_message(partial(door.command, handle=guides.anything_else))
        ),
        MessageHandler(
            new & filters.ChatType.GROUPS, on_message(partial(membership.group_message, app))
        ),
        ChatMemberHandler(
            lambda update, _: membership.member_changed(app, update),
            ChatMemberHandler.ANY_CHAT_MEMBER,
        ),
    ]


async def _press(tap: Tap) -> Answer | None:
    data = tap.query.data or ""
    kind, *fields = data.split(":")
    try:
        if not (data.isascii() and data.isprintable()):
            raise ValueError(data)
        handle, readers = ON_PRESS[kind]
        arguments = [read(field) for read, field in zip(readers, fields, strict=True)]
    except (KeyError, ValueError):
        raise Declined("stale-tap") from None
    return await handle(tap, *arguments)
