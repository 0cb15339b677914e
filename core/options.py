"""What players choose for their tables."""

from dataclasses import dataclass, fields
from enum import Enum

from core import computers
from core.rules import DEFAULT_RULES, TARGETS, HouseRules
from core.snapshot import Json, dump_rules


class Pace(Enum):
    FAST = "fast"
    NORMAL = "normal"
    RELAXED = "relaxed"
    SLOW = "slow"

    @property
    def stretch(self) -> float:
        """What a turn is multiplied by: the default 45 s becomes 20 s, 10 minutes or a day."""
        return {Pace.FAST: 20, Pace.NORMAL: 45, Pace.RELAXED: 600, Pace.SLOW: 86_400}[self] / 45


SWITCHES = tuple(field.name for field in fields(HouseRules) if field.type is bool)

# Each option's values, as they are stored.
CHOICES: dict[str, tuple[object, ...]] = {
    "target": TARGETS,
    "pace": tuple(pace.value for pace in Pace),
    "level": tuple(level.value for level in computers.Level),
    **dict.fromkeys(SWITCHES, (False, True)),
}
OFFERED = CHOICES | {"level": tuple(level.value for level in computers.OFFERED_LEVELS)}
# The stored keys of the options that say who may do what, and make no difference to the cards.
GUESTS, ORGANISERS, ARRANGERS, LATECOMERS = "guests", "organisers", "arrangers", "latecomers"
_ACCESS = {
    GUESTS: "allows_guests",
    ORGANISERS: "only_admins_organise",
    ARRANGERS: "only_admins_set_up",
    LATECOMERS: "allows_latecomers",
}


@dataclass(frozen=True, slots=True)
class Options:
    rules: HouseRules = DEFAULT_RULES
    pace: Pace = Pace.NORMAL
    level: computers.Level = computers.DEFAULT_LEVEL
    # A group's own language. A person's is kept with the person.
    language: str | None = None
    # Whether a group's players may invite people from outside it.
    allows_guests: bool = False
    # Whether a group keeps /tournament to its admins.
    only_admins_organise: bool = False
    # Whether a group keeps a lobby's Set up to its admins.
    only_admins_set_up: bool = False
    # Whether someone may sit down after the deal. Each table's players choose this for themselves.
    allows_latecomers: bool = True

    def changed(self, choices: Json) -> "Options":
        return Options.load(self.dump() | choices)

    def dump(self) -> Json:
        others = {"pace": self.pace.value, "level": self.level.value, "language": self.language}
        access = {key: getattr(self, name) for key, name in _ACCESS.items()}
        return dump_rules(self.rules) | others | access

    @staticmethod
    def load(data: Json) -> "Options":
        """Whatever the data leaves out has its default."""
        data = Options().dump() | data
        rules = HouseRules(**{field.name: data[field.name] for field in fields(HouseRules)})
        pace, level = Pace(data["pace"]), computers.Level(data["level"])
        access = {name: data[key] for key, name in _ACCESS.items()}
        return Options(rules, pace, level, data["language"], **access)
