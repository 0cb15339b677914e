"""Which timers a table's state calls for, and when each is due."""

from collections.abc import Iterator
from math import inf
from random import Random
from typing import NamedTuple

from core import seats
from core.computers import reflexes
from core.events import Exposed
from core.game import evolve
from core.match import Match
from core.options import Options, Pace
from core.players import MatchView
from core.record import Move
from tgbot.tables.runtime import Timing
from tgbot.tables.table import Table
from tgbot.tables.view import Clock, TableView, Timer

IDLE_LOBBY_SECONDS = 600.0
KEPT_SEATS_SECONDS = 60.0
IDLE_SOLO_SECONDS = 7 * 24 * 3600.0
PATIENT_LOBBY_SECONDS = 24 * 3600.0
# Long enough for a night's sleep, and well short of the lobby's own expiry.
SLOW_KEPT_SEATS_SECONDS = 12 * 3600.0
SLOW_UNATTENDED_SECONDS = 3 * 24 * 3600.0
# The share of a slow turn that is left after its reminder: four hours of a day.
LAST_CALL = 1 / 6
# A turn's clock starts when its player is shown it, or this long after the move.
DELIVERY_GRACE_SECONDS = 60.0
# The same for a notice, which holds up a whole table.
NOTICE_GRACE_SECONDS = 20.0
# These close a table at which nothing happens.
_IDLE = (Clock.LOBBY, Clock.UNATTENDED)


class Countdown(NamedTuple):
    timer: Timer
    seconds: float
    # The clock starts once these people have been shown the table, or else after the grace.
    audience: tuple[int, ...] = ()
    grace: float = 0.0


def with_deadlines(table: Table, timing: Timing, now: float) -> Table:
    """The table with the deadlines that its state calls for. Only here is one worked out.

    A timer that is running keeps its deadline, unless that is now more than its whole length away.
    """
    deadlines = {}
    for timer, seconds, audience, grace in countdowns(table, timing):
        has_started = all((timer, person) in table.shown for person in audience)
        start = now if has_started else max(now, table.held_until.get(timer, now)) + grace
        deadlines[timer] = min(table.deadlines.get(timer, inf), start + seconds)
    shown = frozenset(seen for seen in table.shown if seen[0] in deadlines)
    extended = table.extended.intersection(deadlines)
    return evolve(table, deadlines=deadlines, shown=shown, extended=extended)


def given_back(table: Table, seconds: float) -> Table:
    """Put every deadline off by that many seconds."""
    return evolve(table, deadlines={timer: at + seconds for timer, at in table.deadlines.items()})


def resumed(table: Table, now: float) -> Table:
    """Give back the time since it was stored.

    An idle table gets back ten minutes at most, or it would never close on a host that sleeps.
    """
    is_waiting = all(one.clock is Clock.UNATTENDED for one in table.deadlines)
    if is_waiting and not table.traits.has_clocks:
        return table  # A restart does not renew the week for which a solo match is kept.
    deadlines = dict(given_back(table, now - table.saved_at).deadlines)
    for timer, at in table.deadlines.items():
        if timer.clock in _IDLE:
            deadlines[timer] = min(deadlines[timer], max(at, now + IDLE_LOBBY_SECONDS))
    return evolve(table, deadlines=deadlines, saved_at=now)


def after_a_stop(table: Table, timing: Timing, started_at: float, now: float) -> Table:
    """Slow clocks run on while the bot is stopped, but leave a last call's time after a start.

    That is once for each timer, since a host that sleeps starts the bot again and again.
    """
    last_call = timing.turn_seconds * Pace.SLOW.stretch * LAST_CALL
    later = {
        timer: earliest
        for timer, at in table.deadlines.items()
        if not (table.is_lobby or timer.clock is Clock.REMINDER or timer in table.extended)
        and (earliest := started_at + min(at - table.saved_at, last_call)) > at
    }
    deadlines, extended = {**table.deadlines, **later}, table.extended.union(later)
    return evolve(table, deadlines=deadlines, extended=extended, saved_at=now)


def turn_seconds(table: TableView, timing: Timing) -> float | None:
    """The length of this turn. None if the table has no clocks."""
    if not table.traits.has_clocks:
        return None
    if table.is_slow:
        return timing.turn_seconds * Pace.SLOW.stretch * (LAST_CALL if table.is_last_call else 1)
    faces_four = table.match.public.four_by is not None
    seconds = timing.challenge_seconds if faces_four else timing.turn_seconds
    return seconds * table.options.pace.stretch


