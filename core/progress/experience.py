"""Experience for a match, and the levels that it adds up to."""

from math import isqrt
from typing import NamedTuple

from core.rules import ONE_ROUND, HouseRules

FOR_FINISHING = 14
FOR_WINNING = 23
FOR_A_ROUND = 3
# A default match takes about two rounds; paid in full, one-round matches would be a farm.
ONE_ROUND_DIVISOR = 2

# Level n takes n times this to leave; two lost matches against computers make the first.
LEVEL_STEP = 14

# Each title, and the level at which it starts.
TITLES = {
    "newcomer": 1,
    "apprentice": 2,
    "regular": 5,
    "tactician": 10,
    "veteran": 15,
    "ace": 20,
    "master": 30,
    "grandmaster": 40,
    "legend": 50,
}


class Level(NamedTuple):
    number: int
    # XP gathered since the level began, out of all that it takes to reach the next.
    xp_into: int
    xp_for: int

    @property
    def title(self) -> str:
        return title_of(self.number)


def match_xp(rules: HouseRules, *, won: bool, rounds_won: int, against_people: bool) -> int:
    for_match = FOR_FINISHING + (FOR_WINNING if won else 0)
    if rules.target == ONE_ROUND:
        for_match //= ONE_ROUND_DIVISOR
    xp = for_match + FOR_A_ROUND * rounds_won
    return xp if against_people else xp // 2


def level_at(xp: int) -> Level:
    # Level n starts after 1 + 2 + ... + (n - 1) steps.
    number = (1 + isqrt(1 + 8 * (xp // LEVEL_STEP))) // 2
    start = LEVEL_STEP * number * (number - 1) // 2
    return Level(number, xp - start, LEVEL_STEP * number)


def title_of(level: int) -> str:
    return next(title for title, first in reversed(TITLES.items()) if first <= level)
