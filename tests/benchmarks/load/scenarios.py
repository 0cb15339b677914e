"""Each scenario: a load, and the targets for its figures."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from tests.benchmarks.load import loads
from tests.benchmarks.load.in_the_app import in_the_app
from tests.benchmarks.load.loads import CAPPED, NO_OVERALL_LIMIT, from_nothing, steady
from tests.benchmarks.load.rhythms import Even, Uneven
from tests.benchmarks.load.rising import rising
from tests.benchmarks.load.slow import slow_tables
from tests.benchmarks.load.targets import AtLeast, AtMost
from tests.benchmarks.load.tournament import tournament


class Scenario(NamedTuple):
    load: Callable[..., Awaitable[dict[str, float]]]
    targets: dict[str, AtLeast | AtMost]
    # None for a load that runs until so many matches are over.
    seconds: float | None = None

    def run(self, seconds=None):
        return self.load(seconds=seconds or self.seconds) if self.seconds else self.load()


def _speed(hand, table):
    return {
        "hand, p95 (s)": AtMost(hand),
        "table, p95 (s)": AtMost(table),
        "429s": AtMost(0),
        "turns missed": AtMost(0),
    }


def _fairness(seconds):
    return {
        f"races shown within {seconds} s (%)": AtLeast(95),
        "races shown together (%)": AtLeast(90),
    }


_NONE_REFUSED = {"refused": AtMost(0)}
_CAPPED_100 = {
    **_speed(1, 60),
    **_NONE_REFUSED,
    "lobby, longest (s)": AtMost(30),
    "deal, longest (s)": AtMost(30),
    "CPU a move (ms)": AtMost(10),
    "peak memory (MB)": AtMost(150),
}
_AT_CAPACITY = {
    **_fairness(2),
    "hand, p95 (s)": AtMost(1),
    "429s (% of sends and edits)": AtMost(0.5),
}
_BELOW_CAPACITY = _fairness(1) | {"waiting hands current (%)": AtLeast(50)}
_PAST_CAPACITY = {
    **_AT_CAPACITY,
    "most tables let in at once": AtLeast(100),
    "refusal, longest (s)": AtMost(30),
}
_UNLIMITED = {
    **_NONE_REFUSED,
    "waiting hands current (%)": AtLeast(95),
    "table's age, p95 (s)": AtMost(8),
}
_ONE_GROUP = {
    "hand, p95 (s)": AtMost(0.25),
    "table's age, longest (s)": AtMost(20),
    "429s": AtMost(0),
}
_ASLEEP = {"first tap (s)": AtMost(5), "peak memory (MB)": AtMost(250)}
_IN_THE_APP = {
    **_NONE_REFUSED,
    "move to four screens, p95 (s)": AtMost(0.1),
    "CPU a move (ms)": AtMost(3),
    "peak memory (MB)": AtMost(400),
    "Bot API calls a move": AtMost(0.1),
    "sockets lost": AtMost(0),
    "turns missed": AtMost(0),
}
_TOURNAMENT = {
    "round's hands, longest (s)": AtMost(10),
    "hand, p95 (s)": AtMost(0.25),
    "429s in the group": AtMost(0),
    "turns missed": AtMost(0),
}

# Those of a batch run side by side: they mostly wait, and leave each other the processor.
BATCHES = [
    {
        "1-table": Scenario(partial(from_nothing, 1, 2, Even, **CAPPED), _speed(0.25, 8), 100),
        "40-even": Scenario(partial(steady, 40, 4, Even, **CAPPED), _speed(0.25, 15), 150),
        "40-uneven": Scenario(partial(steady, 40, 4, Uneven, **CAPPED), _speed(0.25, 15), 150),
        "4-in-a-group": Scenario(partial(loads.in_one_group, 4, 2, Uneven), _ONE_GROUP, 150),
        "hidden-limit": Scenario(loads.hidden_limit, {"turns missed": AtMost(0)}),
    },
    {
        "100-even": Scenario(partial(steady, 100, 4, Even, **CAPPED), _CAPPED_100, 150),
        "100-uneven": Scenario(partial(steady, 100, 4, Uneven, **CAPPED), _CAPPED_100, 150),
        "100-at-once": Scenario(partial(from_nothing, 100, 4, Uneven, **CAPPED), _CAPPED_100, 180),
    },
    # Races are rare, so these run for longer.
    {
        "40-default": Scenario(partial(steady, 40, 4, Uneven), _BELOW_CAPACITY, 300),
        "100-default": Scenario(partial(steady, 100, 4, Uneven), _AT_CAPACITY | _NONE_REFUSED, 300),
    },
    {"300-at-once": Scenario(partial(from_nothing, 300, 4, Uneven), _PAST_CAPACITY, 300)},
    {
        "100-no-limit": Scenario(
            partial(steady, 100, 4, Uneven, limits=NO_OVERALL_LIMIT), _UNLIMITED, 150
        )
    },
    {"10000-slow": Scenario(partial(slow_tables, 10_000), _ASLEEP, 60)},
    {"1000-in-the-app": Scenario(partial(in_the_app, 1000, 4, Uneven), _IN_THE_APP, 60)},
    {"tournament-64": Scenario(partial(tournament, 64, 4, Uneven), _TOURNAMENT, 60)},
    {"rising": Scenario(partial(rising, 4), {}, 20)},
    {"1000-tables": Scenario(loads.open_tables, {"CPU a move, 1000 to 100": AtMost(1.5)}, 40)},
    {"1000-matches": Scenario(loads.many_matches, {"growth over the last 500 (MB)": AtMost(3)})},
]
SCENARIOS = {name: scenario for batch in BATCHES for name, scenario in batch.items()}
_NO_DEARER = {"CPU a move, current to earlier": AtMost(1)}
COMPARISONS = {
    "in the chats": Scenario(partial(loads.two_versions, 100, 4, Uneven), _NO_DEARER, 150),
    "in the app": Scenario(partial(loads.two_versions_in_the_app, 300, 4, Uneven), _NO_DEARER, 90),
}
