"""Who is waiting for a quick match: in memory, in the database, and as listeners hear of it."""

import logging
from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import NamedTuple

from storage import quick
from storage.database import Database
from storage.quick import StoredWait
from tgbot.tables.people import Person

log = logging.getLogger(__name__)


class Outcome(StrEnum):
    DEALT = "dealt"
    CANCELLED = "cancelled"
    SEATED_ELSEWHERE = "seated-elsewhere"
    # They have been banned or erased, or have blocked the bot.
    DROPPED = "dropped"
    # No table could be had for so long that they have surely gone.
    LAPSED = "lapsed"


class Wait(NamedTuple):
    person: Person
    stored: StoredWait

    @property
    def ready_at(self) -> float:
        return self.stored.since + self.stored.delay


class WaitChange(NamedTuple):
    """A wait has begun or, with an outcome, ended. With nobody, only the others' status is new."""

    person: Person | None = None
    outcome: Outcome | None = None


# It must not wait for anything.
Listener = Callable[[WaitChange], None]


class Waits:
    def __init__(self, database: Database, listeners: list[Listener]) -> None:
        self._database = database
        self._listeners = listeners
        self._by_person: dict[int, Wait] = {}
        # Those whose rows have yet to go.
        self._ended: set[int] = set()

    def __iter__(self) -> Iterator[Wait]:
        return iter(list(self._by_person.values()))

    def __len__(self) -> int:
        return len(self._by_person)

    def of(self, person_id: int) -> Wait | None:
        return self._by_person.get(person_id)

    async def add(self, wait: Wait) -> None:
        async with self._database.write() as connection:
            await quick.save_wait(connection, wait.stored)
        self.take_up(wait)

    def take_up(self, wait: Wait) -> None:
        """One that is stored already."""
        self._ended.discard(wait.person.id)
        self._by_person[wait.person.id] = wait
        self.announce(WaitChange(wait.person))

    async def cancel(self, person_id: int) -> None:
        async with self._database.write() as connection:
            await quick.remove_waits(connection, [person_id])
        self._remove(person_id, Outcome.CANCELLED)

    def end(self, person_id: int, outcome: Outcome) -> None:
        """For a reason that is stored elsewhere, so a restart before `flush` finds it again."""
        if person_id in self._by_person:
            self._ended.add(person_id)
            self._remove(person_id, outcome)

    async def flush(self) -> None:
        if ended := set(self._ended):
            async with self._database.write() as connection:
                await quick.remove_waits(connection, ended)
            self._ended -= ended

    def announce(self, change: WaitChange) -> None:
        for listener in self._listeners:
            try:
                listener(change)
            except Exception:
                log.exception("A listener to the quick matches' queue failed")

    def _remove(self, person_id: int, outcome: Outcome) -> None:
        if wait := self._by_person.pop(person_id, None):
            self.announce(WaitChange(wait.person, outcome))
