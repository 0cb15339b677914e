"""What an action needs to know of whoever asks, which only Telegram's side can tell."""

from typing import NamedTuple, Protocol

from tgbot.locales import Say
from tgbot.tables.people import Person
from tgbot.tables.view import Group


class Asker(Protocol):
    """Someone who has tapped or typed, in a chat or in the Mini App."""

    @property
    def sender(self) -> Person | None:
        """None for an anonymous admin."""

    @property
    def person(self) -> Person:
        """The sender. Raises Declined for an anonymous admin."""

    @property
    def say(self) -> Say: ...

    @property
    def group(self) -> Group | None:
        """Where they ask, if that is a group."""

    @property
    def group_title(self) -> str: ...

    @property
    def is_in_a_forum(self) -> bool: ...

    async def reach(self) -> bool:
        """Whether the bot can write to them, which a seat needs. It may send a message to see."""


class ChatAsker(Asker, Protocol):
    """An asker in a chat, where a group's admins have powers of their own."""

    async def is_admin_of(self, group: Group) -> bool: ...


class Members(Protocol):
    """Who belongs to a group. Telegram may refuse to say, and then `was_there` counts."""

    async def check(self, group: Group, person_id: int, *, was_there: bool) -> None:
        """Raises Declined unless they belong to it."""

    async def require(self, asker: Asker, group: Group, *, was_there: bool) -> None:
        """Like `check`, but asking from inside the group is proof enough."""

    async def is_outsider(self, asker: Asker, group: Group) -> bool:
        """Whether they could be its guest: known to be outside the group, and not banned."""

    async def is_admin(self, group_id: int, person_id: int) -> bool: ...

    async def is_banned(self, group: Group, person_id: int) -> bool: ...

    async def has_left(self, group_id: int, person_id: int) -> bool:
        """Whether they are known to have left. Raises Declined if Telegram cannot be asked."""

    def has_been_seen_leaving(self, group_id: int, person_id: int) -> bool:
        """Like `has_left`, but from what we have been told, without asking."""

    async def title_of(self, asker: Asker, group: Group) -> str: ...


class LeftGroup(NamedTuple):
    group_id: int
    person_id: int
