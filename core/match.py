"""A game with people in its seats, and who made each move."""

from dataclasses import dataclass, replace

from core import shuffle
from core.actions import TABLE, Action, Block, CallTime, CloseWindow, Deal
from core.cards import Cards
from core.computers import Level
from core.deal import dealt
from core.engine import apply, silent_action
from core.events import Dealt, Drew, Event, Exposed, Played, Rotated, Swapped
from core.game import Game
from core.players import MatchView, Player, Presence
from core.record import Move, Record
from core.refusals import Reason, Refused
from core.scoring import is_blocked
from core.view import View, view

SILENT_TURNS_BEFORE_AWAY = 2


@dataclass(frozen=True, kw_only=True)
class Match(MatchView):
    record: Record
    game: Game
    level: Level

    def view_for(self, person: int | None) -> View:
        player = None if person is None else self.player(person)
        may_look = player and (player.holds_seat or self.game.winner is not None)
        return view(self.game, player.seat if player and may_look else None)

    def just_drawn(self, person: int) -> Cards:
        seat = self.holder(person).seat
        for event in reversed(self.history):
            if isinstance(event, Drew) and event.seat == seat:
                return self.game.hands[seat][-event.count :] if event.count else ()
            if isinstance(event, Dealt | Swapped | Rotated) or (
                isinstance(event, Played) and event.seat == seat
            ):
                break
        return ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.record.moves

    @property
    def commitment(self) -> str:
        return shuffle.commitment(self.record.seed)

    @property
    def revealed_seed(self) -> str:
        return "" if self.game.winner is None else self.record.seed.hex()

    def level_at(self, seat: int) -> Level:
        """How well a computer plays that seat."""
        teams = self.game.teams
        partners = (one for one in self.players if teams[one.seat] == teams[seat])
        return self.level.as_partner if any(one.seat != seat for one in partners) else self.level

    def with_player(self, changed: Player) -> "Match":
        players = tuple(changed if player.id == changed.id else player for player in self.players)
        return replace(self, players=players)


def start(record: Record, level: Level, people: tuple[int | None, ...]) -> Match:
    """Deal the first round. `people` has each seat's person, or None for a computer."""
    game = record.opening()
    players = tuple(
        Player(person, seat) for seat, person in enumerate(people) if person is not None
    )
    return Match(record=record, game=game, level=level, history=(dealt(game),), players=players)


def tentatively(match: Match) -> Match:
    """Make the match count for each player only from their first move."""
    return replace(match, players=tuple(replace(one, is_tentative=True) for one in match.players))


def make(match: Match, move: Move) -> Match:
    """The match after that move, and after the table's own if the round is then blocked."""
    game, events = apply(match.game, move.seat, move.action)
    record = replace(match.record, moves=(*match.record.moves, move))
    automatic = (*match.automatic, *automatic_events(move, len(match.history), events))
    history = (*match.history, *events)
    match = replace(match, record=record, game=game, history=history, automatic=automatic)
    return make(match, Move(TABLE, Block())) if is_blocked(game) else match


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
