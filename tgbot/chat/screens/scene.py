"""All that a match's screens are drawn from. The cards come as one seat's view, and no more."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from core.events import Event
from core.rules import is_individual
from core.view import View
from tgbot.locales import Say
from tgbot.locales.names import AWAY, COMPUTER

TEAM_MARKS = ("🅰️", "🅱️")


@dataclass(frozen=True, slots=True)
class Scene:
    say: Say
    table_id: str
    theme: str
    view: View
    history: Sequence[Event]
    # As in `MatchView.automatic`.
    automatic: Sequence[tuple[int, int]]
    # By seat.
    names: Sequence[str]
    # The hash of the match's seed.
    commitment: str
    # Names of the latecomers who wait for the next deal.
    waiting: Sequence[str] = ()
    # While it is paused because everyone is away: how long it waits for them.
    closes_in: float | None = None
    end_votes: int = 0
    # The table's name, for those who may have a hand at another too.
    title: str = ""
    is_group_lost: bool = False
    has_strangers: bool = False
    is_in_a_tournament: bool = False

    @property
    def is_individual(self) -> bool:
        return is_individual(self.view.teams)

    def who(self, seat: int, place: int | None = None) -> dict[str, str]:
        """The arguments of a sentence about that seat, and what it did there in the history."""
        is_reader, name = seat == self.view.seat, self.names[seat]
        if place is None or not self._was_automatic(place, seat):
            return {"who": "you" if is_reader else "other", "name": name}
        if is_reader:
            name = self.say.plain("for-you")
        elif not name.startswith((COMPUTER, AWAY)):
            name = self.say.plain("for-them", name=name)
        return {"who": "other", "name": name}

    def team_name(self, team: int) -> str:
        members = [
            name for name, its in zip(self.names, self.view.teams, strict=True) if its == team
        ]
        return (
            members[0]
            if self.is_individual
            else self.say.plain("pair", one=members[0], other=members[1])
        )

    def is_partner(self, seat: int) -> bool:
        own, teams = self.view.seat, self.view.teams
        return own is not None and seat != own and teams[seat] == teams[own]

    def _was_automatic(self, place: int, seat: int) -> bool:
        found = bisect_left(self.automatic, (place, seat))
        return (place, seat) in self.automatic[found : found + 1]
