"""What a table knows of the tournament that it is played for."""

from typing import NamedTuple

from core.lobby import Seats


class Fixture(NamedTuple):
    tournament: str
    round: int
    rounds: int
    # The round's time limit, and how long the match waits when nobody is present.
    limit_seconds: float
    pause_seconds: float
    # By seat: whom a computer stands in for, until they are free and can be reached.
    kept: Seats

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(one for one in self.kept if one is not None)

    def without(self, person: int) -> "Fixture":
        return self._replace(kept=tuple(None if one == person else one for one in self.kept))
