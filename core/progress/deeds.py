"""Everything that is counted about a person's play. The values are stored: never rename one."""

from collections import Counter
from enum import StrEnum


class Deed(StrEnum):
    # Their own moves.
    RED = "red"
    BLUE = "blue"
    GREEN = "green"
    YELLOW = "yellow"
    SKIP = "skip"
    REVERSE = "reverse"
    PLUS_TWO = "plus-two"
    WILD = "wild"
    HONEST_FOUR = "honest-four"
    COLOUR_SWITCH = "colour-switch"
    TWIN = "twin"
    LUCKY_DRAW = "lucky-draw"
    DEBT_PASSED_ON = "debt-passed-on"
    LONG_CHAIN = "long-chain"
    RIVAL_STOPPED = "rival-stopped"
    WENT_OUT = "went-out"
    OUT_ON_SPECIAL = "out-on-special"
    OUT_ON_FOUR = "out-on-four"
    BLUFF_ACCEPTED = "bluff-accepted"
    BLUFF_EXPOSED = "bluff-exposed"
    CHALLENGE_WON = "challenge-won"
    CALL = "call"
    ROUND_WITH_CALL = "round-with-call"
    CATCH = "catch"

    # Their side's results.
    ROUND_WON = "round-won"
    BIG_ROUND = "big-round"
    POINTS = "points"
    MATCH_FINISHED = "match-finished"
    MATCH_WON = "match-won"
    PEOPLE_BEATEN = "people-beaten"
    MASTER_BEATEN = "master-beaten"
    SHUTOUT = "shutout"
    COMEBACK = "comeback"
    DAY_PLAYED = "day-played"


# Keyed by plain text, so that a stored tally outlives a deed that is no longer counted.
Tally = Counter[str]
