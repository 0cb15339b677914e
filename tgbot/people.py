"""Who is who. There is one Person object for each id, shared by all who hold it."""

from collections.abc import Collection
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from cachetools import LRUCache

from core.progress.shop import Looks
from storage import people, progress
from storage.database import Database
from storage.people import StoredPerson
from tgbot.locales import Say
from tgbot.screens.names import clean

RECENT_PEOPLE = 1000


@dataclass(eq=False)
class Person:
    stored: StoredPerson
    looks: Looks = field(default_factory=Looks)
    # When they last tapped or wrote.
    last_active: float = 0.0

    @property
    def id(self) -> int:
        return self.stored.id

    @property
    def is_reachable(self) -> bool:
        return self.stored.reachable

    @property
    def say(self) -> Say:
        return Say(self.stored.chosen_language or self.stored.telegram_language)

    def name(self, say: Say) -> str:
        """With their badge."""
        name = clean(self.stored.name) or say.plain("name-unknown")
        return f"{name} {self.looks.badge}" if self.looks.badge else name

    def titled_name(self, say: Say) -> str:
        """With their bought title too, where there is room."""
        title = self.looks.title
        return f"{self.name(say)} «{say.plain(f'item-{title}')}»" if title else self.name(say)


class People:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A table keeps its own people alive; the rest stay only while they are recent.
        self._known: WeakValueDictionary[int, Person] = WeakValueDictionary()
        self._recent: LRUCache[int, Person] = LRUCache(RECENT_PEOPLE)

    async def get(self, person_id: int) -> Person:
        person = self._recent[person_id] = (await self.get_all([person_id]))[person_id]
        return person

    async def get_all(self, ids: Collection[int]) -> dict[int, Person]:
        """Someone unknown, or forgotten, has no name."""
        found = {one: person for one in ids if (person := self._known.get(one))}
        if missing := set(ids) - set(found):
            async with self._database.read() as connection:
                rows = await people.load(connection, missing)
                looks = await progress.looks(connection, missing)
            for one in missing:
                loaded = Person(rows.get(one, StoredPerson(one)), looks[one])
                found[one] = self._known.setdefault(one, loaded)
        return found

    async def update(self, person: Person, **changes: object) -> bool:
        """Store these fields, and say whether any was news."""
        if all(getattr(person.stored, name) == value for name, value in changes.items()):
            return False
        async with self._database.write() as connection:
            changed = person.stored._replace(**changes)  # type: ignore[arg-type]
            await people.save(connection, changed)
        person.stored = changed
        return True

    async def forget(self, person: Person) -> None:
        async with self._database.write() as connection:
            await progress.forget(connection, person.id)
            await people.forget(connection, person.id)
        person.stored, person.looks = StoredPerson(person.id), Looks()
