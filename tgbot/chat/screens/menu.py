"""The slash commands, as people see them."""

from typing import NamedTuple

from tgbot.locales import Say


class MenuEntry(NamedTuple):
    name: str
    portuguese: str
    in_private: bool = True
    # It then takes its turn among that table's taps, and counts only while it is fresh.
    changes_a_table: bool = False
    # In their private chats. To anyone else, and anywhere else, it is no command.
    for_owners: bool = False
    # Whether a group's menu offers it. It is answered there all the same.
    in_groups: bool = True

    def spelled(self, say: Say) -> str:
        return self.portuguese if say.language.startswith("pt") else self.name


class Menu(tuple[MenuEntry, ...]):
    """In the order in which Telegram's menus and /help list them. A phone shows the first four."""

    @property
    def public(self) -> "Menu":
        return Menu(one for one in self if not one.for_owners)

    @property
    def in_private(self) -> "Menu":
        return Menu(one for one in self if one.in_private)

    @property
    def in_groups(self) -> "Menu":
        return Menu(one for one in self.public if one.in_groups)
