"""All that is stored about one table, from its lobby to its closing."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from core.lobby import Lobby
from core.match import Match
from core.progress.gain import Gain
from core.refusals import Reason, Refused
from tgbot.options import Options
from tgbot.place import Place


class Ending(StrEnum):
    FINISHED = "finished"
    # The rest have no result.
    ENDED = "ended"
    EXPIRED = "expired"
    DESERTED = "deserted"
    UNATTENDED = "unattended"
    CHAT_LOST = "chat-lost"
    LEFT_FOR_GROUP = "left-for-group"


class Clock(StrEnum):
    LOBBY = "lobby"
    TURN = "turn"
    THINK = "think"
    ULTIMA = "ultima"
    REACTION = "reaction"
    BREAK = "break"
    UNATTENDED = "unattended"


class Timer(NamedTuple):
    """A clock, and the moment of the game that it was set for: once that is past, it is void."""

    clock: Clock
    moment: int


@dataclass(frozen=True, slots=True)
class Table:
    place: Place
    options: Options
    # Both come from whoever opened the table.
    language: str
    theme: str
    # A lobby until the deal, then a match.
    stage: Lobby | Match
    # Random, so that an old button can never mean a new table.
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    version: int = 0
    saved_at: float = 0.0
    deadlines: Mapping[Timer, float] = field(default_factory=dict)
    end_votes: frozenset[int] = frozenset()
    # Pairs of voter and target.
    kick_votes: frozenset[tuple[int, int]] = frozenset()
    # The ids of the last Última taps that counted. The button's data never changes, so only its
    # id tells a tap that is delivered again, after a restart, from a new one.
    presses: tuple[str, ...] = ()
    ending: Ending | None = None
    gains: Mapping[int, Gain] = field(default_factory=dict)

    @property
    def lobby(self) -> Lobby:
        if not isinstance(self.stage, Lobby):
            raise Refused(Reason.NOT_ALLOWED)
        return self.stage

    @property
    def match(self) -> Match:
        if not isinstance(self.stage, Match):
            raise Refused(Reason.NOT_ALLOWED)
        return self.stage

    @property
    def is_lobby(self) -> bool:
        return isinstance(self.stage, Lobby)

    @property
    def round(self) -> int:
        """0 in the lobby."""
        return 0 if isinstance(self.stage, Lobby) else self.stage.game.round

    @property
    def seated(self) -> tuple[int, ...]:
        return () if self.ending else self.stage.seated

    @property
    def person_on_turn(self) -> int | None:
        if self.ending or isinstance(self.stage, Lobby) or self.stage.game.result:
            return None
        return self.stage.person_playing(self.stage.game.turn)

    @property
    def everyone(self) -> set[int]:
        """All whom the table's screens may name."""
        if isinstance(self.stage, Lobby):
            return {one for one in (*self.stage.seats, *self.stage.reserved) if one is not None}
        return {*(player.id for player in self.stage.players), *self.stage.waiting}

    def has_dealt_in(self, person: int | None) -> bool:
        """Even if they have left since."""
        return isinstance(self.stage, Match) and any(one.id == person for one in self.stage.players)
