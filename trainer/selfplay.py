"""Matches side by side on the real engine, and what each choice in them turned out to be worth."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from core.actions import Action, Play
from core.computers.master import network
from core.computers.master.open_hands import uncover
from core.computers.master.sight import FARTHEST, Array, Turn, points_needed, see
from core.computers.master.tells import SEATS, Tells
from core.computers.reflexes import turn_moves
from core.deal import dealt, new_game
from core.engine import apply
from core.events import Event
from core.record import Move
from core.rules import DEFAULT_RULES, ONE_ROUND, HouseRules
from core.shuffle import SEED_BYTES
from core.simulation import Tally, table_move
from core.view import view
from trainer.styles import AGAINST_EXPERTS, STYLES, draw_seats

# How often the learner tries any move at all. A review must know what bad moves cost, too.
_EXPLORES = 0.04
# How far a choice is judged by what followed, rather than by the critic's next guess.
_TRACE = 0.85
# Forced turns teach no choice, but a few are kept so that the critic knows them.
_FORCED_KEPT = 0.08
_ONE_ROUND_MATCHES = 0.03


class Lesson(NamedTuple):
    """One turn at each table. The columns start with the player's, and the critic reads all."""

    table: Array
    # The turn's moves, one turn after another, and whose they are.
    moves: Array
    turn: Array
    can_follow: Array
    # The row of the move that was made, and how likely it was to be.
    made: Array
    likelihood: Array
    # The chance of winning the match after it, with hindsight.
    outcome: Array


class Stakes:
    """What a score is worth between equal sides, going by the points that rounds have paid."""

    def __init__(self) -> None:
        self.rounds_paying = np.ones(FARTHEST + 1)
        self.update()

    def update(self) -> None:
        pays = self.rounds_paying[1:] / self.rounds_paying[1:].sum()
        # By the points that we need, and that they need.
        self.chance = chance = np.zeros((FARTHEST + 1, FARTHEST + 1))
        chance[0] = 1
        left = (np.arange(FARTHEST + 1)[:, None] - np.arange(1, FARTHEST + 1)).clip(min=0)
        for ours in range(1, FARTHEST + 1):
            if_we_win = pays @ chance[left[ours]]
            for theirs in range(1, FARTHEST + 1):
                chance[ours, theirs] = (if_we_win[theirs] + pays @ chance[ours, left[theirs]]) / 2


class Table:
    """One match after another, stopping at each turn that is the learner's."""

    def __init__(self, rng: Random, stakes: Stakes) -> None:
        self._rng, self._stakes = rng, stakes
        self.against_experts = Tally()
        self._open()
        self._go_on()

    def play(self, action: Action) -> float:
        """If a round ends before the next stop, team 0's chance in the match then; else NaN."""
        self._make(turn_moves(self.turn.view, action, self._rng))
        return self._go_on()

    def styles(self) -> list[int]:
        game = self.game
        return [self._seats[(game.turn + on * game.direction) % SEATS] for on in range(SEATS)]

    def _open(self) -> None:
        is_short = self._rng.random() < _ONE_ROUND_MATCHES
        rules = HouseRules(ONE_ROUND) if is_short else DEFAULT_RULES
        self.game = new_game(self._rng.randbytes(SEED_BYTES), rules=rules)
        self._seats = draw_seats(self._rng)
        self._history: list[Event] = [dealt(self.game)]
        self._tells = Tells.of(self._history)

    def _go_on(self) -> float:
        ended, rng = np.nan, self._rng
        while True:
            if self.game.result is not None and np.isnan(ended):
                ended = self._settle()
            if self.game.winner is not None:
                if self._seats == AGAINST_EXPERTS:
                    self.against_experts += Tally(matches=1, wins=self.game.winner == 0)
                self._open()
            if move := table_move(self.game, rng):
                self._make([move])
                continue
            seen = view(self.game, self.game.turn)
            action = STYLES[self._seats[seen.turn]](seen, self._history, rng)
            has_choice = isinstance(seen.actions[0], Play) or seen.four_by is not None
            if action is None and (has_choice or rng.random() < _FORCED_KEPT):
                self.turn = Turn.of(seen, self._tells)
                return ended
            self._make(turn_moves(seen, action or seen.actions[0], rng))

    def _make(self, moves: Iterable[Move]) -> None:
        for move in moves:
            self.game, events = apply(self.game, move.seat, move.action)
            self._history += events
            self._tells.note(events)

    def _settle(self) -> float:
        seen = view(self.game, None)
        assert seen.result is not None
        self._stakes.rounds_paying[min(FARTHEST, seen.result.points)] += 1
        if seen.winner is not None:
            return float(seen.winner == 0)
        return float(self._stakes.chance[points_needed(seen, 0), points_needed(seen, 1)])


