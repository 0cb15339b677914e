"""What one match gave one person, as the match's result shows it."""

from dataclasses import dataclass
from enum import StrEnum

from pydantic import TypeAdapter

from core.snapshot import Json


class Unrated(StrEnum):
    """Why a match between people moved no rating."""

    SHORT = "short"
    REPEATED = "repeated"


@dataclass(frozen=True, slots=True)
class NextStep:
    challenge: str
    progress: int


@dataclass(frozen=True, slots=True)
class Gain:
    level_before: int
    level_after: int
    # Both include what challenges and achievements paid.
    xp: int = 0
    coins: int = 0
    # None when the match was not rated for them.
    rating_change: int | None = None
    challenges: tuple[str, ...] = ()
    achievements: tuple[str, ...] = ()
    # The open challenge that the match left nearest to done.
    next_step: NextStep | None = None
    unrated: Unrated | None = None


_GAIN = TypeAdapter(Gain)


def dump_gain(gain: Gain) -> Json:
    data: Json = _GAIN.dump_python(gain, mode="json")
    return data


def load_gain(data: Json) -> Gain:
    return _GAIN.validate_python(data)
