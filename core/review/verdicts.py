"""What a review says, given what each choice cost."""

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from core.actions import Action, Play
from core.computers.hints import Because, reason
from core.computers.master import knows_table
from core.events import Event
from core.rules import DEFAULT_RULES, ONE_ROUND, HouseRules, Teams
from core.view import View

MISTAKES_SHOWN = 3
# A move that costs less than the first is as good as the best. A mistake costs at least the second.
SLIGHT_COST, CLEAR_COST = 0.01, 0.035
# One side has played better only if it is ahead by this much.
_CLEAR_EDGE = 0.04


def can_judge(teams: Teams, rules: HouseRules) -> bool:
    """The master plays to any target, but it has learnt the chances of only these."""
    return knows_table(teams, rules) and rules.target in (ONE_ROUND, DEFAULT_RULES.target)


class Choice(NamedTuple):
    """A turn with more than one move, weighed by what its player could see."""

    # Counted from 1, among all the moves of the record.
    number: int
    view: View
    # How many of the match's events had happened.
    events_seen: int
    made: Action
    # Made by a person, and not by a computer or the clock.
    is_own: bool
    is_mistake: bool
    # The master's move, and what each move gives up against it.
    best: Action
    costs: Mapping[Action, float]

    @property
    def cost(self) -> float:
        return self.costs[self.made]

    @property
    def runner_up(self) -> Action:
        return min((one for one in self.costs if one != self.best), key=self.costs.__getitem__)


class Mark(StrEnum):
    """What a move is, beside the master's."""

    BEST = "best"
    AS_GOOD = "as-good"
    WORSE = "worse"


class Moment(NamedTuple):
    """A choice that a review dwells on."""

    choice: Choice
    # Why the master's move is better than the one made or, if they are the same, than the next.
    because: Because
    # The match until then, as all the table saw it.
    history: Sequence[Event]

    @property
    def view(self) -> View:
        return self.choice.view

    def mark(self, tried: Action) -> Mark:
        if tried == self.choice.best:
            return Mark.BEST
        return Mark.AS_GOOD if self.choice.costs[tried] < SLIGHT_COST else Mark.WORSE


class Grade(NamedTuple):
    """Of a person's own choices, how many were as good as the master's."""

    good: int = 0
    choices: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.good / self.choices)


class Story(StrEnum):
    """How much was the cards, and how much the play."""

    # The sides played alike, and the cards decided.
    CARDS = "cards"
    # The winners played better, and that did more than the cards, or less.
    PLAY = "play"
    BOTH = "both"
    # The winners played worse.
    CARDS_ALONE = "cards-alone"


class Verdict(NamedTuple):
    """One seat's. The two sides start level, and `luck` and `play` add up to how far it moved."""

    # None if the match was cut short.
    has_won: bool | None
    # Its side's chance before each move of that number, with all hands open, and at the end.
    chances: Sequence[tuple[int, float]]
    # What the rivals' moves gave away, less what its own side's did.
    play: float
    # The costliest, in the order of play.
    mistakes: Sequence[Moment]
    best: Moment | None
    grade: Grade
    # How often the person was caught with no call of Última.
    times_caught: int

    @property
    def moments(self) -> list[Moment]:
        return [*self.mistakes, *filter(None, [self.best])]

    @property
    def luck(self) -> float:
        return self.chances[-1][1] - 1 / 2 - self.play

    @property
    def story(self) -> Story:
        play, luck = (self.play, self.luck) if self.has_won else (-self.play, -self.luck)
        if abs(play) < _CLEAR_EDGE:
            return Story.CARDS
        if play < 0:
            return Story.CARDS_ALONE
        return Story.PLAY if play > luck else Story.BOTH


def in_points(chance: float) -> int:
    """As people are told it: out of a hundred."""
    return round(100 * chance)


def costliest(choices: Sequence[Choice], history: Sequence[Event]) -> list[Moment]:
    mistakes = sorted((one for one in choices if one.is_mistake), key=lambda one: -one.cost)
    in_order = sorted(mistakes[:MISTAKES_SHOWN], key=lambda one: one.number)
    return [_moment(one, one.made, history) for one in in_order]


def finest(choices: Sequence[Choice], history: Sequence[Event]) -> Moment | None:
    """The master's move, found where it mattered most. Merely not drawing is a last resort."""

    def merit(choice: Choice) -> tuple[bool, float]:
        gain = choice.costs[choice.runner_up]
        was_tempted = isinstance(choice.runner_up, Play) or choice.view.four_by is not None
        return was_tempted and gain >= SLIGHT_COST / 2, gain

    found = [one for one in choices if one.made == one.best]
    best = max((one for one in found if one.costs[one.runner_up] > 0), key=merit, default=None)
    return best and _moment(best, best.runner_up, history)


def grade(choices: Sequence[Choice]) -> Grade:
    return Grade(sum(one.cost < SLIGHT_COST for one in choices), len(choices))


def overall(grades: Iterable[Grade]) -> Grade:
    return Grade(*map(sum, zip(*grades, strict=True)))


def _moment(choice: Choice, instead_of: Action, history: Sequence[Event]) -> Moment:
    until_then = history[: choice.events_seen]
    return Moment(choice, reason(choice.view, until_then, choice.best, instead_of), until_then)
