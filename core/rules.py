"""What can differ from one match to the next: who plays with whom, and the house rules."""

from dataclasses import dataclass

MIN_SEATS = 2
MAX_SEATS = 10
HAND_SIZE = 7

# The team of each seat.
Teams = tuple[int, ...]
PAIRS: Teams = (0, 1, 0, 1)

# Any score reaches it, so the first round decides.
ONE_ROUND = 0
TARGETS = (ONE_ROUND, 100, 200, 500)


@dataclass(frozen=True, slots=True)
class HouseRules:
    target: int = 100
    stack_fours: bool = False
    draw_until_fit: bool = False
    no_bluffing: bool = False
    partner_scores: bool = False
    seven_zero: bool = False


DEFAULT_RULES = HouseRules()


def each_for_themselves(seats: int) -> Teams:
    return tuple(range(seats))


def is_individual(teams: Teams) -> bool:
    return len(set(teams)) == len(teams)


def check_teams(teams: Teams) -> None:
    if not MIN_SEATS <= len(teams) <= MAX_SEATS:
        raise ValueError(f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {len(teams)}")
    if set(teams) != set(range(max(2, len(set(teams))))):
        raise ValueError("a table has at least two teams, numbered from 0")
