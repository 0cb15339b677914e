"""All that an audience may know of a table, from its lobby to its closing."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from core import seats
from core.events import Event
from core.kinds import Admits, Holding, Kind, Traits
from core.lobby import Lobby, Seats
from core.options import Options, Pace
from core.outcome import Outcome, Verdict
from core.players import MatchView, Player
from core.progress.gain import Gain
from core.refusals import Reason, Refused
from core.snapshot import Json
from core.ultima import LastPress
from core.votes import KickVotes, Vote, open_votes, round_of


class Fixture(NamedTuple):
    """What a table knows of the tournament that it is played for."""

    tournament: str
    round: int
    rounds: int
    # The round's time limit, and how long the match waits when nobody is present.
    limit_seconds: float
    pause_seconds: float
    # By seat: the person whom a computer stands in for, until they are free and reachable.
    kept: Seats
    # The sides whose pairs have people, even if none of them is seated or awaited any more.
    entered: tuple[int, ...] = ()
    # Its tournament was cancelled, so no news follows this match.
    is_cancelled: bool = False
    # The sides that cannot forfeit, since someone was put out of a seat that was kept for them.
    excused: tuple[int, ...] = ()
    # By seat: the number of its computer, which keeps its name from round to round.
    computers: tuple[int, ...] = ()

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(one for one in self.kept if one is not None)

    def without(self, person: int) -> "Fixture":
        return self._replace(kept=tuple(None if one == person else one for one in self.kept))


class Group(NamedTuple):
    """Where a table is shown: a group, or one topic or comment thread of it."""

    id: int
    # A forum's topic or, negated, the channel's post whose comments these are.
    topic: int | None = None

    @staticmethod
    def under_post(group_id: int, post: int) -> "Group":
        return Group(group_id, -post)

    @property
    def post(self) -> int | None:
        return -self.topic if self.topic and self.topic < 0 else None


class Ending(StrEnum):
    FINISHED = "finished"
    # The rest have no result.
    ENDED = "ended"
    EXPIRED = "expired"
    DESERTED = "deserted"
    UNATTENDED = "unattended"
    CHAT_LOST = "chat-lost"
    # A lobby whose two people have gone to look for rivals.
    QUEUED = "queued"


class Clock(StrEnum):
    LOBBY = "lobby"
    KEPT_SEATS = "kept-seats"
    NOTICE = "notice"
    TURN = "turn"
    REMINDER = "reminder"
    THINK = "think"
    ULTIMA = "ultima"
    REACTION = "reaction"
    BREAK = "break"
    LIMIT = "limit"
    UNATTENDED = "unattended"


class Timer(NamedTuple):
    """A clock, and the moment of the game that it is set for. It is void once that has passed."""

    clock: Clock
    moment: int


class Phrase(StrEnum):
    WELL_PLAYED = "well-played"
    HA_HA = "ha-ha"
    WOW = "wow"
    OH_NO = "oh-no"
    GOTCHA = "gotcha"
    GOOD_GAME = "good-game"


class Remark(NamedTuple):
    person: int
    phrase: Phrase
    # How many moves had been made when it was said.
    moves: int


class Notice(NamedTuple):
    """A lobby's options have changed, and it is not dealt until its players have seen that."""

    # The table's version just before.
    moment: int
    options: tuple[str, ...]
    # Who has tapped Start since. The deal then follows by itself.
    starter: int | None = None


