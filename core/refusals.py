"""Why the game says no."""

from enum import Enum


class Reason(Enum):
    NO_SUCH_SEAT = "no-such-seat"
    MATCH_OVER = "match-over"
    ROUND_OVER = "round-over"
    NOT_YOUR_TURN = "not-your-turn"
    NOT_IN_HAND = "not-in-hand"
    NOT_ALLOWED = "not-allowed"
    NOT_SEATED = "not-seated"
    ALREADY_SEATED = "already-seated"
    TABLE_FULL = "table-full"
    SEAT_KEPT = "seat-kept"
    NO_NEXT_DEAL = "no-next-deal"
    NO_LATECOMERS = "no-latecomers"
    NO_WAY_BACK = "no-way-back"
    TOO_MANY_FOR_PAIRS = "too-many-for-pairs"
    TOO_FEW_TO_KICK = "too-few-to-kick"
    RESULT_IS_OWED = "result-is-owed"
    TOURNAMENT_STARTED = "tournament-started"
    TOURNAMENT_FULL = "tournament-full"
    NO_PLACE_LEFT = "no-place-left"
    OUT_FOR_GOOD = "out-for-good"
    JOINED_ALREADY = "joined-already"
    PAIRED_ALREADY = "paired-already"
    PARTNER_TAKEN = "partner-taken"
    NOT_IN_TOURNAMENT = "not-in-tournament"
    TOO_FEW_TO_START = "too-few-to-start"
    OWN_PAIR = "own-pair"
    PAIR_IS_OUT = "pair-is-out"
    LAST_ROUND = "last-round"


class Refused(Exception):
    def __init__(self, reason: Reason, **figures: int) -> None:
        super().__init__(reason.value)
        self.reason = reason
        # Such as the limit that was met.
        self.figures = figures
