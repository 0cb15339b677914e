"""A game with people in its seats: who holds which, and who made each move."""

from dataclasses import dataclass, replace
from enum import Enum

from core.actions import TABLE, Action, CallTime, CloseWindow, Deal
from core.computers import Level
from core.deal import dealt
from core.engine import apply, silent_action
from core.events import Event, Exposed
from core.game import Game
from core.record import Move, Record
from core.refusals import Reason, Refused

SILENT_TURNS_BEFORE_AWAY = 2


class Presence(Enum):
    PRESENT = "present"
    # A computer plays the seat until they are back.
    AWAY = "away"
    LEFT = "left"
    # Put out by others while playing; the seat's win is still theirs.
    REMOVED = "removed"
    # The same, but before they had played enough of it for the match to count.
    EXCUSED = "excused"


_HOLDING = Presence.PRESENT, Presence.AWAY


@dataclass(frozen=True, slots=True)
class Player:
    """A person who was dealt in. A seat has one at most, ever."""

    id: int
    seat: int
    presence: Presence = Presence.PRESENT
    silent_turns: int = 0
    # How many moves the record had when they sat down.
    arrived: int = 0
    put_out_by_partner: bool = False
    # They have left, but not by their own choice.
    put_out_while_away: bool = False
    # The match counts for them only from their first move.
    is_tentative: bool = False

    @property
    def holds_seat(self) -> bool:
        return self.presence in _HOLDING


@dataclass(frozen=True, slots=True)
class Match:
    record: Record
    game: Game
    history: tuple[Event, ...]
    level: Level
    players: tuple[Player, ...]
    # Latecomers, to be dealt in at the next round.
    waiting: tuple[int, ...] = ()
    # For each event that a computer or the clock brought about: its place in the history, and the
    # seat that it moved for.
    automatic: tuple[tuple[int, int], ...] = ()

    @property
    def seated(self) -> tuple[int, ...]:
        """Everyone who holds a seat, or waits for one."""
        return (*[player.id for player in self.players if player.holds_seat], *self.waiting)

    @property
    def away(self) -> tuple[int, ...]:
        return tuple(player.id for player in self.players if player.presence is Presence.AWAY)

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(player.id for player in self.players if player.presence is Presence.PRESENT)

    def player(self, person: int) -> Player | None:
        return next((player for player in self.players if player.id == person), None)

    def holder(self, person: int) -> Player:
        player = self.player(person)
        if player is None or not player.holds_seat:
            raise Refused(Reason.NOT_SEATED)
        return player

    def player_at(self, seat: int) -> Player | None:
        return next((player for player in self.players if player.seat == seat), None)

    def person_playing(self, seat: int) -> int | None:
        """Who moves for the seat; None when a computer does."""
        player = self.player_at(seat)
        return player.id if player and player.presence is Presence.PRESENT else None

    def with_player(self, changed: Player) -> "Match":
        players = tuple(changed if player.id == changed.id else player for player in self.players)
        return replace(self, players=players)


def start(record: Record, level: Level, people: tuple[int | None, ...]) -> Match:
    """Deal the first round. `people` has each seat's person, or None for a computer."""
    game = record.opening()
    players = tuple(
        Player(person, seat) for seat, person in enumerate(people) if person is not None
    )
    return Match(record, game, (dealt(game),), level, players)


def tentatively(match: Match) -> Match:
    """It counts for each player only from their first move."""
    return replace(match, players=tuple(replace(one, is_tentative=True) for one in match.players))


def make(match: Match, move: Move) -> Match:
    game, events = apply(match.game, move.seat, move.action)
    record = replace(match.record, moves=(*match.record.moves, move))
    automatic = (*match.automatic, *automatic_events(move, len(match.history), events))
    history = (*match.history, *events)
    return replace(match, record=record, game=game, history=history, automatic=automatic)


def automatic_events(move: Move, first: int, events: list[Event]) -> list[tuple[int, int]]:
    """What a move adds to `Match.automatic`, if its events start at that place."""
    return [(place, move.seat) for place in range(first, first + len(events)) if move.auto]


def act(match: Match, person: int, action: Action) -> Match:
    """A person's own move, which also shows that they are there."""
    return come_back(make(match, Move(match.holder(person).seat, action)), person)


def come_back(match: Match, person: int) -> Match:
    player = match.holder(person)
    if player.presence is Presence.PRESENT and not player.silent_turns:
        return match
    return match.with_player(replace(player, presence=Presence.PRESENT, silent_turns=0))


def step_away(match: Match, person: int) -> Match:
    return match.with_player(replace(match.holder(person), presence=Presence.AWAY))


def time_out(match: Match) -> Match:
    """The clock ran out: the player accepts the +4, or draws and passes."""
    if match.game.result is not None:
        raise Refused(Reason.ROUND_OVER)
    seat, was_challenge_window = match.game.turn, match.game.four is not None
    match = make(match, Move(seat, silent_action(match.game), auto=True))
    if match.game.drawn is not None:
        match = make(match, Move(seat, silent_action(match.game), auto=True))
    player = match.player_at(seat)
    if player is None or player.presence is not Presence.PRESENT or was_challenge_window:
        return match
    silent_turns = player.silent_turns + 1
    presence = Presence.AWAY if silent_turns >= SILENT_TURNS_BEFORE_AWAY else player.presence
    return match.with_player(replace(player, silent_turns=silent_turns, presence=presence))


def call_time(match: Match) -> Match:
    return make(match, Move(TABLE, CallTime()))


def has_run_out_of_time(match: Match) -> bool:
    return match.record.moves[-1:] == (Move(TABLE, CallTime()),)


def deal_next_round(match: Match) -> Match:
    seats = len(match.game.teams)
    match = make(match, Move(TABLE, Deal(len(match.waiting))))
    arrived = len(match.record.moves)
    newcomers = (
        Player(person, seat, arrived=arrived) for seat, person in enumerate(match.waiting, seats)
    )
    return replace(match, players=(*match.players, *newcomers), waiting=())


def close_earlier_races(before: Match, after: Match) -> Match:
    """At the slow pace, as at a real table, an exposure lasts until the next move."""
    if after.game.step != before.game.step:
        news = after.history[len(before.history) :]
        for seat in after.game.exposed:
            if Exposed(seat) not in news:
                after = make(after, Move(TABLE, CloseWindow(seat)))
    return after
