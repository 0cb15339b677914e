"""Who holds which seat of a match, and all else that anyone at it may know."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from core.actions import TABLE, CallTime
from core.cards import Cards
from core.events import Event
from core.record import Move
from core.refusals import Reason, Refused
from core.view import View


class Presence(Enum):
    PRESENT = "present"
    # A computer plays the seat until they are back.
    AWAY = "away"
    LEFT = "left"
    # Put out by others while playing; the seat's win is still theirs.
    REMOVED = "removed"
    # Put out before they had played enough for the match to count.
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
    # They count as having left, but others put them out while they were away.
    put_out_while_away: bool = False
    # The match counts for them only from their first move.
    is_tentative: bool = False

    @property
    def holds_seat(self) -> bool:
        return self.presence in _HOLDING


@dataclass(frozen=True, kw_only=True)
class MatchView(ABC):
    """A match without its secrets: the only way to a card is one's own view."""

    history: tuple[Event, ...]
    players: tuple[Player, ...]
    # Latecomers, to be dealt in at the next round.
    waiting: tuple[int, ...] = ()
    # For each event that a computer or the clock brought about: its place in the history, and the
    # seat that it moved for.
    automatic: tuple[tuple[int, int], ...] = ()

    @abstractmethod
    def view_for(self, person: int | None) -> View:
        """Their seat's view, while they hold it or once the match is over.

        Otherwise an onlooker's.
        """

    @abstractmethod
    def just_drawn(self, person: int) -> Cards:
        """The cards of their last draw, until they play or their hand is swapped."""

    @property
    @abstractmethod
    def moves(self) -> tuple[Move, ...]: ...

    @property
    @abstractmethod
    def commitment(self) -> str:
        """The hash of the seed."""

    @property
    @abstractmethod
    def revealed_seed(self) -> str:
        """Empty until the match is over."""

    @cached_property
    def public(self) -> View:
        return self.view_for(None)

    @cached_property
    def seated(self) -> tuple[int, ...]:
        """Everyone who holds a seat, or waits for one."""
        return (*[player.id for player in self.players if player.holds_seat], *self.waiting)

    @cached_property
    def away(self) -> tuple[int, ...]:
        return tuple(player.id for player in self.players if player.presence is Presence.AWAY)

    @cached_property
    def present(self) -> tuple[int, ...]:
        return tuple(player.id for player in self.players if player.presence is Presence.PRESENT)

    @cached_property
    def person_on_turn(self) -> int | None:
        return None if self.public.result else self.person_playing(self.public.turn)

    @property
    def has_run_out_of_time(self) -> bool:
        return self.moves[-1:] == (Move(TABLE, CallTime()),)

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
