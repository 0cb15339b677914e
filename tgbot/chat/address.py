"""Where a message goes."""

from typing import NamedTuple

from tgbot.tables.view import Group


class Address(NamedTuple):
    """A chat, a topic of a forum, or a post's comments. A private chat's id is its person's."""

    chat_id: int
    # As a `Group` has it.
    thread_id: int | None = None
    # The start of a thread of replies, which is answered in but has no table of its own.
    replying_to: int | None = None

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def place(self) -> "Address":
        return Address(self.chat_id, self.thread_id)

    @property
    def group(self) -> Group | None:
        return None if self.is_private else Group(self.chat_id, self.thread_id)
