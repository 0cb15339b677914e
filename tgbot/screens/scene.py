"""All that a match's screens are drawn from. The cards come as one seat's view, and no more."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.events import Event
from core.rules import is_individual
from core.view import View
from tgbot.locales import Say

TEAM_MARKS = ("🅰️", "🅱️")


@dataclass(frozen=True, slots=True)
class Scene:
    say: Say
    table_id: str
    theme: str
    view: View
    history: Sequence[Event]
    # By seat.
    names: Sequence[str]
    # The hash of the match's seed.
    commitment: str
    # Names of the latecomers who wait for the next deal.
    waiting: Sequence[str] = ()
    end_votes: int = 0

    @property
    def is_individual(self) -> bool:
        return is_individual(self.view.teams)

    def who(self, seat: int) -> dict[str, str]:
        """The arguments of a sentence about that seat, which may be the reader's."""
        return {"who": "you" if seat == self.view.seat else "other", "name": self.names[seat]}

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
