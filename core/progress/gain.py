"""What one match gave one person, as the match's result shows it."""

from dataclasses import asdict, dataclass

from core.seats import Standing
from core.snapshot import Json


@dataclass(frozen=True, slots=True)
class Gain:
    standing: Standing
    level_before: int
    level_after: int
    # Both include what challenges and achievements paid.
    xp: int = 0
    coins: int = 0
    # None when the match was not rated for them.
    rating_change: int | None = None
    challenges: tuple[str, ...] = ()
    achievements: tuple[str, ...] = ()


def dump_gain(gain: Gain) -> Json:
    return asdict(gain) | {
        "standing": gain.standing.value,
        "challenges": list(gain.challenges),
        "achievements": list(gain.achievements),
    }


def load_gain(data: Json) -> Gain:
    return Gain(
        standing=Standing(data["standing"]),
        level_before=data["level_before"],
        level_after=data["level_after"],
        xp=data["xp"],
        coins=data["coins"],
        rating_change=data["rating_change"],
        challenges=tuple(data["challenges"]),
        achievements=tuple(data["achievements"]),
    )
