"""A person's own data: a copy of it, and its erasure."""

import asyncio
from dataclasses import dataclass

from core.progress.periods import HOUR
from core.snapshot import Json
from storage import personal_data
from storage.database import Database
from tgbot.features.tournaments.registry import Tournaments
from tgbot.tables.commands.seating import Forget
from tgbot.tables.declined import Declined
from tgbot.tables.people import Person
from tgbot.tables.preferences import Preferences
from tgbot.tables.registry import Registry
from tgbot.tables.throttle import Throttle

# A keen player's export takes a second to make, and is ten megabytes to send.
EXPORTS_PER_HOUR = 3


@dataclass(eq=False)
class Privacy:
    _database: Database
    _tables: Registry
    _tournaments: Tournaments
    _preferences: Preferences

    def __post_init__(self) -> None:
        self._exports = Throttle(EXPORTS_PER_HOUR, per=HOUR)
        self._one_at_a_time = asyncio.Lock()

    async def export(self, person_id: int) -> dict[str, list[Json]]:
        if not self._exports.admits(person_id):
            raise Declined("export-too-often", limit=EXPORTS_PER_HOUR)
        async with self._one_at_a_time, self._database.read() as connection:
            rows = await personal_data.export(connection, person_id)
        # No cards and no seed: the match is still being played.
        rows["tables"] = [
            {
                "id": state.id,
                "kind": state.kind,
                "seated": person_id in state.seated,
                "said": next(
                    (one.phrase for one in state.remarks if one.person == person_id), None
                ),
            }
            for state in (table.state for table in self._tables.involving(person_id))
        ]
        rows["open_tournaments"] = [
            {
                "id": it.id,
                "playing": person_id in it.playing,
                "organiser": person_id == it.organiser,
                "joined_late_for_round": it.first_round_of(person_id),
            }
            for it in (tournament.state for tournament in self._tournaments.involving(person_id))
        ]
        return rows

    async def erase(self, person: Person) -> None:
        """Raises Declined while they hold a seat."""
        if self._tables.seats_of(person.id):
            raise Declined("forget-while-seated")
        await self._tables.people.forget(person)
        self._preferences.drop(person.id)
        for table in self._tables.involving(person.id):
            await table.tell(Forget(person.id))
        await self._database.scrub()
