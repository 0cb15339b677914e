"""A person's moves, and what they say."""

from typing import NamedTuple

from core import match, ultima
from core.actions import Action, is_turn_move
from core.game import evolve
from tgbot.tables.commands.seating import LoseTouch
from tgbot.tables.declined import Declined
from tgbot.tables.table import Table, at_stage
from tgbot.tables.view import Phrase, Remark

PRESSES_KEPT = 8


class MakeMove(NamedTuple):
    person: int
    # The turn that they were looking at.
    step: int
    action: Action

    def apply(self, table: Table, _: float) -> Table:
        table.match.holder(self.person)
        if self.step != table.match.game.step or not is_turn_move(self.action):
            raise Declined("stale-tap")
        return at_stage(table, match.act(table.match, self.person, self.action))


class MakeRemark(NamedTuple):
    person: int
    phrase: Phrase

    def apply(self, table: Table, _: float) -> Table:
        table.match.holder(self.person)
        others = (one for one in table.remarks if one.person != self.person)
        return evolve(table, remarks=(*others, Remark(*self, len(table.match.moves))))


class PressUltima(NamedTuple):
    """A press that neither calls nor catches is accepted: it starts the cooldown, with no event."""

    person: int
    tap_id: str
    # Someone who cannot be shown their cards may still press, but a computer goes on playing.
    has_hand: bool = True
    # The button warned them that it would catch their partner.
    was_warned: bool = False

    def apply(self, table: Table, now: float) -> Table:
        if self.tap_id in table.presses:
            raise Declined("stale-tap")
        game, seat = table.match.game, table.match.holder(self.person).seat
        last = table.last_presses.get(self.person, ultima.LastPress())
        act, last = ultima.timed_press(game, seat, last, now, was_warned=self.was_warned)
        table = evolve(table, last_presses={**table.last_presses, self.person: last})
        if act is None:
            return table
        table = evolve(table, presses=(*table.presses, self.tap_id)[-PRESSES_KEPT:])
        table = at_stage(table, match.act(table.match, self.person, act))
        return table if self.has_hand else LoseTouch(self.person).apply(table, now)