class SelfPlay:
    def __init__(self, seed: str, tables: int) -> None:
        rng = Random(seed)
        self._dice = np.random.default_rng(rng.getrandbits(64))
        self._stakes = Stakes()
        self._tables = [Table(rng, self._stakes) for _ in range(tables)]

    def against_experts(self) -> Tally:
        """The matches since the last asking."""
        total = sum((table.against_experts for table in self._tables), Tally())
        for table in self._tables:
            table.against_experts = Tally()
        return total

    def lessons(self, weights: network.Weights, turns: int) -> list[Lesson]:
        """That many turns at each table. One more is played, for the critic's guess at it."""
        self._stakes.update()
        *steps, (_, after) = [self._step(weights) for _ in range(turns + 1)]
        ahead, lessons = after.guess, []
        for lesson, step in reversed(steps):
            outcome = np.where(np.isnan(step.ended), ahead, step.ended)
            # Taking out what the critic expected of the move leaves only the surprise.
            ahead = step.guess + step.trace * (outcome - step.guess_after)
            lessons.append(lesson._replace(outcome=_for(step.team, outcome).astype(np.float32)))
        return lessons

    def _step(self, weights: network.Weights) -> tuple[Lesson, "_Step"]:
        tables = self._tables
        turns = [table.turn for table in tables]
        sight = see(turns)
        styles = np.array([table.styles() for table in tables])
        known = uncover(sight, [table.game for table in tables], styles)
        of, counts = sight.turn, np.bincount(sight.turn)
        firsts = counts.cumsum() - counts

        liking = network.player(weights, sight.table, sight.moves, of).liking
        wish = np.exp(liking - np.maximum.reduceat(liking, firsts)[of], dtype=float)
        wish /= np.add.reduceat(wish, firsts)[of]
        likelihood = wish * (1 - _EXPLORES) + _EXPLORES / counts[of]
        # Each turn's likelihoods add up to 1, so turn n's lie between n and n + 1.
        rolls = np.arange(len(tables)) + self._dice.random(len(tables))
        made = likelihood.cumsum().searchsorted(rolls).clip(firsts, firsts + counts - 1)

        odds, worth = network.critic(weights, known.table, known.moves, of)
        guess = network.chance(odds)
        gain = worth[made] - np.add.reduceat(wish * worth, firsts)
        team = np.array([turn.view.teams[turn.view.turn] for turn in turns])
        choices = zip(tables, turns, (made - firsts).tolist(), strict=True)
        ended = np.array([table.play(turn.moves[choice]) for table, turn, choice in choices])
        trace = _TRACE * np.minimum(1, wish[made] / likelihood[made])
        return (
            Lesson(known.table, known.moves, of, known.can_follow, made, likelihood[made], ended),
            _Step(team, _for(team, guess), _for(team, guess + gain), trace, ended),
        )


class _Step(NamedTuple):
    """One turn at each table. The chances are team 0's."""

    team: Array
    guess: Array
    guess_after: Array
    trace: Array
    ended: Array


def _for(team: Array, chance: Array) -> Array:
    """Team 0's chance as that team's, or the other way round."""
    return np.where(team == 0, chance, 1 - chance)
