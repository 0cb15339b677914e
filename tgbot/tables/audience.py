"""What the chats and the Mini App are given of the tables. Every state here is a view."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

from core.computers.hints import Hint, hint
from core.kinds import Holding
from tgbot.tables.commands import TableCommand
from tgbot.tables.declined import Declined
from tgbot.tables.people import Person
from tgbot.tables.stored import Change
from tgbot.tables.view import Group, TableView, Timer

# A table's id, a person's or a group's.
Concern = str | int | None


class TableHandle(Protocol):
    """One table. `RunningTable` says what each of these does."""

    people: dict[int, Person]

    @property
    def state(self) -> TableView: ...
    async def submit(self, command: TableCommand) -> Change[TableView]: ...
    async def tell(self, command: TableCommand) -> None: ...
    def tell_soon(self, command: TableCommand) -> None: ...
    def try_out(self, command: TableCommand) -> TableView: ...
    def accepts(self, command: TableCommand) -> bool: ...
    def hold(self, holder: Hashable) -> None: ...
    def release(self, holder: Hashable) -> None: ...
    def clock_lengths(self) -> dict[Timer, float]: ...
    def unseen_by(self, person: int) -> frozenset[Timer]: ...


class Tables(Protocol):
    """All the tables. `Registry` says what each of these finds."""

    async def wake(self, *concerns: Concern) -> None: ...
    def awake(self, *concerns: Concern) -> AbstractAsyncContextManager[None]: ...
    def by_id(self, table_id: str) -> TableHandle | None: ...
    def still_open(self, table_id: str) -> TableHandle: ...
    def in_group(self, group_id: int) -> Sequence[TableHandle]: ...
    def at(self, group: Group | None) -> Sequence[TableHandle]: ...
    def seat_of(self, person: int, holding: Holding = Holding.LIVE) -> TableHandle | None: ...
    def seats_of(self, person: int) -> Sequence[TableHandle]: ...
    def tables_of(self, person: int) -> Sequence[TableHandle]: ...
    def involving(self, person: int) -> Sequence[TableHandle]: ...
    def rematch_of(self, match_id: str, players: Iterable[int | None]) -> TableHandle | None: ...


class TableChanged(NamedTuple):
    """A change has been stored, or the table has been restored."""

    table: TableHandle
    before: TableView
    after: TableView


class TableIdle(NamedTuple):
    """The table is about to sleep, unless a listener holds it."""

    table: TableHandle


def hint_for(table: TableView, person: int, step: int) -> Hint:
    """`step` is the turn that they were looking at."""
    if (
        not table.traits.offers_hints
        or table.person_on_turn != person
        or step != table.match.public.step
    ):
        raise Declined("stale-tap")
    return hint(table.match.view_for(person), table.match.history)
