"""The little that only Telegram's chats can do for a page. To say no, it raises Declined."""

from collections.abc import Callable
from typing import Protocol

from tgbot.tables.view import Group, TableView


class Chats(Protocol):
    async def meet(self, person_id: int, name: str, language: str | None) -> None:
        """Store someone who may be written to."""

    async def require_member(self, group: Group, person_id: int, *, was_there: bool) -> None: ...

    async def require_welcome(self, group: Group) -> None:
        """For a new table there."""

    async def announce(self, lobby: TableView) -> None:
        """To those who wait for its group's next match."""

    def on_leaving(self, tell: Callable[[int, int], None]) -> None:
        """It is told the group and the person, whenever someone is seen to leave one."""
