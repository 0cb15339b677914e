"""What each timer does when it runs out."""

from contextlib import suppress
from dataclasses import replace
from functools import reduce
from random import Random
from typing import NamedTuple

from core import match as matches
from core.actions import TABLE, CloseWindow
from core.computers import STRATEGIES, reflexes
from core.match import Match
from core.record import Move
from core.view import view
from tgbot.tables.clocks import exposure, reaction
from tgbot.tables.commands.arranging import Start
from tgbot.tables.declined import Declined
from tgbot.tables.table import Table, at_stage, close
from tgbot.tables.view import Clock, Ending, Timer

_CLOSES = {Clock.LOBBY: Ending.EXPIRED, Clock.UNATTENDED: Ending.UNATTENDED}
# This serves only the computers' choices. Shuffles come from each match's own seed.
_RNG = Random()


class RunOut(NamedTuple):
    timer: Timer
    # The deadline that has come. If the timer has been moved or dropped since, nothing happens.
    at: float

    def apply(self, table: Table, now: float) -> Table:
        if table.deadlines.get(self.timer) != self.at:
            return table
        if ending := _CLOSES.get(self.timer.clock):
            return close(table, ending)
        if self.timer.clock is Clock.LIMIT and table.is_paused:
            return close(table, Ending.UNATTENDED)
        if self.timer.clock is Clock.KEPT_SEATS:
            return at_stage(table, replace(table.lobby, reserved=()))
        if self.timer.clock is Clock.NOTICE:
            return _noticed(table, now)
        # After an outage a turn's end can overtake its reminder.
        is_turn = self.timer.clock in (Clock.TURN, Clock.REMINDER)
        if is_turn and table.is_slow and not table.is_last_call:
            return _reminded(table)
        return at_stage(table, _next(table.match, self.timer))


def _noticed(table: Table, now: float) -> Table:
    """A Start that was held up goes ahead, unless whoever tapped it has stood up since."""
    starter, table = table.notice and table.notice.starter, replace(table, notice=None)
    with suppress(Declined):
        return Start(starter).apply(table, now) if starter else table
    return table


def _reminded(table: Table) -> Table:
    """The rest of the turn counts from when they are shown the reminder."""
    others = {timer: at for timer, at in table.deadlines.items() if timer.clock is not Clock.TURN}
    shown = frozenset(seen for seen in table.shown if seen[0] in others)
    return replace(table, reminded_at=table.match.game.step, deadlines=others, shown=shown)


def _next(match: Match, timer: Timer) -> Match:
    if timer.clock is Clock.LIMIT:
        return matches.call_time(match)
    if timer.clock is Clock.BREAK:
        return matches.deal_next_round(match)
    if timer.clock is Clock.TURN:
        return matches.time_out(match)
    if timer.clock is Clock.THINK:
        return _computers_turn(match)
    seat = next(seat for seat in match.game.exposed if exposure(match, seat) == timer.moment)
    press = reaction(match, seat, _RNG) if timer.clock is Clock.REACTION else None
    return matches.make(match, press or Move(TABLE, CloseWindow(seat)))


def _computers_turn(match: Match) -> Match:
    seen = view(match.game, match.game.turn)
    action = STRATEGIES[match.level_at(match.game.turn)](seen, match.history, _RNG)
    return reduce(matches.make, reflexes.turn_moves(seen, action, _RNG), match)
