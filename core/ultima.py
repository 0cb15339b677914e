"""The race to press Última."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from core import pile
from core.actions import CALL, CATCH, Act
from core.events import Called, Caught, Dealt, Escaped, Event, Exposed, Played, Why
from core.game import Game, evolve
from core.rules import Teams

PENALTY = 2
# The wait after a press that neither calls nor catches, so that hammering does not pay.
COOLDOWN_SECONDS = 2.0
# Once this many more cards are played, a press is no longer taken to mean an earlier race.
RACE_REMEMBERED_FOR_CARDS = 4


class LastPress(NamedTuple):
    """When a player last pressed, and when they last did so for nothing."""

    at: float = -inf
    in_vain_at: float = -inf


def press(game: Game, seat: int, *, cooling_down: bool = False) -> Act | None:
    """What this seat's press would be: their own call, else a catch, else nothing."""
    if game.result is not None:
        return None
    if seat in game.exposed:
        return CALL
    if seat == game.turn and len(game.hands[seat]) == 2 and not game.called_early:
        return CALL
    return CATCH if game.exposed and not cooling_down else None


def catch_target(teams: Teams, exposed: tuple[int, ...], seat: int) -> int:
    """Whom a catch hits: the opponent exposed longest or, failing one, a partner."""
    opponents = (other for other in exposed if teams[other] != teams[seat])
    return next(opponents, exposed[0])


def catches_partner(teams: Teams, exposed: tuple[int, ...], seat: int) -> bool:
    return teams[catch_target(teams, exposed, seat)] == teams[seat]


def timed_press(
    game: Game, seat: int, last: LastPress, now: float, *, was_warned: bool
) -> tuple[Act | None, LastPress]:
    """A person's press. A partner is caught only on purpose: after a warning, and not in haste."""
    act = press(game, seat, cooling_down=now < last.in_vain_at + COOLDOWN_SECONDS)
    is_on_purpose = was_warned and now >= last.at + COOLDOWN_SECONDS
    if act is CATCH and catches_partner(game.teams, game.exposed, seat) and not is_on_purpose:
        act = None
    return act, LastPress(now, last.in_vain_at if act else now)


def last_outcome(history: Sequence[Event]) -> Called | Caught | Escaped | None:
    """How the latest race ended, or was forestalled, if that was a moment ago."""
    cards = 0
    for event in reversed(history):
        if isinstance(event, Called | Caught | Escaped):
            return event
        cards += isinstance(event, Played)
        if isinstance(event, Dealt) or cards > RACE_REMEMBERED_FOR_CARDS:
            break
    return None


def call(game: Game, seat: int, events: list[Event]) -> Game:
    early = seat not in game.exposed
    events.append(Called(seat, early))
    if early:
        return evolve(game, called_early=True)
    return evolve(game, exposed=game.exposed_but(seat))


def catch(game: Game, seat: int, events: list[Event]) -> Game:
    caught = catch_target(game.teams, game.exposed, seat)
    events.append(Caught(caught, by=seat))
    game = evolve(game, exposed=game.exposed_but(caught))
    return pile.draw(game, caught, PENALTY, Why.CAUGHT_UNCALLED, events)


def close_window(game: Game, seat: int, events: list[Event]) -> Game:
    events.append(Escaped(seat))
    return evolve(game, exposed=game.exposed_but(seat))


def expose(game: Game, seats: tuple[int, ...], caller: int | None, events: list[Event]) -> Game:
    """Expose those of the seats who now hold one card, but for the one who called in time."""
    for seat in seats:
        if len(game.hands[seat]) == 1 and seat != caller:
            events.append(Exposed(seat))
            game = evolve(game, exposed=(*game.exposed, seat))
    return game
