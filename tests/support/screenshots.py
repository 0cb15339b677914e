"""The bot's messages in some chats as JSON, and the same messages put back in a new stand-in."""

from tgbot.playground.standin.files import File
from tgbot.playground.standin.formatting import parse
from tgbot.playground.standin.keyboards import parse_keyboard
from tgbot.playground.standin.messages import Message


def capture(chats):
    return [
        {
            "chat": chat.id,
            "id": message.id,
            "file": message.file and [message.file.id, message.file.kind],
            "html": message.html,
            "keyboard": [[button.to_json() for button in row] for row in message.keyboard],
        }
        for chat in chats
        for message in chat.from_bot
    ]


def restore(telegram, chats, captured):
    by_id = {chat.id: chat for chat in chats}
    for shown in captured:
        chat = by_id[shown["chat"]]
        # A chat numbers its messages in order, so those that were not kept leave gaps.
        while (message := chat.post(Message(chat, telegram.bot))).id < shown["id"]:
            chat.delete(message)
        message.body = parse(shown["html"], "HTML")
        message.keyboard = parse_keyboard({"inline_keyboard": shown["keyboard"]})
        message.file = shown["file"] and File(*shown["file"], name="", content=b"")
