"""What a finished match adds to its group's season, and to the record between its rivals."""

from collections.abc import Iterator, Mapping
from itertools import combinations, permutations
from typing import NamedTuple

from core.actions import TABLE
from core.game import Game
from core.progress.career import Outcome
from core.record import Record, surviving_steps
from core.rules import Teams


class FinalScore(NamedTuple):
    teams: Teams
    # By team.
    scores: tuple[int, ...]
    winner: int
    # The seats in which a person made a move.
    played_by_people: tuple[int, ...]


class Entry(NamedTuple):
    """One person's part in a match."""

    person: int
    side: int
    won: bool
    scored: int
    conceded: int


class Figures(NamedTuple):
    played: int
    won: int
    scored: int
    conceded: int


class HeadToHead(NamedTuple):
    # With more than two sides, a third may win.
    played: int
    won: int
    lost: int


def final_score(record: Record, end: Game) -> FinalScore | None:
    if end.winner is None:
        return None
    tapped = {move.seat for move in record.moves if not move.auto} - {TABLE}
    return FinalScore(end.teams, end.scores, end.winner, tuple(sorted(tapped)))


def replayed_score(record: Record) -> FinalScore | None:
    """None if a later fix to a rule has made one of its moves illegal."""
    steps = surviving_steps(record)
    return final_score(record, steps[-1].after) if steps else None


def entries(
    final: FinalScore, seats: Mapping[int, int], outcomes: Mapping[int, Outcome]
) -> list[Entry]:
    """Empty unless it had people on two sides, and one of them played it to the end.

    `seats` has everyone who was dealt in, but for those since forgotten. `outcomes` has those for
    whom the match counts.
    """
    counted = {person: seats[person] for person in outcomes if person in seats}
    forgotten = set(final.played_by_people) - set(seats.values())
    sides = {final.teams[seat] for seat in (*counted.values(), *forgotten)}
    if len(sides) < 2 or all(outcomes[person] is Outcome.LEFT for person in counted):
        return []
    return [_entry(final, one, final.teams[seat], outcomes[one]) for one, seat in counted.items()]


def standings(match: list[Entry]) -> Iterator[tuple[tuple[int, ...], Figures]]:
    """A line for each person, and one for each pair: it does as well as the worse of the two."""
    pairs = (pair for pair in combinations(sorted(match), 2) if pair[0].side == pair[1].side)
    for members in (*combinations(match, 1), *pairs):
        worst = min(members, key=lambda one: (one.won, one.scored))
        figures = Figures(1, int(worst.won), worst.scored, worst.conceded)
        yield tuple(one.person for one in members), figures


def meetings(match: list[Entry]) -> Iterator[tuple[int, int, HeadToHead]]:
    """Each person against each of their rivals."""
    for one, rival in permutations(match, 2):
        if one.side != rival.side:
            yield one.person, rival.person, HeadToHead(1, int(one.won), int(rival.won))


def _entry(final: FinalScore, person: int, side: int, outcome: Outcome) -> Entry:
    # Only the best of the other sides counts, so that a large table is no disadvantage.
    conceded = max(score for other, score in enumerate(final.scores) if other != side)
    scored = 0 if outcome is Outcome.LEFT else final.scores[side]
    return Entry(person, side, outcome is Outcome.WON, scored, conceded)
