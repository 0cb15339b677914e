"""The chats as an audience of every tournament."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from storage.database import Database
from storage.in_play import open_tournaments
from tgbot.chat.address import Address
from tgbot.chat.delivery.outbox import Outbox
from tgbot.chat.delivery.sender import Sender
from tgbot.chat.live.tournament.display import Messages, TournamentDisplay
from tgbot.features.tournaments.registry import Tournaments
from tgbot.features.tournaments.running import RunningTournament, TournamentChanged
from tgbot.tables.audience import TableChanged
from tgbot.tables.registry import Registry

log = logging.getLogger(__name__)


class TournamentScreens:
    def __init__(
        self,
        tournaments: Tournaments,
        tables: Registry,
        outbox: Outbox,
        sender: Sender,
        database: Database,
        on_sent: Callable[[Address, int], None],
    ) -> None:
        self._tournaments = tournaments
        self._database = database
        self._new = partial(
            TournamentDisplay,
            tables=tables,
            outbox=outbox,
            sender=sender,
            database=database,
            on_sent=on_sent,
        )
        self._displays: dict[str, TournamentDisplay] = {}
        self._recalled: dict[str, str] = {}

    async def recall(self) -> None:
        """Before the tournaments resume: find the messages of an earlier run."""
        async with self._database.read() as connection:
            self._recalled = {
                row.id: row.messages for row in await open_tournaments.load_all(connection)
            }

    async def saved(self) -> None:
        await asyncio.gather(*(display.memory.saved() for display in self._displays.values()))

    def of(self, tournament: RunningTournament) -> TournamentDisplay:
        own = tournament.state.id
        if own not in self._displays:
            tournament.hold(self)
            self._displays[own] = self._new(
                tournament, self._messages_of(own), on_closed=partial(self._let_go, tournament)
            )
        return self._displays[own]

    def show_news(self, person: int, *, asks_to_quit: bool = False) -> bool:
        """Of each tournament that would deal them in again. Returns whether there is any."""
        entered = self._tournaments.started_with(person)
        for tournament in entered:
            self.of(tournament).show_news(person, None, asks_to_quit=asks_to_quit)
        return bool(entered)

    def follow(self, change: TournamentChanged) -> None:
        self.of(change.tournament).show()

    def follow_table(self, change: TableChanged) -> None:
        before, after = change.before, change.after
        if not (after.fixture and (display := self._displays.get(after.fixture.tournament))):
            return
        is_new = not before.version
        if after.awaited != before.awaited or (is_new and after.awaited):
            display.show()
        elif is_new or after.match.public.scores != before.match.public.scores:
            display.show_scores()

    def _messages_of(self, tournament_id: str) -> Messages:
        try:
            return Messages.model_validate_json(self._recalled.pop(tournament_id, "{}"))
        except ValidationError:
            log.error("Tournament %s has lost track of its messages", tournament_id)
            return Messages()

    def _let_go(self, tournament: RunningTournament) -> None:
        if self._displays.pop(tournament.state.id, None):
            tournament.release(self)
