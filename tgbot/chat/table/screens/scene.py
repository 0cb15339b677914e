"""All that a match's screens are drawn from. The cards come as one seat's view, and no more."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from core.events import Event
from core.rules import is_individual
from core.view import View
from core.votes import Vote
from tgbot.features.wording import together
from tgbot.locales import Say
from tgbot.locales.names import AWAY, COMPUTER
from tgbot.tables.clocks import pause_seconds
from tgbot.tables.naming import Roster, full_table_name, names_at, seat_names
from tgbot.tables.view import TableView

TEAM_MARKS = ("🅰️", "🅱️")


class OpenVote(NamedTuple):
    cast: int
    needed: int
    # The name of whom it would remove. None for a vote to end the table.
    against: str | None
    is_against_reader: bool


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
    # While the match is paused because everyone is away: the seconds that it waits for them.
    closes_in: float | None = None
    votes: Sequence[OpenVote] = ()
    # The table's name, for those who may have a hand at another too.
    title: str = ""
    is_group_lost: bool = False
    is_in_a_tournament: bool = False

    @property
    def is_individual(self) -> bool:
        return is_individual(self.view.teams)

    def who(self, seat: int, place: int | None = None) -> dict[str, str]:
        """Who a sentence is about. With a place in the history, it says if a computer stood in."""
        is_reader, name = seat == self.view.seat, self.names[seat]
        if place is None or not self._was_automatic(place, seat):
            return {"who": "you" if is_reader else "other", "name": name}
        if is_reader:
            name = self.say.plain("for-you")
        elif not name.startswith((COMPUTER, AWAY)):
            name = self.say.plain("for-them", name=name)
        return {"who": "other", "name": name}

    def team_name(self, team: int) -> str:
        seats = zip(self.names, self.view.teams, strict=True)
        return together(self.say, [name for name, its in seats if its == team])

    def is_partner(self, seat: int) -> bool:
        own, teams = self.view.seat, self.view.teams
        return own is not None and seat != own and teams[seat] == teams[own]

    def _was_automatic(self, place: int, seat: int) -> bool:
        found = bisect_left(self.automatic, (place, seat))
        return (place, seat) in self.automatic[found : found + 1]


def table_language(table: TableView) -> Say:
    return Say(table.options.language or table.language)


def scene_of(table: TableView, people: Roster, say: Say, reader: int | None) -> Scene:
    match, names = table.match, names_at(table, people, say)
    return Scene(
        say=say,
        table_id=table.id,
        theme=table.theme,
        view=match.view_for(reader),
        history=match.history,
        automatic=match.automatic,
        names=seat_names(table, names),
        title=full_table_name(table, people, say),
        commitment=match.commitment,
        waiting=[names[one] for one in match.waiting],
        closes_in=pause_seconds(table) if table.is_paused else None,
        votes=[_open_vote(vote, names, reader) for vote in table.votes],
        is_group_lost=table.is_group_lost,
        is_in_a_tournament=table.fixture is not None,
    )


def _open_vote(vote: Vote, names: Mapping[int, str], reader: int | None) -> OpenVote:
    against = None if vote.target is None else names[vote.target]
    return OpenVote(len(vote.cast), vote.needed, against, bool(against) and vote.target == reader)
