"""The Bot API by plain HTTP, for tests that play the bot's part."""

import io
import json

import aiohttp
from PIL import Image
from telegram import Update


def picture(colour="red", size=(64, 40)):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "PNG")
    return file.getvalue()


def keyboard(*rows):
    """A plain label stands for a button whose data is that label."""
    return {"inline_keyboard": [[_button(button) for button in row] for row in rows]}


def _button(button):
    return button if isinstance(button, dict) else {"text": button, "callback_data": button}


class Client:
    def __init__(self, telegram, session):
        self.telegram = telegram
        self.session = session
        self.url = f"{telegram.url}/bot{telegram.token}"
        self.offset = 0

    async def request(self, method, **params):
        form = aiohttp.FormData()
        for name, value in params.items():
            if isinstance(value, bytes):
                form.add_field(name, value, filename=f"{name}.bin")
            else:
                form.add_field(name, value if isinstance(value, str) else json.dumps(value))
        async with self.session.post(f"{self.url}/{method}", data=form) as response:
            reply = await response.json()
            assert response.status == reply.get("error_code", 200)
            return reply

    async def call(self, method, **params):
        reply = await self.request(method, **params)
        assert reply["ok"], reply
        return reply["result"]

    async def refusal(self, method, **params):
        return (await self.request(method, **params)).get("description")

    async def send(self, chat, text="Hello", **params):
        sent = await self.call("sendMessage", chat_id=chat.id, text=text, **params)
        return chat.message(sent["message_id"])

    async def send_refusal(self, chat, text="Hello", **params):
        return await self.refusal("sendMessage", chat_id=chat.id, text=text, **params)

    async def change(self, method, message, **params):
        """Edit or delete a message. Returns the refusal, if there is one."""
        return await self.refusal(method, chat_id=message.chat.id, message_id=message.id, **params)

    async def updates(self, **params):
        """The new updates, as python-telegram-bot reads them."""
        batch = await self.call("getUpdates", offset=self.offset, **params)
        if batch:
            self.offset = batch[-1]["update_id"] + 1
        return [Update.de_json(update) for update in batch]
