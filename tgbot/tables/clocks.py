"""Which timers a table's state calls for, and what each does when it runs out."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from core import match as matches
from core import seats
from core.actions import CALL, TABLE, CloseWindow
from core.computers import STRATEGIES, reflexes
from core.events import Exposed
from core.match import Match
from core.record import Move
from core.view import view
from tgbot.settings import Settings
from tgbot.tables.changes import at_stage, close
from tgbot.tables.table import Clock, Ending, Table, Timer

IDLE_LOBBY_SECONDS = 600.0
# A turn's clock starts when the hand is delivered, or this long after the move.
DELIVERY_GRACE_SECONDS = 60.0


def turn_seconds(table: Table, settings: Settings) -> float:
    faces_four = table.match.game.four is not None
    seconds = settings.challenge_seconds if faces_four else settings.turn_seconds
    return seconds * table.options.pace.stretch


def wound(table: Table, settings: Settings, now: float, rng: Random) -> Table:
    """The table with the deadlines that its state calls for. Those still running are kept."""
    deadlines = {
        timer: table.deadlines.get(timer, now + seconds)
        for timer, seconds in _called_for(table, settings, rng)
    }
    return replace(table, deadlines=deadlines, saved_at=now)


def resumed(table: Table, now: float) -> Table:
    """After an outage, every clock stands where it stood at the last commit."""
    lost = now - table.saved_at
    deadlines = {timer: at + lost for timer, at in table.deadlines.items()}
    return replace(table, deadlines=deadlines, saved_at=now)


def run_out(table: Table, timer: Timer, rng: Random) -> Table:
    if timer not in table.deadlines:
        return table
    if timer.clock is Clock.LOBBY:
        return close(table, Ending.EXPIRED)
    if timer.clock is Clock.UNATTENDED:
        return close(table, Ending.UNATTENDED)
    return at_stage(table, _next(table.match, timer, rng))


def _called_for(table: Table, settings: Settings, rng: Random) -> Iterator[tuple[Timer, float]]:
    if table.ending:
        return
    # A fast pace shortens only the turns: nobody could win a shorter Última race from a phone.
    patience = max(1, table.options.pace.stretch)
    if table.is_lobby:
        yield Timer(Clock.LOBBY, table.version), IDLE_LOBBY_SECONDS * patience
        return
    match, game = table.match, table.match.game
    if not seats.is_attended(match):
        yield Timer(Clock.UNATTENDED, 0), seats.UNATTENDED_SECONDS * patience
    if game.result is not None:
        yield Timer(Clock.BREAK, game.step), settings.break_seconds
    elif match.person_playing(game.turn) is None:
        yield Timer(Clock.THINK, game.step), settings.think_seconds
    else:
        yield Timer(Clock.TURN, game.step), DELIVERY_GRACE_SECONDS + turn_seconds(table, settings)
    window = settings.ultima_seconds * patience
    for seat in game.exposed:
        moment = _exposure(match, seat)
        yield Timer(Clock.ULTIMA, moment), window
        if _reaction(match, seat, rng):
            yield Timer(Clock.REACTION, moment), reflexes.reaction_time(window, rng)


def _next(match: Match, timer: Timer, rng: Random) -> Match:
    if timer.clock is Clock.BREAK:
        return matches.deal_next_round(match)
    if timer.clock is Clock.TURN:
        return matches.time_out(match)
    if timer.clock is Clock.THINK:
        return _computers_turn(match, rng)
    seat = next(seat for seat in match.game.exposed if _exposure(match, seat) == timer.moment)
    press = _reaction(match, seat, rng) if timer.clock is Clock.REACTION else None
    return matches.make(match, press or Move(TABLE, CloseWindow(seat)))


def _computers_turn(match: Match, rng: Random) -> Match:
    seat = match.game.turn
    seen = view(match.game, seat)
    action = STRATEGIES[match.level](seen, match.history, rng)
    if reflexes.calls_first(seen, action, rng):
        match = matches.make(match, Move(seat, CALL, auto=True))
    return matches.make(match, Move(seat, action, auto=True))


def _reaction(match: Match, exposed: int, rng: Random) -> Move | None:
    computers = [seat for seat in range(len(match.game.teams)) if not match.person_playing(seat)]
    return reflexes.react(match.game, exposed, computers, rng)


def _exposure(match: Match, seat: int) -> int:
    """Names the seat's current exposure, by its place in the history."""
    places = reversed(range(len(match.history)))
    return next((place for place in places if match.history[place] == Exposed(seat)), -1 - seat)
