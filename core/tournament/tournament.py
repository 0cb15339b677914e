"""A tournament, from its sign-up to its end: who is in it, and what it waits for."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple, TypeVar

from core.options import Options, Pace
from core.rules import ONE_ROUND, TARGETS
from core.tournament.pairing import next_round
from core.tournament.pairs import NOBODY, Latecomer, Pair, computers_of, seating
from core.tournament.prizes import PEOPLE_FOR_A_TROPHY, ROUNDS_FOR_A_TROPHY, podium, turnout
from core.tournament.rounds import Round, rounds_for
from core.tournament.signup import MAX_COMPUTER_PAIRS, SignUp
from core.tournament.standings import Line, standings

# For each length of match, about twice what it usually takes.
USUAL_MINUTES = {ONE_ROUND: 10, 100: 20, 200: 45, 500: 90}
# A place opens again whenever its holder withdraws, so without a limit there would be no end.
MAX_LATECOMERS = 32


class Setting(StrEnum):
    ROUNDS = "rounds"
    TARGET = "target"
    MINUTES = "minutes"
    COMPUTERS = "computers"


# Zero rounds stands for as many as it takes to find a winner.
CHOICES = {
    Setting.ROUNDS: tuple(range(8)),
    Setting.TARGET: TARGETS,
    Setting.MINUTES: (5, 10, 15, 20, 30, 45, 60, 90),
    Setting.COMPUTERS: tuple(range(MAX_COMPUTER_PAIRS + 1)),
}


class Conclusion(StrEnum):
    FINISHED = "finished"
    CANCELLED = "cancelled"
    # Nobody started it.
    EXPIRED = "expired"
    # Its sign-up had lost its group, or had nobody in it.
    ABANDONED = "abandoned"


class InterludeKind(StrEnum):
    SIGN_UP = "sign-up"
    BREAK = "break"
    PAUSE = "pause"


class Interlude(NamedTuple):
    """A time with no round in play, and how many came before. A timer for another one is void."""

    kind: InterludeKind
    rounds: int


class Departure(NamedTuple):
    """Someone of that pair went after the next round had been announced."""

    pair: int
    rounds_over: int
    # The pairs for whom that round is no longer what they were told.
    concerns: frozenset[int]


@dataclass(frozen=True, kw_only=True)
class Tournament:
    id: str
    # None for an anonymous admin, or someone who has gone. Admins can do all that an organiser can.
    organiser: int | None
    # The group's options, which it follows until the start.
    options: Options
    # The organiser's choices, where they have made one.
    chosen_rounds: int = 0
    chosen_target: int | None = None
    chosen_minutes: int | None = None
    sign_up: SignUp = field(default_factory=SignUp)
    # Empty until the start.
    pairs: tuple[Pair, ...] = ()
    # The rounds that have begun.
    rounds: tuple[Round, ...] = ()
    departures: tuple[Departure, ...] = ()
    is_paused: bool = False
    end: Conclusion | None = None
    # None if an owner of the bot called it off.
    cancelled_by: int | None = None

    @property
    def has_started(self) -> bool:
        return bool(self.pairs)

    @property
    def planned_rounds(self) -> int:
        return rounds_for(len(self.pairs) or self.sign_up.pairs, self.chosen_rounds)

    @property
    def match_options(self) -> Options:
        """Every table waits for the slowest, so no pace is slower than normal."""
        rules = self.options.rules
        target = rules.target if self.chosen_target is None else self.chosen_target
        pace = Pace.FAST if self.options.pace is Pace.FAST else Pace.NORMAL
        return replace(self.options, rules=replace(rules, target=target), pace=pace)

    @property
    def minutes(self) -> int:
        return self.chosen_minutes or USUAL_MINUTES[self.match_options.rules.target]

    @property
    def tables_needed(self) -> int:
        """The most tables that one round can need. Computers alone need none, nor does a pause."""
        if self.end or (self.is_paused and not self.round_in_play):
            return 0
        pairs = [pair for pair in self.pairs if pair.is_in]
        meetings = min(len(pairs) + 1, len(self.pairs)) // 2
        return min(meetings, sum(any(pair.playing) for pair in pairs))

    @cached_property
    def everyone(self) -> frozenset[int]:
        """All whom its screens may name."""
        entered = (one for pair in self.pairs for one in pair.people)
        everyone = (*self.sign_up.people, *entered, self.organiser)
        return frozenset(one for one in everyone if one is not None and one != NOBODY)

    @cached_property
    def playing(self) -> frozenset[int]:
        """Those who are signed up, or are still in it."""
        still_in = (one for pair in self.pairs for one in pair.playing if one is not None)
        return frozenset((*self.sign_up.people, *still_in))

    @cached_property
    def removed(self) -> frozenset[int]:
        """Those whom others have put out of it."""
        return frozenset(one for pair in self.pairs for one in pair.removed)

    @cached_property
    def latecomers(self) -> list[Latecomer]:
        return [one for pair in self.pairs for one in pair.latecomers]

    @property
    def open_place(self) -> tuple[int, int] | None:
        """The pair and the place for a latecomer: beside a person if there is one, and lowest."""
        if self.end or self.is_last_round or len(self.latecomers) >= MAX_LATECOMERS:
            return None
        lowest_first = (line.pair for line in reversed(self.standings))
        places = ((pair, one) for pair in lowest_first for one in self.pairs[pair].open_places)
        return min(places, key=lambda one: not any(self.pairs[one[0]].playing), default=None)

    @property
    def awaiting_first_deal(self) -> list[int]:
        """The latecomers who play from the next round."""
        late = (one.person for one in self.latecomers if one.first_round > len(self.rounds))
        return [one for one in late if one in self.playing]

    @property
    def round_in_play(self) -> Round | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].is_over else None

    @property
    def rounds_over(self) -> tuple[Round, ...]:
        return self.rounds[:-1] if self.round_in_play else self.rounds

    @cached_property
    def standings(self) -> list[Line]:
        """The standings after the last whole round."""
        return standings(self.pairs, self.rounds_over)

    @cached_property
    def podium(self) -> list[Line]:
        return podium(self.pairs, self.rounds) if self.end is Conclusion.FINISHED else []

    @property
    def champions(self) -> int | None:
        return self.podium[0].pair if self.podium else None

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) == self.planned_rounds

    @cached_property
    def coming_round(self) -> Round | None:
        """The round in play, or else the next one. None when there is no more to play."""
        if self.round_in_play:
            return self.round_in_play
        has_more = self.playing and not self.is_last_round and not self._is_won_unopposed
        return next_round(self.pairs, self.rounds) if has_more else None

    @property
    def _is_won_unopposed(self) -> bool:
        """The last pair left plays on while it can gain the lead or a trophy by that."""
        still_in = [number for number, pair in enumerate(self.pairs) if pair.is_in]
        first = [line.pair for line in podium(self.pairs, self.rounds)[:1]]
        is_too_soon = len(self.rounds) < ROUNDS_FOR_A_TROPHY <= self.planned_rounds
        awaits_trophy = is_too_soon and turnout(self.pairs, self.rounds) >= PEOPLE_FOR_A_TROPHY
        return still_in == first and not awaits_trophy

    @property
    def interlude(self) -> Interlude | None:
        if self.end or self.round_in_play:
            return None
        between_rounds = InterludeKind.PAUSE if self.is_paused else InterludeKind.BREAK
        return Interlude(
            between_rounds if self.has_started else InterludeKind.SIGN_UP, len(self.rounds)
        )

    @cached_property
    def table_ids(self) -> dict[str, int]:
        """The latest round's tables that have no result yet, with each one's place in it.

        An id follows from its meeting, so a table that has been dealt is found after any crash.
        """
        meetings = self.rounds[-1].meetings if self.rounds else ()
        return {
            sha256(f"{self.id}:{len(self.rounds)}:{place}".encode()).hexdigest()[:12]: place
            for place, meeting in enumerate(meetings)
            if meeting.outcome is None
        }

    @property
    def cancellers_place(self) -> int | None:
        """Nobody can void a match of their own, so the one at that place is played out."""
        for place in self.table_ids.values():
            if any(self.cancelled_by in pair.people for pair in self.pairs_at(place)):
                return place
        return None

    def holds(self, person: int) -> bool:
        return person == self.organiser or person in self.playing

    def pair_of(self, person: int) -> int | None:
        return next((n for n, pair in enumerate(self.pairs) if person in pair.people), None)

    def first_round_of(self, latecomer: int) -> int | None:
        """None for anyone else."""
        return next((one.first_round for one in self.latecomers if one.person == latecomer), None)

    def departures_for(self, pair: int) -> list[Departure]:
        return [one for one in self.departures if pair in one.concerns]

    def pairs_at(self, place: int) -> tuple[Pair, Pair]:
        """The two pairs that meet at that place in the latest round."""
        first, second = self.rounds[-1].meetings[place].pairs
        number = len(self.rounds)
        return self.pairs[first].in_round(number), self.pairs[second].in_round(number)

    def due_at(self, table_id: str) -> tuple[int | None, ...]:
        """By seat: who plays at that table, or None for a computer."""
        return seating(*(pair.playing for pair in self.pairs_at(self.table_ids[table_id])))

    def computers_at(self, table_id: str) -> tuple[int, ...]:
        return seating(*map(computers_of, self.rounds[-1].meetings[self.table_ids[table_id]].pairs))


# The rules return the class that they are given, so a subclass keeps its extra fields.
T = TypeVar("T", bound=Tournament)
