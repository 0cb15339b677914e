"""Commands that come from the bot itself: what has been shown, moved, lost or paid."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from core.game import evolve
from core.progress.gain import Gain
from tgbot.tables.clocks import given_back
from tgbot.tables.table import Table, close
from tgbot.tables.view import Clock, Ending, Group, Timer


class Shown(NamedTuple):
    """A person has been shown what these timers are for."""

    person: int
    timers: frozenset[Timer]

    def apply(self, table: Table, _: float) -> Table:
        return evolve(table, shown=table.shown | {(timer, self.person) for timer in self.timers})


class CutOff(NamedTuple):
    """This person cannot be shown anything just now, so the clock of an unseen turn waits."""

    person: int
    # How long they will be cut off, if that is known.
    seconds: float = 0

    def apply(self, table: Table, now: float) -> Table:
        turn = next((timer for timer in table.deadlines if timer.clock is Clock.TURN), None)
        if not turn or table.person_on_turn != self.person or (turn, self.person) in table.shown:
            return table
        others = {timer: at for timer, at in table.deadlines.items() if timer != turn}
        return replace(table, deadlines=others, held_until={turn: now + self.seconds})


class GiveBack(NamedTuple):
    seconds: float

    def apply(self, table: Table, _: float) -> Table:
        return given_back(table, self.seconds)


class MoveTo(NamedTuple):
    """Move to another group or topic, or back to its own once that can be written to again."""

    group: Group
    number: int

    def apply(self, table: Table, _: float) -> Table:
        return replace(table, group=self.group, number=self.number, is_group_lost=False)


class LoseGroup(NamedTuple):
    def apply(self, table: Table, _: float) -> Table:
        """Silencing the bot must not void a match, so only a lobby closes."""
        if table.is_lobby:
            return close(table, Ending.CHAT_LOST)
        return replace(table, is_group_lost=True)


class Rewarded(NamedTuple):
    """The one command that a closed table takes. Empty gains mean that payment is put off."""

    gains: Mapping[int, Gain]

    def apply(self, table: Table, _: float) -> Table:
        return replace(table, gains=self.gains, awaits_rewards=False)
