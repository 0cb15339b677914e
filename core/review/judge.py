"""The master's networks, put to a match's moves a stretch at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.actions import CATCH, Action, CallTime, Play, is_turn_move
from core.computers import master
from core.computers.master import network
from core.computers.master.open_hands import uncover
from core.computers.master.sight import Turn, see
from core.computers.master.tells import Tells
from core.deal import dealt
from core.events import Caught, Event
from core.game import Game
from core.record import Step
from core.review import verdicts
from core.review.verdicts import Choice, Verdict
from core.view import View, view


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
        weighed: list[tuple[int, int, Step, Turn]] = []
        for step in steps:
            self._moves += 1
            self._has_run_out_of_time = isinstance(step.move.action, CallTime)
            if is_turn_move(step.move.action) or step.move.action is CATCH:
                turn = Turn.of(view(step.before, step.before.turn), self._tells)
                weighed.append((self._moves, len(self.history), step, turn))
                self._note_ultima(step)
            self.history += step.events
            self._tells.note(step.events)
        if weighed:
            self.choices += self._weigh(weighed)

    def verdicts(self, end: Game) -> tuple[Verdict, ...]:
        """By seat. A match that was cut short, by time too, ends at the chance it had then."""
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
                play=lost[1 - team] - lost[team],
                mistakes=verdicts.costliest(own, self.history),
                best=verdicts.finest(own, self.history),
                grade=verdicts.grade(own),
                times_caught=self._times_caught[seat],
            )

        return tuple(verdict(seat, team) for seat, team in enumerate(self._teams))

    def _note_ultima(self, step: Step) -> None:
        match step.events:
            case [Caught(seat), *_]:
                self._catches[self._moves] = seat
                self._times_caught[seat] += self._was_own[seat]
            case _:
                self._was_own[step.move.seat] = not step.move.auto

    def _weigh(self, weighed: Sequence[tuple[int, int, Step, Turn]]) -> Iterator[Choice]:
        weights, sight = network.shipped(), see([turn for *_, turn in weighed])
        known = uncover(sight, [step.before for _, _, step, _ in weighed])
        odds, _ = network.critic(weights, known.table, known.moves, sight.turn)
        # The open hands give only the chances. A move is weighed by its own seat's sight.
        opinion = network.player(weights, sight.table, sight.moves, sight.turn)
        likings, worths = iter(opinion.liking.tolist()), iter(opinion.worth.tolist())
        chances = network.chance(odds).tolist()
        for (number, events_seen, step, turn), chance in zip(weighed, chances, strict=True):
            seen, made = turn.view, step.move.action
            self._chances[number] = 1 - chance if seen.teams[seen.turn] else chance
            liking = dict(zip(turn.moves, likings, strict=False))
            worth = dict(zip(turn.moves, worths, strict=False))
            if made is not CATCH and master.knows(seen) and _is_a_choice(turn, made):
                is_own = not step.move.auto
                yield Choice(
                    number, seen, events_seen, made, is_own, *_rated(seen, made, liking, worth)
                )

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


def _goes_out(seen: View, move: Action) -> bool:
    return len(seen.hand) == 1 and isinstance(move, Play)


def _is_a_choice(turn: Turn, made: Action) -> bool:
    return len(turn.moves) > 1 and not _goes_out(turn.view, made)


def _rated(
    seen: View, made: Action, liking: dict[Action, float], worth: dict[Action, float]
) -> tuple[Action, dict[Action, float], float]:
    """The master's move, each move's cost, and how often it would make the one that was made."""
    best = master.plain_move(seen) or max(liking, key=liking.__getitem__)
    # A last Wild wins the round whichever colour it names.
    costs = {move: 0 if _goes_out(seen, move) else worth[best] - worth[move] for move in worth}
    wishes = master.wishes(liking)
    return best, costs, wishes[made] / sum(wishes.values())
