"""What a chat chooses in /settings."""

from dataclasses import dataclass, fields
from enum import Enum

from core.computers import DEFAULT_LEVEL, Level
from core.rules import DEFAULT_RULES, TARGETS, HouseRules
from core.snapshot import Json, dump_rules


class Pace(Enum):
    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"

    @property
    def stretch(self) -> float:
        """What the windows are multiplied by: a default turn of 45 s becomes 20 s, or 10 min."""
        return {Pace.FAST: 20 / 45, Pace.NORMAL: 1, Pace.RELAXED: 600 / 45}[self]


SWITCHES = tuple(field.name for field in fields(HouseRules) if field.type is bool)

# Each option's values, as they are stored.
CHOICES: dict[str, tuple[object, ...]] = {
    "target": TARGETS,
    "pace": tuple(pace.value for pace in Pace),
    "level": tuple(level.value for level in Level),
    **dict.fromkeys(SWITCHES, (False, True)),
}


@dataclass(frozen=True, slots=True)
class Options:
    rules: HouseRules = DEFAULT_RULES
    pace: Pace = Pace.NORMAL
    level: Level = DEFAULT_LEVEL
    # A group's own language. A person's is kept with the person.
    language: str | None = None

    def dump(self) -> Json:
        others = {"pace": self.pace.value, "level": self.level.value, "language": self.language}
        return dump_rules(self.rules) | others

    @staticmethod
    def load(data: Json) -> "Options":
        """Whatever the data leaves out has its default."""
        data = Options().dump() | data
        rules = HouseRules(**{field.name: data[field.name] for field in fields(HouseRules)})
        return Options(rules, Pace(data["pace"]), Level(data["level"]), data["language"])
