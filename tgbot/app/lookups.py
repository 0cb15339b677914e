"""What a screen needs of the database: the career at home, and what follows a tournament's match.

Each is read in the background, and only when it may have changed, so no screen waits for it.
"""

from dataclasses import dataclass
from functools import partial

from tgbot.app.audience import Audience
from tgbot.app.viewer import Viewer
from tgbot.features.progress import Progress
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import TournamentChanged
from tgbot.tables.audience import TableChanged
from tgbot.tables.people import PersonChanged
from tgbot.tables.runtime import Runtime


@dataclass(eq=False)
class Lookups:
    _audience: Audience
    _progress: Progress
    _tournaments: Tournaments
    _runtime: Runtime

    def keep_up(self, viewer: Viewer) -> None:
        """The page is drawn again if this finds something new."""
        if viewer.is_outdated and (viewer.is_at_home or _tournament_behind(viewer)):
            viewer.is_outdated = False
            self._runtime.background.add("Reading for a page", partial(self._read, viewer), viewer)

    def follow(self, change: TableChanged) -> None:
        if change.after.gains != change.before.gains:
            self._outdate(*change.after.gains)

    def follow_person(self, change: PersonChanged) -> None:
        self._outdate(change.person.id)

    def follow_tournament(self, change: TournamentChanged) -> None:
        """Home is concerned only by its end, when the champions are paid."""
        tournament = change.tournament.state
        self._outdate(*tournament.everyone, at_home_too=tournament.end is not None)

    def _outdate(self, *people: int, at_home_too: bool = True) -> None:
        for viewer in (one for person in people for one in self._audience.of(person)):
            viewer.is_outdated |= at_home_too or not viewer.is_at_home
            self.keep_up(viewer)

    async def _read(self, viewer: Viewer) -> None:
        before = viewer.career, viewer.outlook
        if (tournament := _tournament_behind(viewer)) and (table := viewer.table_id):
            text = await self._tournaments.what_comes_next(tournament, viewer.person)
            viewer.outlook = {table: text}
        else:
            viewer.career = await self._progress.career(viewer.person.id)
        if (viewer.career, viewer.outlook) != before:
            viewer.feed.redraw()


def _tournament_behind(viewer: Viewer) -> str | None:
    """That of the result on screen, if it is their own."""
    table = viewer.table and viewer.table.state
    if table and table.ending and table.fixture and table.has_dealt_in(viewer.person.id):
        return table.fixture.tournament
    return None
