"""The career that home shows. It is read in the background, so no screen waits for it."""

from dataclasses import dataclass
from functools import partial

from core.progress.career import Career
from tgbot.app.audience import Audience
from tgbot.app.viewer import Viewer
from tgbot.features.progress import Progress
from tgbot.features.tournaments.running import TournamentChanged
from tgbot.tables.audience import TableChanged
from tgbot.tables.people import PersonChanged
from tgbot.tables.runtime import Runtime


@dataclass(eq=False)
class Careers:
    _audience: Audience
    _progress: Progress
    _runtime: Runtime

    def shown_to(self, viewer: Viewer) -> Career | None:
        """What was last read. If that may have changed, the page is drawn again with the new."""
        if viewer.is_career_stale:
            viewer.is_career_stale = False
            self._runtime.background.add("Reading a career", partial(self._read, viewer), viewer)
        return viewer.career and viewer.career.at(self._runtime.calendar())

    def follow(self, change: TableChanged) -> None:
        if change.after.gains != change.before.gains:
            self._outdate(*change.after.gains)

    def follow_person(self, change: PersonChanged) -> None:
        self._outdate(change.person.id)

    def follow_tournament(self, change: TournamentChanged) -> None:
        """Its champions are paid as it ends."""
        if (tournament := change.tournament.state).end:
            self._outdate(*tournament.everyone)

    def _outdate(self, *people: int) -> None:
        for viewer in (one for person in people for one in self._audience.of(person)):
            viewer.is_career_stale = True
            viewer.redraw_home()

    async def _read(self, viewer: Viewer) -> None:
        career = await self._progress.career(viewer.person.id)
        if career != viewer.career:
            viewer.career = career
            viewer.redraw_home()
