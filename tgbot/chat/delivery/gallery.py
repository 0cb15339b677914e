"""Pictures for Telegram: drawn off the event loop, and uploaded once if they recur."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from telegram import Message
from telegram.error import TelegramError

from storage import chats
from storage.database import Database
from storage.errors import Unavailable
from tgbot.chat.delivery.faults import Fault, diagnose
from tgbot.chat.screen import Picture

Upload = Callable[[str | bytes], Awaitable[Message | bool]]

# One thread: more would only compete with the event loop, and each keeps memory of its own.
_DRAWING_THREAD = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pictures")


class Gallery:
    def __init__(self, database: Database, bot_id: int) -> None:
        self._database = database
        # A file id works only for the bot that uploaded the file.
        self._prefix = f"{bot_id}:"
        self._file_ids: dict[str, str] = {}
        self._uploading: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def load(self) -> None:
        async with self._database.read() as connection:
            self._file_ids = await chats.load_picture_ids(connection)

    async def send(self, picture: Picture, call: Upload) -> Message | bool:
        """Make the call with the picture's file id if it has one, else with its bytes."""
        if not picture.recurs:
            return await call(await _draw(picture))
        key = self._prefix + picture.key
        if key not in self._file_ids:
            async with self._uploading[key]:
                if key not in self._file_ids:
                    return await self._upload(key, picture, call)
        try:
            return await call(self._file_ids[key])
        except TelegramError as error:
            if diagnose(error) in (Fault.FILE_UNKNOWN, Fault.REFUSED):
                self._file_ids.pop(key, None)
            raise

    async def _upload(self, key: str, picture: Picture, call: Upload) -> Message | bool:
        message = await call(await _draw(picture))
        if isinstance(message, Message) and message.photo:
            self._file_ids[key] = file_id = message.photo[-1].file_id
            # An id that is not saved costs only one more upload after a restart.
            with suppress(Unavailable):
                async with self._database.write() as connection:
                    await chats.save_picture_id(connection, key, file_id)
        return message


async def _draw(picture: Picture) -> bytes:
    return await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, picture.draw)
