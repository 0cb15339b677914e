"""One moment of a match, as `state` frames. The cards come from one seat's view, and no more."""

from bisect import bisect_left
from dataclasses import fields
from enum import Enum
from functools import cached_property
from typing import Any, cast

from core import seats
from core.actions import CALL, CATCH, is_turn_move, notation
from core.cards import Card, Colour
from core.events import Event, RoundWon
from core.options import SWITCHES
from core.players import MatchView
from core.progress.shop import DEFAULT_THEME
from core.view import View
from tgbot.app import frames, results
from tgbot.locales import Say
from tgbot.tables import clocks, naming
from tgbot.tables.audience import TableHandle
from tgbot.tables.commands.seating import Join
from tgbot.tables.people import Person
from tgbot.tables.view import Clock, TableView, Timer

CARDS_UNDER = 3
# For a screen that has just arrived, and for one that has fallen behind.
FIRST_EVENTS, MOST_EVENTS = 6, 32


class Scene:
    """What is the same for every reader is worked out once."""

    def __init__(self, running: TableHandle, now: float) -> None:
        self.running = running
        self.table = running.state
        self.now = now
        self._names: dict[str, dict[str, object]] = {}
        self._events: dict[int, list[frames.Event]] = {}

    def state(
        self,
        reader: Person,
        say: Say,
        since: int | None,
        other: frames.OwnTable | None,
        rematch_by: list[str],
    ) -> frames.State:
        """`since` is how much of the history they have been sent."""
        table, match = self.table, self.table.match
        player = match.player(reader.id)
        seat = player.seat if player and (player.holds_seat or table.ending) else None
        seen, role = match.view_for(reader.id if player and player.holds_seat else None), "watching"
        if seat is not None:
            role = "away" if table.is_away(reader.id) else "playing"
        elif reader.id in table.seated:
            role = "waiting"
        may_move = role == "playing" and not table.ending
        own = {
            "theme": theme_for(reader, table),
            "events": self._events_since(since),
            "ending": table.ending and results.ending(table, reader.id, say, rematch_by),
            "seat": seat,
            "role": role,
            "hand": [card.code for card in seen.hand],
            "moves": [notation(one) for one in seen.actions if may_move and is_turn_move(one)],
            "drawn": seen.drawn and seen.drawn.code,
            "four_is_bluff": seen.four_would_be_bluff,
            "ultima": None if table.ending else _press(seen),
            "can_join": role == "watching"
            and not table.ending
            and self.running.accepts(Join(reader.id)),
            "has_stake": player is not None and not seats.has_no_stake(match, player),
            "other": other,
        }
        return cast(frames.State, self._shared | self._names_in(say) | own)

    @cached_property
    def _shared(self) -> dict[str, Any]:
        table, match = self.table, self.table.match
        seen = match.public
        lengths = self.running.clock_lengths()
        next_move = Timer(Clock.BREAK if seen.result else Clock.TURN, seen.step)
        races = {one: Timer(Clock.ULTIMA, clocks.exposure(match, one)) for one in seen.exposed}
        return {
            "type": "state",
            "table": table.id,
            "kind": table.kind,
            "is_slow": table.is_slow,
            "turn": seen.step,
            "top": seen.top.code,
            "colour": seen.colour.code,
            "under": [card.code for card in seen.discards[-CARDS_UNDER:]],
            "pile": seen.pile_size,
            "direction": seen.direction,
            "debt": seen.debt,
            "four_by": seen.four_by,
            "wrong_challenge": seen.wrong_challenge_costs,
            "round": seen.round,
            "target": seen.rules.target,
            "house_rules": [rule for rule in SWITCHES if getattr(seen.rules, rule)],
            "scores": seen.scores,
            "on_turn": None if seen.result or table.ending else seen.turn,
            "clock": self._clock(next_move, lengths),
            "races": [
                frames.Race(seat=seat, clock=self._clock(timer, lengths))
                for seat, timer in races.items()
                if not table.ending
            ],
            "is_paused": table.is_paused,
            "result": seen.result and results.round_result(seen.result),
            "over": table.ending is not None,
        }

    def _clock(self, timer: Timer, lengths: dict[Timer, float]) -> frames.Clock | None:
        if timer not in lengths or timer not in self.table.deadlines:
            return None
        # One that waits to be shown has a later deadline, and starts full.
        left = min(max(self.table.deadlines[timer] - self.now, 0), lengths[timer])
        return {"left": round(left, 2), "length": lengths[timer]}

    def _names_in(self, say: Say) -> dict[str, object]:
        if say.language not in self._names:
            table, match, people = self.table, self.table.match, self.running.people
            names = naming.seat_names(table, naming.names_at(table, people, say))
            listed = [_seat(match, seat, name) for seat, name in enumerate(names)]
            title = naming.full_table_name(table, people, say)
            self._names[say.language] = {"title": title, "seats": listed}
        return self._names[say.language]

    def _events_since(self, since: int | None) -> list[frames.Event]:
        match = self.table.match
        end = len(match.history)
        start = max(0, end - FIRST_EVENTS) if since is None else max(since, end - MOST_EVENTS)
        if start not in self._events:
            self._events[start] = [_event(match, place) for place in range(start, end)]
        return self._events[start]


def theme_for(reader: Person, table: TableView) -> str:
    """Their own bought one, or else the table's."""
    return table.theme if reader.looks.theme == DEFAULT_THEME else reader.looks.theme


def _press(seen: View) -> str | None:
    if CATCH in seen.actions:
        return "catch-partner" if seen.would_catch_partner else "catch"
    return "call" if CALL in seen.actions else None


def _seat(match: MatchView, seat: int, name: str) -> frames.Seat:
    is_persons = match.player_at(seat) is not None
    return {
        "name": name,
        "team": match.public.teams[seat],
        "cards": match.public.counts[seat],
        "played_by": (
            "person" if match.person_playing(seat) else "stand-in" if is_persons else "computer"
        ),
    }


def _event(match: MatchView, place: int) -> frames.Event:
    event = match.history[place]
    told = {"place": place, "kind": _kind(event)} | {
        field.name: _plain(getattr(event, field.name))
        for field in fields(event)
        if not (isinstance(event, RoundWon) and field.name == "counted")
    }
    found = bisect_left(match.automatic, (place,))
    is_automatic = found < len(match.automatic) and match.automatic[found][0] == place
    return cast(frames.Event, told | {"auto": is_automatic})


def _kind(event: Event) -> str:
    return type(event).__name__.replace("Won", "-won").lower()


def _plain(value: object) -> object:
    if isinstance(value, Card | Colour):
        return value.code
    return value.value if isinstance(value, Enum) else value
