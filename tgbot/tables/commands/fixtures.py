"""What a tournament asks of one of its tables."""

from dataclasses import replace
from typing import NamedTuple

from core.players import Player
from tgbot.tables.table import Table, at_stage, close
from tgbot.tables.view import Ending


class TakeKeptSeat(NamedTuple):
    person: int

    def apply(self, table: Table, _: float) -> Table:
        fixture, match = table.fixture, table.match
        if fixture is None or self.person not in fixture.kept:
            return table
        seat, arrived = fixture.kept.index(self.person), len(match.record.moves)
        player = Player(self.person, seat, arrived=arrived, is_tentative=True)
        table = replace(table, fixture=fixture.without(self.person))
        return at_stage(table, replace(match, players=(*match.players, player)))


class ReleaseKeptSeat(NamedTuple):
    person: int

    def apply(self, table: Table, _: float) -> Table:
        fixture = table.fixture.without(self.person) if table.fixture else None
        return at_stage(replace(table, fixture=fixture), table.stage)


class CallOff(NamedTuple):
    def apply(self, table: Table, _: float) -> Table:
        return close(table, Ending.ENDED)
