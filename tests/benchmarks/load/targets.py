"""What a figure should be."""

from typing import NamedTuple


class AtMost(NamedTuple):
    limit: float

    def is_met_by(self, value):
        return value <= self.limit

    def __str__(self):
        return f"at most {self.limit:g}"


class AtLeast(NamedTuple):
    limit: float

    def is_met_by(self, value):
        return value >= self.limit

    def __str__(self):
        return f"at least {self.limit:g}"
