"""What the champions get. It follows from what was played, so nobody's going takes it away."""

from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from core.tournament.pairs import NOBODY, Pair
from core.tournament.rounds import Outcome, Round
from core.tournament.standings import Line, standings

MEDALS = 3
ROUNDS_FOR_A_TROPHY = 3
PEOPLE_FOR_A_TROPHY = 4
PEOPLE_FOR_COINS = 8
COINS_PER_PERSON = 5

# A pair's number, and which of its entrants. Unlike an id, it outlasts an erasure.
_Entrant = tuple[int, int]


def podium(pairs: Sequence[Pair], rounds: Sequence[Round]) -> list[Line]:
    """Those with a medal, the champions first. Nobody has one if the top pair won no match."""
    lines = [line for line in standings(pairs, rounds)[:MEDALS] if not line.never_came]
    has_champions = lines and lines[0].wins > sum(one.bye == lines[0].pair for one in rounds)
    return lines if has_champions else []


def winners(pairs: Sequence[Pair], rounds: Sequence[Round]) -> list[int]:
    """The people whose win it is: those of the champions who played half of the pair's matches."""
    if not (top := podium(pairs, rounds)):
        return []
    first, played = top[0].pair, list(_entrants(pairs, rounds, attrgetter("played")))
    matches = sum(one.bye != first for one in rounds)
    return [
        person
        for index, person in enumerate(pairs[first].entrants)
        if person is not None and person != NOBODY and 2 * played.count((first, index)) >= matches
    ]


def prizes(pairs: Sequence[Pair], rounds: Sequence[Round]) -> dict[int, int]:
    """Who gets a trophy, and how many coins with it."""
    people = turnout(pairs, rounds)
    if len(rounds) < ROUNDS_FOR_A_TROPHY or people < PEOPLE_FOR_A_TROPHY:
        return {}
    coins = COINS_PER_PERSON * people if people >= PEOPLE_FOR_COINS else 0
    return dict.fromkeys(winners(pairs, rounds), coins)


def turnout(pairs: Sequence[Pair], rounds: Sequence[Round]) -> int:
    """How many people have made a move. Those who only signed up add nothing to a prize."""
    return len(set(_entrants(pairs, rounds, attrgetter("seen"))))


def placed(pairs: Sequence[Pair], rounds: Sequence[Round], number: int) -> list[int]:
    """The people who share that pair's place. A latecomer does so once they have made a move."""
    pair, seen = pairs[number], set(_entrants(pairs, rounds, attrgetter("seen")))
    return [
        person
        for index, person in enumerate(pair.entrants)
        if person is not None and (index < len(pair.partners) or (number, index) in seen)
    ]


def _entrants(
    pairs: Sequence[Pair], rounds: Sequence[Round], seats_in: Callable[[Outcome], Sequence[int]]
) -> Iterator[_Entrant]:
    for round_number, one in enumerate(rounds, 1):
        for meeting in one.meetings:
            for seat in seats_in(meeting.outcome) if meeting.outcome else ():
                pair = meeting.pairs[seat % 2]
                yield pair, pairs[pair].entrant_at(seat // 2, round_number)
