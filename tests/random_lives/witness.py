"""Notes what the bot announces. It outlives each process, so it knows what a restart has lost."""

from typing import NamedTuple

from tests.random_lives.world import now
from tgbot.features.tournaments.running import TournamentChanged
from tgbot.tables.audience import TableChanged
from tgbot.tables.view import TableView


class Change(NamedTuple):
    before: TableView
    after: TableView
    # The seconds since its last move or, in a lobby, since anything changed.
    idle: float

    @property
    def is_closing(self):
        return bool(self.after.ending and not self.before.ending)


class News(NamedTuple):
    tables: list[Change]
    # Each as it was, and as it is.
    tournaments: list[tuple]


class Witness:
    def __init__(self):
        # By id, as last seen, and oldest first.
        self.tables, self.tournaments = {}, {}
        self.opened_at, self.closed_at, self._moved_at = {}, {}, {}
        # A table's id, by its tournament's id, its round and its place in that round.
        self._meetings = {}
        self._news = News([], [])
        # Held, so that what the bot finds in memory does not depend on the garbage collector.
        self._handles = {}

    def listen_to(self, events):
        events.on(TableChanged, self._note_table)
        events.on(TournamentChanged, self._note_tournament)

    def take_news(self):
        news, self._news = self._news, News([], [])
        return news

    @property
    def open_tables(self):
        return [table for table in self.tables.values() if not table.ending]

    @property
    def open_tournaments(self):
        return [one for one in self.tournaments.values() if not one.end]

    @property
    def closed_matches(self):
        return [table for table in self.tables.values() if table.ending and not table.is_lobby]

    def table_for(self, tournament, round_number, place):
        return self.tables.get(self._meetings.get((tournament.id, round_number, place)))

    def seats_of(self, person):
        return [table for table in self.open_tables if person in table.seated]

    def _note_table(self, change):
        table = change.after
        before = self.tables.get(table.id, table)
        self.opened_at.setdefault(table.id, now())
        self._news.tables.append(
            Change(before, table, now() - self._moved_at.setdefault(table.id, now()))
        )
        if _progress(table) != _progress(before):
            self._moved_at[table.id] = now()
        if table.ending:
            self.closed_at.setdefault(table.id, table.saved_at)
        self.tables[table.id], self._handles[table.id] = table, change.table

    def _note_tournament(self, change):
        state = change.tournament.state
        self._news.tournaments.append((self.tournaments.get(state.id, state), state))
        self.tournaments[state.id] = state
        for table_id, place in state.table_ids.items():
            self._meetings[state.id, len(state.rounds) - 1, place] = table_id


def _progress(table):
    return ("lobby", table.version) if table.is_lobby else table.match.public.step
