"""Computer players. They see their seat's view and the public history, and nothing else."""

from collections.abc import Callable, Sequence
from enum import Enum
from random import Random

from core.actions import Action
from core.computers import simple
from core.computers.expert import Expert
from core.computers.master import Master, knows_table
from core.computers.weights import WEIGHTS
from core.events import Event
from core.rules import HouseRules, Teams
from core.view import View


class Level(Enum):
    RANDOM = "random"
    RULE = "rule"
    EXPERT = "expert"
    MASTER = "master"

    def as_played(self, teams: Teams, rules: HouseRules) -> "Level":
        """The master plays as the expert at a table that it has not learnt."""
        return Level.EXPERT if self is Level.MASTER and not knows_table(teams, rules) else self

    @property
    def as_partner(self) -> "Level":
        """An easy level makes the rivals weaker, and never a person's own side."""
        return self if self is Level.MASTER else Level.EXPERT


DEFAULT_LEVEL = Level.EXPERT
# For someone who has chosen no level, and has yet to win.
NEWCOMERS_LEVEL = Level.RULE
# `random` is only a yardstick.
OFFERED_LEVELS = (Level.RULE, Level.EXPERT, Level.MASTER)

Strategy = Callable[[View, Sequence[Event], Random], Action]

MASTER = Master(otherwise=Expert(WEIGHTS))
STRATEGIES: dict[Level, Strategy] = {
    Level.RANDOM: simple.play_at_random,
    Level.RULE: simple.play_by_rule,
    Level.EXPERT: MASTER.otherwise,
    Level.MASTER: MASTER,
}
