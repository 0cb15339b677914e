"""Those who compete. A pair is known by its number, which is its place in the draw."""

from dataclasses import dataclass, replace
from typing import TypeVar

# Stands for someone who has been erased or banned. Nobody has this id.
NOBODY = 0

# None is a computer.
Partners = tuple[int | None, int | None]
S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class Pair:
    partners: Partners
    # The partners who have withdrawn, and those whom others have put out. Computers replace them.
    gone: frozenset[int] = frozenset()
    put_out: frozenset[int] = frozenset()
    # Its people were put out, and not even computers play on for it.
    is_removed: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(one for one in self.partners if one is not None)

    @property
    def withdrawn(self) -> tuple[int, ...]:
        return tuple(one for one in self.people if one in self.gone)

    @property
    def removed(self) -> tuple[int, ...]:
        others = (one for one in self.people if one not in self.gone)
        return tuple(one for one in others if self.is_removed or one in self.put_out)

    @property
    def playing(self) -> Partners:
        out = {*self.withdrawn, *self.removed}
        first, second = (None if one in out else one for one in self.partners)
        return first, second

    @property
    def is_left_to_computers(self) -> bool:
        """They play on for those who were put out, so that removing a rival opens no way up."""
        return bool(self.put_out or not self.people) and not (any(self.playing) or self.is_removed)

    @property
    def is_in(self) -> bool:
        """Whether it is still paired."""
        return any(self.playing) or self.is_left_to_computers

    def without(self, person: int) -> "Pair":
        return replace(self, gone=self.gone | {person}) if person in self.playing else self

    def with_put_out(self, *people: int) -> "Pair":
        return replace(self, put_out=self.put_out | {one for one in people if one in self.playing})

    def erased(self, person: int) -> "Pair":
        def nameless(people: frozenset[int]) -> frozenset[int]:
            return frozenset(NOBODY if one == person else one for one in people)

        pair = self.without(person)
        first, second = (NOBODY if one == person else one for one in self.partners)
        return Pair((first, second), nameless(pair.gone), nameless(pair.put_out), self.is_removed)


def computers_of(pair: int) -> tuple[int, int]:
    """Each place has a computer of its own, by number, which plays whenever no person does."""
    return 2 * pair, 2 * pair + 1


def seating(first: tuple[S, S], second: tuple[S, S]) -> tuple[S, ...]:
    """Partners sit opposite."""
    return first[0], second[0], first[1], second[1]
