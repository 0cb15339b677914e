"""Where a message goes, and where a table stands."""

from typing import NamedTuple


class Place(NamedTuple):
    """A chat, or one topic of a forum. A private chat's id is its person's."""

    chat_id: int
    thread_id: int | None = None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0
