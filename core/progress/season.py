"""What a closed match adds to its group's season, and to the record between its rivals."""

from collections.abc import Iterator, Mapping
from itertools import combinations, permutations
from typing import NamedTuple

from core.outcome import Outcome, Verdict


class Figures(NamedTuple):
    played: int
    won: int
    scored: int
    conceded: int
    # Left or forfeited.
    abandoned: int = 0


class Entry(NamedTuple):
    """One person's part in a match."""

    person: int
    side: int
    figures: Figures


class HeadToHead(NamedTuple):
    # With more than two sides, a third may win.
    played: int
    won: int
    lost: int


def entries(outcome: Outcome, seats: Mapping[int, int]) -> list[Entry]:
    """Only matches between people count. `seats` lacks those who have been forgotten."""
    verdicts = list(zip(outcome.teams, outcome.verdicts, strict=True))
    dealt_in = {side for side, verdict in verdicts if verdict}
    counted = {side for side, verdict in verdicts if verdict and verdict is not Verdict.NOTHING}
    found = []
    for person, seat in seats.items():
        side, verdict = verdicts[seat]
        if verdict and verdict.is_abandoned and len(dealt_in) > 1:
            # Also with no result, or leaving would spare them the loss that staying brings.
            found.append(Entry(person, side, Figures(1, 0, 0, max(outcome.scores), abandoned=1)))
        elif verdict and verdict.is_played and len(counted) > 1:
            # Only the best of the other sides counts, so that a large table is no disadvantage.
            conceded = max(score for other, score in enumerate(outcome.scores) if other != side)
            won = int(verdict is Verdict.WON)
            found.append(Entry(person, side, Figures(1, won, outcome.scores[side], conceded)))
    return found


def standings(match: list[Entry]) -> Iterator[tuple[tuple[int, ...], Figures]]:
    """A line for each person, and one for each pair: it does as well as the worse of the two."""
    pairs = (pair for pair in combinations(sorted(match), 2) if pair[0].side == pair[1].side)
    for members in (*combinations(match, 1), *pairs):
        worst = max(members, key=lambda one: one.figures.abandoned)
        yield tuple(one.person for one in members), worst.figures


def meetings(match: list[Entry]) -> Iterator[tuple[int, int, HeadToHead]]:
    """Each person against each of their rivals."""
    for one, rival in permutations(match, 2):
        if one.side != rival.side:
            yield one.person, rival.person, HeadToHead(1, one.figures.won, rival.figures.won)
