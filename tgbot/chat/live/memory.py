"""Where a table's messages are, stored beside it so that they outlive a restart."""

import asyncio
from collections.abc import Awaitable, Callable

from pydantic import BaseModel
from sqlalchemy.ext.asyncio import AsyncConnection

from storage.database import Database
from storage.errors import Unavailable
from tgbot.chat.address import Address
from tgbot.chat.delivery.sender import Sent
from tgbot.chat.live.owner import Fate
from tgbot.chat.live.questions import Asked


class Page(BaseModel):
    message: Sent
    page: int


class Messages(BaseModel):
    # The table's own message, under the name that it was released with.
    board: Page | None = None
    hands: list[Sent] = []
    leftovers: list[tuple[Sent, Fate]] = []
    questions: list[tuple[Address, Asked, Sent]] = []


class Memory:
    def __init__(
        self,
        database: Database,
        row_id: str,
        current: Callable[[], BaseModel],
        store: Callable[[AsyncConnection, str, str], Awaitable[None]],
    ) -> None:
        self._database = database
        self._row_id = row_id
        self._store = store
        self._current = current
        # What this run last stored; None after a save that failed.
        self._stored: BaseModel | None = Messages()
        self._saving: asyncio.Task[None] | None = None

    def save_soon(self) -> None:
        if self._saving is None or self._saving.done():
            self._saving = asyncio.create_task(self._save())

    def retry(self) -> None:
        if self._stored is None:
            self.save_soon()

    @property
    def is_saved(self) -> bool:
        self.retry()
        return self._saving is None or self._saving.done()

    async def saved(self) -> None:
        if self._saving:
            await self._saving

    async def _save(self) -> None:
        try:
            while self._current() != self._stored:
                async with self._database.write() as connection:
                    self._stored = self._current()
                    text = self._stored.model_dump_json()
                    await self._store(connection, self._row_id, text)
        except Unavailable:
            self._stored = None