def pause_seconds(table: TableView) -> float:
    """How long a match waits for anyone to play, before it closes with no result."""
    if not table.traits.has_clocks:
        return IDLE_SOLO_SECONDS
    if table.fixture:
        return table.fixture.pause_seconds
    return SLOW_UNATTENDED_SECONDS if table.is_slow else seats.UNATTENDED_SECONDS * _patience(table)


def lobby_seconds(table: TableView) -> float:
    """How long a lobby may be idle. An invitation can lie unread in a chat for hours."""
    if table.is_slow or (table.traits.has_host and not table.rematch_of):
        return PATIENT_LOBBY_SECONDS
    return IDLE_LOBBY_SECONDS * _patience(table)


def kept_seats_seconds(options: Options) -> float:
    return SLOW_KEPT_SEATS_SECONDS if options.pace is Pace.SLOW else KEPT_SEATS_SECONDS


def racers(match: MatchView, exposed: int) -> tuple[int, ...]:
    """The people in the race for that seat's last card: its holder, and their rivals."""
    teams = match.public.teams
    in_it = (seat for seat, team in enumerate(teams) if seat == exposed or team != teams[exposed])
    return tuple(filter(None, map(match.person_playing, in_it)))


def exposure(match: MatchView, seat: int) -> int:
    """What tells this exposure from the seat's earlier ones: its place in the history."""
    places = reversed(range(len(match.history)))
    return next((place for place in places if match.history[place] == Exposed(seat)), -1 - seat)


def reaction(match: Match, exposed: int, rng: Random) -> Move | None:
    computers = [seat for seat in range(len(match.game.teams)) if not match.person_playing(seat)]
    return reflexes.react(match.game, exposed, computers, rng)


def countdowns(table: Table, timing: Timing) -> Iterator[Countdown]:
    if table.ending:
        return
    if table.fixture:
        yield Countdown(Timer(Clock.LIMIT, 0), table.fixture.limit_seconds)
    if table.is_lobby:
        yield Countdown(Timer(Clock.LOBBY, table.version), lobby_seconds(table))
        if table.lobby.awaited:
            kept = Timer(Clock.KEPT_SEATS, int(table.is_slow))  # It starts anew with the pace.
            yield Countdown(kept, kept_seats_seconds(table.options))
        elif table.notice:
            notice = Timer(Clock.NOTICE, table.notice.moment)
            yield Countdown(notice, timing.break_seconds, table.seated, NOTICE_GRACE_SECONDS)
    elif table.is_paused:
        yield Countdown(Timer(Clock.UNATTENDED, 0), pause_seconds(table))
    else:
        yield (move := _next_move(table, timing))
        if table.is_slow and move.timer.clock is Clock.TURN and not table.is_last_call:
            reminder = Timer(Clock.REMINDER, move.timer.moment)
            yield move._replace(timer=reminder, seconds=move.seconds * (1 - LAST_CALL))
        for seat in table.match.game.exposed:
            yield from _race(table, seat, timing.ultima_seconds * _patience(table))


def _next_move(table: Table, timing: Timing) -> Countdown:
    step, person, seconds = table.match.game.step, table.person_on_turn, turn_seconds(table, timing)
    if table.match.game.result is not None:
        return Countdown(Timer(Clock.BREAK, step), timing.break_seconds)
    if person is None:
        return Countdown(Timer(Clock.THINK, step), timing.think_seconds)
    if seconds is None:
        return Countdown(Timer(Clock.UNATTENDED, step), pause_seconds(table))
    return Countdown(Timer(Clock.TURN, step), seconds, (person,), DELIVERY_GRACE_SECONDS)


def _race(table: Table, seat: int, window: float) -> Iterator[Countdown]:
    """A race starts when everyone in it has been shown it, or else one window late."""
    match = table.match
    moment, audience = exposure(match, seat), racers(match, seat)
    if not table.is_slow:  # At a slow table, the next move ends the race.
        yield Countdown(Timer(Clock.ULTIMA, moment), window, audience, grace=window)
    # Seeded, so that the computers' reaction is the same each time that it is worked out.
    rng = Random(f"{match.record.seed.hex()}:{moment}")
    if reaction(match, seat, rng):
        seconds = reflexes.reaction_time(window, rng)
        yield Countdown(Timer(Clock.REACTION, moment), seconds, audience, grace=window)


def _patience(table: TableView) -> float:
    # A fast pace shortens only the turns: nobody could win a shorter Última race from a phone.
    return Pace.RELAXED.stretch if table.options.pace is Pace.RELAXED else 1
