"""Coming and going: by choice, on someone's word, or at a tournament's call."""

from dataclasses import replace
from typing import NamedTuple

from core import lobby, match, seats
from core.kinds import Admits
from core.players import Player, Presence
from tgbot.tables.declined import Declined
from tgbot.tables.table import Table, at_stage, close, put_out, without
from tgbot.tables.view import Ending


class Join(NamedTuple):
    """Take a seat. Anyone may know a table's id, so the caller checks a group's membership."""

    person: int

    def apply(self, table: Table, now: float) -> Table:
        admits = table.traits.admits
        if admits is Admits.ITS_OPENER and self.person != table.opener:
            raise Declined("not-a-member")
        if admits is Admits.NOBODY:
            raise Declined("already-started")
        if admits is not Admits.THE_INVITED:
            return _with(replace(table, guests=table.guests - {self.person}), self.person)
        if self.person not in table.guests:
            raise Declined("invitation-needed")
        return JoinAsGuest(self.person).apply(table, now)


class JoinAsGuest(NamedTuple):
    """Take a seat by invitation, which is possible only until the deal."""

    person: int

    def apply(self, table: Table, _: float) -> Table:
        if not table.is_lobby:
            raise Declined("already-started")
        if table.group and not table.options.allows_guests:
            raise Declined("guests-off")
        return _with(replace(table, guests=table.guests | {self.person}), self.person)


class Leave(NamedTuple):
    """Give up a seat, or turn down one that is kept for them."""

    person: int

    def apply(self, table: Table, _: float) -> Table:
        if table.is_lobby and self.person in table.lobby.awaited:
            return at_stage(table, lobby.release(table.lobby, self.person))
        return without(table, self.person)


class Withdraw(NamedTuple):
    """Leave a lobby. After the deal it is declined, since they have not agreed to take a loss."""

    person: int

    def apply(self, table: Table, now: float) -> Table:
        if table.has_dealt_in(self.person):
            raise Declined("already-started")
        return Leave(self.person).apply(table, now)


class Remove(NamedTuple):
    person: int
    # Who put them out, if that is known.
    by: int | None = None

    def apply(self, table: Table, _: float) -> Table:
        return put_out(table, self.person, self.by)


class Expel(NamedTuple):
    """Put someone out on an owner's word. The match then does not count for them at all."""

    person: int

    def apply(self, table: Table, now: float) -> Table:
        if self.person not in (table.everyone if table.is_lobby else table.seated):
            return table
        if not table.has_dealt_in(self.person):
            return Leave(self.person).apply(table, now)
        excused = replace(table.match.holder(self.person), presence=Presence.EXCUSED)
        return at_stage(table, table.match.with_player(excused))


class LoseTouch(NamedTuple):
    """They can no longer be shown their cards. A seat in a match is kept for their return."""

    person: int

    def apply(self, table: Table, now: float) -> Table:
        if not table.has_dealt_in(self.person):
            return Leave(self.person).apply(table, now)
        return at_stage(table, match.step_away(table.match, self.person))


class ComeBack(NamedTuple):
    person: int

    def apply(self, table: Table, _: float) -> Table:
        return at_stage(table, match.come_back(table.match, self.person))


class Forget(NamedTuple):
    """Drop every trace of someone who has erased their data. They hold no seat by now."""

    person: int

    def apply(self, table: Table, _: float) -> Table:
        table = replace(table, opener=None) if table.opener == self.person else table
        gone = {self.person}
        table = replace(
            table, remarks=tuple(one for one in table.remarks if one.person not in gone)
        )
        table = replace(table, guests=table.guests - gone, barred=table.barred - gone)
        return at_stage(table, lobby.release(table.lobby, self.person)) if table.is_lobby else table


class TakeKeptSeat(NamedTuple):
    person: int

    def apply(self, table: Table, _: float) -> Table:
        fixture = table.fixture
        if fixture is None or self.person not in fixture.kept:
            return table
        seat, arrived = fixture.kept.index(self.person), len(table.match.moves)
        player = Player(self.person, seat, arrived=arrived, is_tentative=True)
        table = replace(table, fixture=fixture.without(self.person))
        return at_stage(table, replace(table.match, players=(*table.match.players, player)))


class ReleaseKeptSeat(NamedTuple):
    person: int

    def apply(self, table: Table, _: float) -> Table:
        fixture = table.fixture.without(self.person) if table.fixture else None
        return at_stage(replace(table, fixture=fixture), table.stage)


class CallOff(NamedTuple):
    def apply(self, table: Table, _: float) -> Table:
        return close(table, Ending.ENDED)


def _with(table: Table, person: int) -> Table:
    if person in table.barred:
        raise Declined("barred")
    if table.is_lobby:
        return at_stage(table, lobby.sit(table.lobby, person))
    joined = seats.join_late(table.match, person)
    if not table.options.allows_latecomers:
        raise Declined("no-latecomers")
    return at_stage(table, joined)
