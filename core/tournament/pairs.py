"""Those who compete. A pair is known by its number, which is its place in the draw."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

# Stands for someone who has been erased or banned. Nobody has this id.
NOBODY = 0

# None is a computer.
Partners = tuple[int | None, int | None]
S = TypeVar("S")


class Latecomer(NamedTuple):
    person: int
    # Which of the pair's two places they took from a computer.
    place: int
    # From 1.
    first_round: int


@dataclass(frozen=True, slots=True)
class Pair:
    # As they were drawn.
    partners: Partners
    # Those who have withdrawn, and those whom others have put out. Computers replace them.
    gone: frozenset[int] = frozenset()
    put_out: frozenset[int] = frozenset()
    # Its people were put out, and not even computers play on for it.
    is_removed: bool = False
    # In the order of their coming.
    latecomers: tuple[Latecomer, ...] = ()

    @property
    def entrants(self) -> tuple[int | None, ...]:
        return *self.partners, *(one.person for one in self.latecomers)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(one for one in self.entrants if one is not None)

    @property
    def began_as_computers(self) -> bool:
        return self.partners == (None, None)

    @property
    def withdrawn(self) -> tuple[int, ...]:
        return tuple(one for one in self.people if one in self.gone)

    @property
    def removed(self) -> tuple[int, ...]:
        others = (one for one in self.people if one not in self.gone)
        return tuple(one for one in others if self.is_removed or one in self.put_out)

    @property
    def named(self) -> Partners:
        """Whom it is called after. A latecomer who goes gives the place its former name back."""
        late = {one.place: one.person for one in self.latecomers if not self._is_out(one.person)}
        return late.get(0, self.partners[0]), late.get(1, self.partners[1])

    @property
    def playing(self) -> Partners:
        first, second = (None if self._is_out(one) else one for one in self.named)
        return first, second

    @property
    def open_places(self) -> list[int]:
        """Those that computers hold. None after a removal, which must not make way for a friend."""
        is_open = self.is_in and not self.put_out
        return [place for place, one in enumerate(self.playing) if is_open and one is None]

    @property
    def is_left_to_computers(self) -> bool:
        """They play on for those who were put out, so that removing a rival opens no way up."""
        return bool(self.put_out or self.began_as_computers) and not (
            any(self.playing) or self.is_removed
        )

    @property
    def is_in(self) -> bool:
        """Whether it is still paired."""
        return any(self.playing) or self.is_left_to_computers

    def in_round(self, number: int) -> "Pair":
        """Without those who came after that round had been dealt."""
        in_time = tuple(one for one in self.latecomers if one.first_round <= number)
        return replace(self, latecomers=in_time)

    def entrant_at(self, place: int, round_number: int) -> int:
        """Which of its `entrants` had that place then."""
        late = enumerate(self.in_round(round_number).latecomers, len(self.partners))
        return max((index for index, one in late if one.place == place), default=place)

    def without(self, person: int) -> "Pair":
        return replace(self, gone=self.gone | {person}) if person in self.playing else self

    def with_put_out(self, *people: int) -> "Pair":
        return replace(self, put_out=self.put_out | {one for one in people if one in self.playing})

    def erased(self, person: int) -> "Pair":
        def nameless(one: S) -> S | int:
            return NOBODY if one == person else one

        pair = self.without(person)
        return Pair(
            (nameless(pair.partners[0]), nameless(pair.partners[1])),
            frozenset(map(nameless, pair.gone)),
            frozenset(map(nameless, pair.put_out)),
            pair.is_removed,
            tuple(one._replace(person=nameless(one.person)) for one in pair.latecomers),
        )

    def _is_out(self, person: int | None) -> bool:
        return self.is_removed or person in self.gone or person in self.put_out


def computers_of(pair: int) -> tuple[int, int]:
    """Each place has a computer of its own, by number, which plays whenever no person does."""
    return 2 * pair, 2 * pair + 1


def seating(first: tuple[S, S], second: tuple[S, S]) -> tuple[S, ...]:
    """Partners sit opposite."""
    return first[0], second[0], first[1], second[1]
