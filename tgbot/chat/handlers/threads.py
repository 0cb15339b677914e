"""Which thread a message is in: a forum's topic, a post's comments, or mere replies."""

from contextlib import suppress

from telegram import Chat, Message
from telegram.error import TelegramError

from tgbot.chat.address import Address
from tgbot.chat.delivery.faults import insist
from tgbot.chat.handlers.requests import Request, Text
from tgbot.tables.audience import Tables
from tgbot.tables.view import Group


def address_of(message: Message, tables: Tables) -> Address:
    chat, thread = message.chat, message.message_thread_id
    if thread is None or chat.type == Chat.PRIVATE:
        return Address(chat.id)
    if message.is_topic_message:
        return Address(chat.id, thread)
    if chat.is_forum:
        return Address(chat.id)  # A reply in General.
    comments, replied = Group.under_post(chat.id, thread), message.reply_to_message
    if (replied and replied.is_automatic_forward) or tables.at(comments):
        return Address(*comments)
    return Address(chat.id, replying_to=thread)


async def place_for_a_table(request: Request, group: Group) -> Group:
    """A reply to a comment names no post, so in a channel's group any thread may be comments."""
    thread = request.address.replying_to
    replied = request.message.reply_to_message if isinstance(request, Text) else None
    if thread and replied and replied.id != thread:
        with suppress(TelegramError):
            if (await insist(lambda: request.chat.get_bot().get_chat(group.id))).linked_chat_id:
                return Group.under_post(group.id, thread)
    return group
