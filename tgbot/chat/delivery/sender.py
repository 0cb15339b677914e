"""A screen as one Bot API call: send it, or turn an existing message into it."""

import json
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cachetools import TTLCache
from telegram import Bot, InputMediaPhoto, Message, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import TelegramError
from telegram.warnings import PTBUserWarning

from tgbot.chat.delivery.faults import Fault, FormRefused, diagnose
from tgbot.chat.delivery.gallery import Gallery
from tgbot.chat.delivery.outgoing import Address
from tgbot.chat.double_taps import DoubleTaps
from tgbot.chat.screen import Button, Screen

# How long a chat that has refused a photo gets text, before we try again.
TEXT_ONLY_SECONDS = 900

_NO_PREVIEW = {"link_preview_options": json.dumps({"is_disabled": True})}

# Nearly every call is an edit of a hand. The library's objects for it, and for a reply that nobody
# reads, would be a fifth of the cost of a move.
warnings.filterwarnings("ignore", "Please use 'Bot.editMessageText'", PTBUserWarning)


class MessageRef(NamedTuple):
    """Where a message is, and whether editing it means editing a caption."""

    chat_id: int
    id: int
    is_photo: bool = False


class Sender:
    def __init__(self, bot: Bot, gallery: Gallery, double_taps: DoubleTaps) -> None:
        self._bot = bot
        self._gallery = gallery
        self._double_taps = double_taps
        self._text_only: TTLCache[int, bool] = TTLCache(10_000, TEXT_ONLY_SECONDS)

    def takes_photos(self, chat_id: int) -> bool:
        return chat_id not in self._text_only

    async def send(self, address: Address, screen: Screen) -> MessageRef:
        with self._double_taps.redrawing(address.chat_id):
            return await self._send(address, screen)

    async def edit(self, sent: MessageRef, screen: Screen, shown: Screen | None = None) -> None:
        """`shown` is what the message holds now, if that is known."""
        try:
            with self._double_taps.redrawing(sent.chat_id, sent.id):
                await self._edit(sent, screen, shown)
        except TelegramError as error:
            if diagnose(error) is not Fault.UNCHANGED:
                raise

    async def delete(self, sent: MessageRef) -> None:
        await self._bot.delete_message(sent.chat_id, sent.id)

    async def _send(self, address: Address, screen: Screen) -> MessageRef:
        bot, chat_id = self._bot, address.chat_id
        common: dict[str, Any] = {
            **_thread(address),
            "parse_mode": ParseMode.HTML,
            "reply_markup": _markup(screen),
            "disable_notification": screen.silent or None,
        }
        if file := screen.document:
            message: Message | bool = await bot.send_document(
                chat_id, file.content, screen.text, filename=file.name, **common
            )
        elif screen.picture and self.takes_photos(chat_id):
            with self._noting_barred_photos(chat_id):
                message = await self._gallery.send(
                    screen.picture,
                    lambda photo: bot.send_photo(chat_id, photo, screen.text, **common),
                )
        else:
            message = await bot.send_message(chat_id, screen.text, **common, api_kwargs=_NO_PREVIEW)
        assert isinstance(message, Message)
        return MessageRef(chat_id, message.id, is_photo=bool(message.photo))

    async def _edit(self, sent: MessageRef, screen: Screen, shown: Screen | None) -> None:
        bot, text, picture = self._bot, screen.text, screen.picture
        target: dict[str, Any] = {
            "chat_id": sent.chat_id,
            "message_id": sent.id,
            "reply_markup": _markup(screen),
        }
        if not sent.is_photo:
            fields = {"text": text, "parse_mode": ParseMode.HTML, **_NO_PREVIEW, **target}
            await bot.do_api_request("editMessageText", fields)
        elif (
            picture is None
            or (shown and shown.picture == picture)
            or not self.takes_photos(sent.chat_id)
        ):
            await bot.edit_message_caption(caption=text, parse_mode=ParseMode.HTML, **target)
        else:
            with self._noting_barred_photos(sent.chat_id):
                await self._gallery.send(
                    picture,
                    lambda photo: bot.edit_message_media(
                        InputMediaPhoto(photo, text, ParseMode.HTML), **target
                    ),
                )

    @contextmanager
    def _noting_barred_photos(self, chat_id: int) -> Iterator[None]:
        try:
            yield
        except TelegramError as error:
            fault = diagnose(error)
            if fault in (Fault.PHOTOS_BARRED, Fault.REFUSED):
                self._text_only[chat_id] = True
            if fault is Fault.REFUSED:
                raise FormRefused(error.message) from error
            raise


def _thread(address: Address) -> dict[str, Any]:
    """Only a topic is addressed by its id. A message enters any other thread as a reply."""
    if address.group and (post := address.group.post):
        return {"reply_parameters": ReplyParameters(post)}
    if start := address.replying_to:
        return {"reply_parameters": ReplyParameters(start, allow_sending_without_reply=True)}
    return {"message_thread_id": address.thread_id}


def _markup(screen: Screen) -> str | None:
    rows = [[_button(one) for one in row] for row in screen.keyboard]
    return json.dumps({"inline_keyboard": rows}, ensure_ascii=False) if rows else None


def _button(one: Button) -> dict[str, object]:
    if one.app:
        return {"text": one.label, "web_app": {"url": one.app}}
    fields = {"text": one.label, "callback_data": one.data, "url": one.url, "style": one.style}
    return {name: value for name, value in fields.items() if value}
