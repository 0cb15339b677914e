"""One thing that one person could do now. An *action* lists all such steps of one sort."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from tests.random_lives.world import NAMES
from tgbot.tables.view import Group, TableView


@dataclass(frozen=True)
class Step:
    do: Callable[[], Awaitable]
    table: TableView | None = None
    group: Group | None = None
    # Whom it is aimed at.
    targets: tuple[int, ...] = ()
    detail: object = ""
    # A screen offers it and no stated rule is in its way, so the bot must accept it.
    is_offered: bool = False
    # Filled in once it has been chosen.
    person: int | None = None
    action: str = ""

    def __str__(self):
        place = name_of(self.table) if self.table else self.group and f"group {self.group.id}"
        words = self.action, place, *map(NAMES.get, self.targets), str(self.detail)
        return f"{NAMES[self.person]}: {' '.join(filter(None, words))}"

    @property
    def sort(self):
        return self.action, self.table and kind_of(self.table)


def kind_of(table):
    return f"slow {table.kind}" if table.is_slow else str(table.kind)


def name_of(table):
    return f"{kind_of(table)} {'lobby' if table.is_lobby else 'match'} {table.id[:4]}"