@dataclass(frozen=True)
class TableView:
    """A table with no way to a hidden card or to the seed. `Table` adds those."""

    kind: Kind
    # A lobby until the deal, then a match.
    stage: Lobby | MatchView
    options: Options
    # Both come from whoever opened the table.
    language: str
    theme: str
    group: Group | None = None
    # These tell it from other tables: its group's title, and its number there.
    title: str = ""
    number: int = 1
    opener: int | None = None
    # Nothing can be shown in the group just now, so the match goes on without it.
    is_group_lost: bool = False
    # The finished match whose players it was opened for.
    rematch_of: str | None = None
    fixture: Fixture | None = None
    # Those of `options` that were chosen for this table, and so do not follow its chat's settings.
    own_options: Json = field(default_factory=dict)
    notice: Notice | None = None
    # Its pace was quickened after people had sat down, who may not be there for the deal.
    is_hurried: bool = False
    # Among strangers, the sides whose two people came as a pair.
    paired_sides: tuple[int, ...] = ()
    # Each person's last, oldest first.
    remarks: tuple[Remark, ...] = ()
    # Random, so that an old button can never mean a new table.
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    version: int = 0
    saved_at: float = 0.0
    end_votes: frozenset[int] = frozenset()
    kick_votes: KickVotes = frozenset()
    # People who were put out before the deal, and may not sit down again.
    barred: frozenset[int] = frozenset()
    # The secret in its invitation link. The id would not do, since every button shows that.
    secret: str | None = None
    # Those who were invited. At a group's table, they are the people from outside the group.
    guests: frozenset[int] = frozenset()
    # The ids of the last Última taps that counted. The button's data never changes, so only its
    # id tells a tap that is delivered again, after a restart, from a new one.
    presses: tuple[str, ...] = ()
    # The step of the slow turn whose player has been told that it is running out.
    reminded_at: int | None = None
    # The slow timers that have been given more time for a stop of the bot.
    extended: frozenset[Timer] = frozenset()
    ending: Ending | None = None
    # Decided as a match closes, with or without a result. A lobby has none.
    outcome: Outcome | None = None
    # From the closing of a match until its rewards have been paid, or put off.
    awaits_rewards: bool = False
    gains: Mapping[int, Gain] = field(default_factory=dict)

    # A change to the fields below is not worth a commit, so they are left out of comparisons.
    deadlines: Mapping[Timer, float] = field(default_factory=dict, compare=False)
    # Who has been shown what each running timer is for.
    shown: frozenset[tuple[Timer, int]] = field(default=frozenset(), compare=False)
    # The time until which a turn cannot be shown to its player, as during a flood wait.
    held_until: Mapping[Timer, float] = field(default_factory=dict, compare=False)
    last_presses: Mapping[int, LastPress] = field(default_factory=dict, compare=False)

    @property
    def traits(self) -> Traits:
        return self.kind.traits

    @property
    def home(self) -> tuple[int, int | None]:
        """Where it and its finished match are filed: under its group, its one person, or 0."""
        return self.group or ((self.traits.is_alone and self.opener) or 0, None)

    @property
    def lobby(self) -> Lobby:
        if not isinstance(self.stage, Lobby):
            raise Refused(Reason.NOT_ALLOWED)
        return self.stage

    @property
    def match(self) -> MatchView:
        if isinstance(self.stage, Lobby):
            raise Refused(Reason.NOT_ALLOWED)
        return self.stage

    @property
    def is_lobby(self) -> bool:
        return isinstance(self.stage, Lobby)

    @property
    def is_an_empty_lobby(self) -> bool:
        return self.is_lobby and not self.seated

    @property
    def is_nobodys(self) -> bool:
        """An anonymous admin's lobby is in nobody's share, until someone sits down."""
        return self.opener is None and self.is_an_empty_lobby

    @property
    def is_slow(self) -> bool:
        return self.options.pace is Pace.SLOW and self.traits.may_be_slow

    @property
    def holding(self) -> Holding:
        if self.traits.is_alone:
            return Holding.PRIVATE
        return Holding.SLOW if self.is_slow else Holding.LIVE

    @property
    def host(self) -> int | None:
        """Who runs a lobby that has no group, and so no admins."""
        return self.opener if self.traits.has_host and self.is_lobby else None

    @property
    def takes_options_from(self) -> int | None:
        """The chat whose settings it follows: its group, its host or its one player."""
        return self.host or self.home[0] or None

    @property
    def could_take_latecomers(self) -> bool:
        """Whether the match has room for one, whatever its players say to that."""
        return self.traits.admits is Admits.GROUP_MEMBERS and seats.has_room(self.match)

    @property
    def has_strangers(self) -> bool:
        return self.traits.is_for_strangers and len(self.everyone) > 1

    @property
    def is_paused(self) -> bool:
        """Computers do not play on with every person away, unless the cards must decide."""
        if self.ending or isinstance(self.stage, Lobby):
            return False
        return not (seats.is_attended(self.stage) or self.must_be_played_out)

    @property
    def must_be_played_out(self) -> bool:
        """Putting people out of a tournament's match must not stop it, or others would gain."""
        if self.fixture is None:
            return False
        return bool(self.fixture.excused) or any(map(seats.is_put_out, self.match.players))

    @property
    def round(self) -> int:
        """The round in play, or 0 in the lobby."""
        return round_of(self.stage)

    @property
    def votes(self) -> list[Vote]:
        """Those that are open: to end the table first, then to remove each player."""
        if self.ending or not (self.end_votes or self.kick_votes):
            return []
        return open_votes(self.stage, self.end_votes, self.kick_votes)

    @property
    def seated(self) -> tuple[int, ...]:
        return () if self.ending else self.stage.seated

    @property
    def awaited(self) -> tuple[int, ...]:
        """The people whom a computer stands in for, at a tournament's table."""
        return self.fixture.awaited if self.fixture and not self.ending else ()

    @property
    def person_on_turn(self) -> int | None:
        return None if self.ending or isinstance(self.stage, Lobby) else self.stage.person_on_turn

    @property
    def is_last_call(self) -> bool:
        return not self.is_lobby and self.reminded_at == self.match.public.step

    @property
    def everyone(self) -> set[int]:
        """All whom the table's screens may name."""
        if isinstance(self.stage, Lobby):
            return {one for one in (*self.stage.seats, *self.stage.reserved) if one is not None}
        return {*(player.id for player in self.stage.players), *self.stage.waiting}

    @property
    def attending(self) -> set[int]:
        """Who has a seat or is awaited, or had one when it closed."""
        return self.everyone if self.is_lobby else set(self.stage.seated)

    @property
    def concerns(self) -> frozenset[int]:
        """The ids that find this table: its group's, and those of everyone it remembers."""
        others = self.opener, self.group and self.group.id
        paired = self.lobby.paired if self.is_lobby else ()
        remembered = filter(None, (*others, *paired))
        return frozenset((*self.everyone, *self.guests, *self.barred, *remembered))

    def events_since(self, earlier: "TableView") -> tuple[Event, ...]:
        told = 0 if earlier.is_lobby else len(earlier.match.history)
        return () if self.is_lobby else self.match.history[told:]

    def player(self, person: int) -> Player | None:
        """None unless they were dealt in, as nobody is in a lobby."""
        return None if self.is_lobby else self.match.player(person)

    def friend_of(self, person: int) -> int | None:
        """Whom they queued with, at a match among strangers."""
        player = self.player(person) if self.paired_sides else None
        if player is None or self.match.public.teams[player.seat] not in self.paired_sides:
            return None
        teams = self.match.public.teams
        side = (one.id for one in self.match.players if teams[one.seat] == teams[player.seat])
        return next((one for one in side if one != person), None)

    def has_a_stake(self, person: int) -> bool:
        """Whether leaving now would be their loss."""
        player = self.player(person)
        return player is not None and not seats.has_no_stake(self.match, player)

    def verdict_for(self, person: int | None) -> Verdict | None:
        """What the closed match was for them; None unless they were dealt in."""
        player = self.match.player(person) if self.outcome and person else None
        return self.outcome.verdicts[player.seat] if self.outcome and player else None

    @property
    def can_be_reviewed(self) -> bool:
        """A match that was settled by a forfeit has not been played to its end."""
        return self.outcome is not None and self.match.public.winner is not None

    def is_away(self, person: int) -> bool:
        return not (self.ending or self.is_lobby) and person in self.match.away

    def has_dealt_in(self, person: int | None) -> bool:
        """Whether they were ever dealt in, even if they have left since."""
        return person is not None and self.player(person) is not None
