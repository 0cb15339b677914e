"""Cancel, whose button does not say which question it answers. The one beside it does."""

from telegram import Message
from telegram.constants import CallbackQueryLimit

from tgbot.chat.handlers.binding import on_tap
from tgbot.chat.handlers.forget import Eraser
from tgbot.chat.handlers.requests import Answer, Tap
from tgbot.chat.screens import buttons
from tgbot.chat.screens.screen import Screen
from tgbot.tables.audience import Tables
from tgbot.tables.declined import Declined


@on_tap
async def cancel(tap: Tap[buttons.Cancel], eraser: Eraser, tables: Tables) -> Answer | None:
    tap.require_owner(tap.button.person)
    yes = _yes_beside(tap)
    if isinstance(yes, buttons.Forget) or eraser.has_answered(tap):
        return await eraser.answer(tap, erase=False)
    if not isinstance(yes, buttons.Leave):
        return _last_word(tap)
    if tables.by_id(yes.table) not in tables.seats_of(tap.person.id):
        return tap.toast("cancel-too-late")
    tap.rewrite(Screen(tap.person.say("cancelled")))
    return None


def _yes_beside(tap: Tap[buttons.Cancel]) -> buttons.Press | None:
    message = tap.query.message
    if not (isinstance(message, Message) and message.reply_markup and tap.is_on_its_message):
        return None
    return buttons.read(str(message.reply_markup.inline_keyboard[0][0].callback_data))


def _last_word(tap: Tap[buttons.Cancel]) -> Answer:
    """The question has given way to what became of it, which their screen does not show yet."""
    message = tap.query.message
    text = message.text if isinstance(message, Message) else None
    if not text or len(text) > CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH:
        raise Declined("stale-tap")
    return Answer(text)
