"""The master's networks, put to a match's moves a stretch at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.actions import CATCH, Action, CallTime, is_turn_move
from core.computers import master
from core.computers.master import opinions
from core.computers.master.sight import Turn, see
from core.computers.master.tells import Tells
from core.deal import dealt
from core.events import Caught, Event
from core.game import Game
from core.record import Step
from core.review import verdicts
from core.review.verdicts import CLEAR_COST, Choice, Verdict
from core.view import view

# Whatever the master itself would do this often is no mistake.
_OWN_HABIT = 0.1
# Added up, the costs explain about 78% of the gap between any two levels, and the rest would pass
# for luck. After new weights, set this so that the review benchmark finds no luck in being better.
_PLAY_SCALE = 1.3


class _Position(NamedTuple):
    """Before the move of that number."""

    number: int
    events_seen: int
    step: Step
    turn: Turn


class Judge:
    def __init__(self, opening: Game) -> None:
        self.choices: list[Choice] = []
        self.history: list[Event] = [dealt(opening)]
        self._teams = opening.teams
        self._tells = Tells.of(self.history)
        self._moves = 0
        self._has_run_out_of_time = False
        # Team 0's, by the number of the move that came next.
        self._chances: dict[int, float] = {}
        # By the number of the catch, the seat that it hit.
        self._catches: dict[int, int] = {}
        # By seat: whether its last turn was a person's own, and how often those ended in a catch.
        self._was_own: dict[int, bool] = {}
        self._times_caught: Counter[int] = Counter()

    def follow(self, steps: Sequence[Step]) -> None:
        """The match's next moves."""
        if not (positions := list(self._note(steps))):
            return
        turns = [one.turn for one in positions]
        sight = see(turns)
        # The open hands give only the chances. A move is rated from its own seat's turn.
        ratings = opinions.ratings(turns, sight)
        chances = opinions.chances(sight, [one.step.before for one in positions])
        for at, chance, rating in zip(positions, chances, ratings, strict=True):
            seen = at.turn.view
            self._chances[at.number] = 1 - chance if seen.teams[seen.turn] else chance
            if _is_a_choice(at.turn, at.step.move.action):
                self.choices.append(_choice(at, rating))

    def verdicts(self, end: Game) -> tuple[Verdict, ...]:
        """By seat. A match that was cut short, by time too, ends at the chance that it had then."""
        winner = None if self._has_run_out_of_time else end.winner
        curve = [(0, 1 / 2), *self._chances.items()]
        if winner is not None:
            curve.append((self._moves + 1, float(winner == 0)))
        curves = curve, [(number, 1 - chance) for number, chance in curve]
        lost = self._given_away()

        def verdict(seat: int, team: int) -> Verdict:
            own = [one for one in self.choices if one.is_own and one.view.seat == seat]
            return Verdict(
                has_won=None if winner is None else winner == team,
                chances=curves[team],
                play=(lost[1 - team] - lost[team]) * _PLAY_SCALE,
                mistakes=verdicts.costliest(own, self.history),
                best=verdicts.finest(own, self.history),
                grade=verdicts.grade(own),
                times_caught=self._times_caught[seat],
            )

        return tuple(verdict(seat, team) for seat, team in enumerate(self._teams))

    def _note(self, steps: Sequence[Step]) -> Iterator[_Position]:
        """Yields the position before each move that can change the chances."""
        for step in steps:
            self._moves += 1
            self._has_run_out_of_time = isinstance(step.move.action, CallTime)
            if is_turn_move(step.move.action) or step.move.action is CATCH:
                turn = Turn.of(view(step.before, step.before.turn), self._tells)
                yield _Position(self._moves, len(self.history), step, turn)
                self._note_ultima(step)
            self.history += step.events
            self._tells.note(step.events)

    def _note_ultima(self, step: Step) -> None:
        match step.events:
            case [Caught(seat), *_]:
                self._catches[self._moves] = seat
                self._times_caught[seat] += self._was_own[seat]
            case _:
                self._was_own[step.move.seat] = not step.move.auto

    def _given_away(self) -> list[float]:
        """By team, whoever moved for it: or a computer's bad play would pass for one's own luck."""
        lost = [0.0, 0.0]
        for choice in self.choices:
            lost[self._teams[choice.view.turn]] += choice.cost
        following = dict(pairwise(self._chances))
        for number, seat in self._catches.items():
            drop = self._chances[number] - self._chances[following.get(number, number)]
            lost[self._teams[seat]] += -drop if self._teams[seat] else drop
        return lost


def _is_a_choice(turn: Turn, made: Action) -> bool:
    is_open = made in turn.moves and len(turn.moves) > 1
    return is_open and not master.goes_out(turn.view, made) and master.knows(turn.view)


def _choice(at: _Position, rating: opinions.Rating) -> Choice:
    seen, (_, made, auto), worth = at.turn.view, at.step.move, rating.worth
    best = master.plain_move(seen) or rating.favourite
    # A last Wild wins the round whichever colour it names.
    costs = {one: 0 if master.goes_out(seen, one) else worth[best] - worth[one] for one in worth}
    is_costly = costs[made] >= CLEAR_COST and rating.likelihoods[made] < _OWN_HABIT
    is_mistake = not auto and is_costly and _is_plain_to_see(at.turn, made, best)
    return Choice(at.number, seen, at.events_seen, made, not auto, is_mistake, best, costs)


def _is_plain_to_see(turn: Turn, made: Action, best: Action) -> bool:
    """People do not play as the master does, so no mistake may rest on its reading of them.

    The move must cost as much with no tells at all. An answer to a +4 is nothing but a reading.
    """
    if turn.view.four_by is not None:
        return False
    blind = opinions.rating(Turn.of(turn.view, Tells()))
    return blind.worth[best] - blind.worth[made] >= CLEAR_COST
