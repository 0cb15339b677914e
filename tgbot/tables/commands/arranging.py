"""What can be done to a lobby: sides, the mode, its link, and the deal."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from core import lobby, match
from core.lobby import Lobby
from core.record import Record
from core.shuffle import SEED_BYTES
from tgbot.tables.commands.seating import Withdraw
from tgbot.tables.declined import Declined
from tgbot.tables.table import Table, at_stage, close
from tgbot.tables.view import Ending, TableView

SECRET_BYTES = 10


class TakeSide(NamedTuple):
    person: int
    team: int

    def apply(self, table: Table, _: float) -> Table:
        seats = _lobby_of(table, self.person)
        return at_stage(table, lobby.take_side(seats, self.person, self.team))


class ChoosePartner(NamedTuple):
    """With four seats, choosing one partner settles both teams."""

    person: int
    # None for a computer.
    partner: int | None

    def apply(self, table: Table, _: float) -> Table:
        seats = _lobby_of(table, self.person)
        return at_stage(table, lobby.with_partner(seats, self.person, self.partner))


class SetMode(NamedTuple):
    person: int
    individual: bool

    def apply(self, table: Table, _: float) -> Table:
        seats = _lobby_of(table, self.person)
        return at_stage(table, lobby.with_mode(seats, individual=self.individual))


class SetComputers(NamedTuple):
    person: int
    computers: int

    def apply(self, table: Table, _: float) -> Table:
        return at_stage(table, lobby.with_computers(_lobby_of(table, self.person), self.computers))


class Stand(NamedTuple):
    person: int

    def apply(self, table: Table, now: float) -> Table:
        if not (table.is_lobby and self.person in table.lobby.awaited):
            _seated_in(table, self.person)
        return Withdraw(self.person).apply(table, now)


class Start(NamedTuple):
    person: int

    def apply(self, table: Table, _: float) -> Table:
        _lobby_of(table, self.person, may_start)
        if table.notice:
            return replace(table, notice=table.notice._replace(starter=self.person))
        return dealt(table)


class GoAsPair(NamedTuple):
    """Close a lobby of two friends, who wait for a quick match instead."""

    person: int
    friend: int | None

    def apply(self, table: Table, _: float) -> Table:
        seats = _lobby_of(table, self.person, may_start)
        if not table.traits.has_host or set(seats.seated) != {self.person, self.friend}:
            raise Declined("rivals-need-two")
        return close(table, Ending.QUEUED)

    @staticmethod
    def asked_by(person: int, table: TableView) -> "GoAsPair":
        return GoAsPair(person, next((one for one in table.seated if one != person), None))


class AskForLink(NamedTuple):
    """A lobby has one link, whichever of its members asks."""

    person: int

    def apply(self, table: Table, _: float) -> Table:
        if not table.options.allows_guests:
            raise Declined("guests-off")
        if not table.is_lobby:
            raise Declined("already-started")
        if self.person not in table.seated:
            raise Declined("join-first")
        if self.person in table.guests:
            raise Declined("members-only")
        return replace(table, secret=table.secret or new_secret())


class Expire(NamedTuple):
    """Close an idle lobby, unless it has changed since that version."""

    version: int

    def apply(self, table: Table, _: float) -> Table:
        return close(table, Ending.EXPIRED) if table.version == self.version else table


def may_arrange(table: TableView, person: int) -> bool:
    """Whether a seated person may change the lobby: its host may, or any member of its group."""
    return person == table.host if table.traits.has_host else person not in table.guests


def may_start(table: TableView, person: int) -> bool:
    """Anyone may start a rematch among friends, since its host was merely the first to ask."""
    is_everyones = table.traits.has_host and table.rematch_of is not None
    return is_everyones or may_arrange(table, person)


def dealt(table: Table) -> Table:
    """Turn the table's lobby into a match, with a new seed."""
    seats, options = table.lobby, table.options
    record = Record(secrets.token_bytes(SEED_BYTES), seats.teams, options.rules)
    new = match.start(record, options.level, seats.seats)
    counts_from_first_move = table.traits.counts_from_first_move or table.is_hurried
    return at_stage(table, match.tentatively(new) if counts_from_first_move else new)


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)


def _lobby_of(
    table: Table, person: int, may: Callable[[TableView, int], bool] = may_arrange
) -> Lobby:
    """The lobby, if that person may change it. Raises Declined."""
    seats = _seated_in(table, person)
    if not may(table, person):
        raise Declined("members-only" if table.group else "host-only")
    if seats.awaited:
        raise Declined("seats-kept")
    return seats


def _seated_in(table: Table, person: int) -> Lobby:
    if not table.is_lobby:
        raise Declined("already-started")
    if person not in table.seated:
        raise Declined("join-first" if table.traits.is_shown_in_group else "refused-not-seated")
    return table.lobby
