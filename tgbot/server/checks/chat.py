"""Each kind of message that the game uses, tried in one chat against what we assume of it."""

import re
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, Message
from telegram.constants import MessageEntityType, ParseMode
from telegram.error import RetryAfter, TelegramError
from tenacity import retry, retry_if_exception_type, stop_after_attempt

from core.progress.shop import DEFAULT_THEME
from tgbot.background import error_of
from tgbot.chat import buttons
from tgbot.chat.cards import deck_picture
from tgbot.chat.delivery.faults import PASSING, Fault, diagnose, pause_after
from tgbot.server.checks.findings import Finding, failure, ok, warning

Call = Callable[[], Awaitable[Any]]

LONGEST_FLOOD_SECONDS = 60
# The trial's messages have no sentences, since the chat's language is unknown.
MARK = "🃏 <b>maumau check</b>"
ENTITIES = {
    MessageEntityType.BOLD,
    MessageEntityType.EXPANDABLE_BLOCKQUOTE,
    MessageEntityType.DATE_TIME,
}
REPORT_IT = "Please put this report in a bug report."
REMEDIES = {
    Fault.UNREACHABLE: "Check the id. Add the bot there and let it write, or start it in private.",
    Fault.CHAT_MOVED: "The group has become a supergroup: use its new id.",
    Fault.PHOTOS_BARRED: "Let the bot send photos there, or its tables will be text.",
    Fault.DOCUMENTS_BARRED: "Let the bot send files there, or /replay cannot.",
    **dict.fromkeys(PASSING, "Try again in a few minutes."),
}


class ChatTrial:
    def __init__(self, bot: Bot, chat_id: int) -> None:
        self._bot = bot
        self._chat_id = chat_id
        self._findings: list[Finding] = []
        self._quietly: dict[str, Any] = {"parse_mode": ParseMode.HTML, "disable_notification": True}
        # If someone taps it, a running bot just answers that the table has closed.
        button = InlineKeyboardButton("🔴7", callback_data=buttons.Back("").data, style="primary")
        self._keyboard = InlineKeyboardMarkup([[button]])

    async def run(self) -> list[Finding]:
        clock = f'<tg-time unix="{int(time.time()) + 60}" format="r">60 s</tg-time>'
        text = f"{MARK} {clock}\n<blockquote expandable>🔴7 🔷+2 💚⊘ ⭐⇄</blockquote>"
        send = partial(self._bot.send_message, self._chat_id, text, reply_markup=self._keyboard)
        if message := await self._try("Send text", partial(send, **self._quietly), failure):
            await self._text(message)
            await self._photo()
            await self._document()
            if self._chat_id < 0:
                await self._members()
        return self._findings

    async def _text(self, message: Message) -> None:
        chat, markup = message.chat, message.reply_markup
        self._findings.append(ok(f"The chat is of type {'forum' if chat.is_forum else chat.type}"))
        self._expect("Formatting is kept", {one.type for one in message.entities} >= ENTITIES)
        style = markup and markup.inline_keyboard[0][0].style
        self._expect("A button keeps its colour", style == "primary")
        edit = partial(message.edit_text, MARK, ParseMode.HTML, reply_markup=self._keyboard)
        if await self._try("Edit text", edit):
            await self._expect_refusal("An edit that changes nothing", edit, Fault.UNCHANGED)
        if await self._try("Delete text", message.delete):
            await self._expect_refusal("An edit of a deleted message", edit, Fault.MESSAGE_GONE)

    async def _photo(self) -> None:
        picture = deck_picture(DEFAULT_THEME).draw()
        send = partial(self._bot.send_photo, self._chat_id, picture, MARK, **self._quietly)
        if message := await self._try("Send a photo", send):
            caption = partial(message.edit_caption, "🔴7", reply_markup=self._keyboard)
            await self._try("Edit a caption", caption)
            ways = ("an upload", picture, "🔷+2"), ("a file id", message.photo[-1].file_id, "💚⊘")
            for how, photo, face in ways:
                edit = partial(message.edit_media, InputMediaPhoto(photo, face))
                await self._try(f"Replace a photo by {how}", edit)
            await self._try("Delete a photo", message.delete)

    async def _document(self) -> None:
        send = partial(self._bot.send_document, self._chat_id, b"{}", MARK, filename="check.json")
        if message := await self._try("Send a file", partial(send, **self._quietly)):
            await self._try("Delete a file", message.delete)

    async def _members(self) -> None:
        bot, chat_id = self._bot, self._chat_id
        admins = await self._try("List the admins", partial(bot.get_chat_administrators, chat_id))
        someone = next((one.user.id for one in admins or () if one.user.id != bot.id), bot.id)
        remedy = "Make the bot an admin, or it seats only those whom it has seen in the group."
        look_up = partial(bot.get_chat_member, chat_id, someone)
        await self._try("Look up a member", look_up, lambda text, _: warning(text, remedy))

    async def _try(
        self, what: str, call: Call, if_refused: Callable[[str, str], Finding] = warning
    ) -> Any:
        """The call's result; None if it was refused."""
        try:
            result = await _through_a_flood_wait(call)
        except TelegramError as error:
            remedy = REMEDIES.get(diagnose(error), REPORT_IT)
            self._findings.append(if_refused(f"{what}: {_words_of(error)}", remedy))
            return None
        self._findings.append(ok(what))
        return result

    async def _expect_refusal(self, what: str, call: Call, fault: Fault) -> None:
        try:
            await _through_a_flood_wait(call)
        except TelegramError as error:
            is_as_assumed, outcome = diagnose(error) is fault, _words_of(error)
        else:
            is_as_assumed, outcome = False, "it was accepted"
        self._expect(f"{what} is refused in known words", is_as_assumed, f": {outcome}")

    def _expect(self, assumption: str, holds: bool, instead: str = "") -> None:
        differs = warning(f"Not as assumed. {assumption}{instead}", REPORT_IT)
        self._findings.append(ok(assumption) if holds else differs)


def _words_of(error: TelegramError) -> str:
    """The error's message, without anything shaped like a token, an id, a username or a link."""
    return re.sub(r"\S*(\d{5}|@|://)\S*", "[hidden]", error.message)


@retry(
    retry=retry_if_exception_type(RetryAfter),
    wait=lambda attempt: min(pause_after(error_of(attempt), 0), LONGEST_FLOOD_SECONDS),
    stop=stop_after_attempt(2),
    reraise=True,
)
async def _through_a_flood_wait(call: Call) -> Any:
    return await call()
