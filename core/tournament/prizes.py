"""What the champions get. Only people who really played count, so prizes cannot be farmed."""

from collections import Counter
from collections.abc import Sequence

from core.tournament.pairs import NOBODY, Pair
from core.tournament.rounds import Round
from core.tournament.standings import standings

PEOPLE_FOR_A_TROPHY = 4
PEOPLE_FOR_COINS = 8
ROUNDS_FOR_COINS = 3
COINS_PER_PERSON = 5


def champions(pairs: Sequence[Pair], rounds: Sequence[Round]) -> int | None:
    """The pair at the top, unless it is out, or has won no match."""
    top = standings(pairs, rounds)[0]
    byes = sum(one.bye == top.pair for one in rounds)
    return top.pair if pairs[top.pair].is_in and top.wins > byes else None


def prizes(pairs: Sequence[Pair], rounds: Sequence[Round]) -> dict[int, int]:
    """Who gets a trophy, and how many coins with it."""
    first, people = champions(pairs, rounds), took_part(pairs, rounds)
    if first is None or len(people) < PEOPLE_FOR_A_TROPHY:
        return {}
    pays = len(people) >= PEOPLE_FOR_COINS and len(rounds) >= ROUNDS_FOR_COINS
    winners = (one for one in pairs[first].playing if one is not None and one in people)
    return dict.fromkeys(winners, COINS_PER_PERSON * len(people) if pays else 0)


def took_part(pairs: Sequence[Pair], rounds: Sequence[Round]) -> set[int]:
    """Those who played a match through in half of the rounds that were no bye for them."""
    matches = Counter(
        pairs[meeting.pairs[seat % 2]].partners[seat // 2]
        for one in rounds
        for meeting in one.meetings
        if meeting.outcome
        for seat in meeting.outcome.played
    )
    return {
        person
        for number, pair in enumerate(pairs)
        for person in pair.people
        if person != NOBODY
        and 2 * matches[person] >= max(1, sum(one.bye != number for one in rounds))
    }
