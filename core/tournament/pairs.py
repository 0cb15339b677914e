"""Those who compete. A pair is known by its number, which is its place in the draw."""

from dataclasses import dataclass, replace

# Stands for someone who has been erased or banned. Nobody has this id.
NOBODY = 0

# None is a computer.
Partners = tuple[int | None, int | None]


@dataclass(frozen=True, slots=True)
class Pair:
    partners: Partners
    # The partners who have withdrawn. A computer plays in their place.
    gone: frozenset[int] = frozenset()
    is_removed: bool = False

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(one for one in self.partners if one is not None)

    @property
    def playing(self) -> Partners:
        first, second = (
            None if self.is_removed or one in self.gone else one for one in self.partners
        )
        return first, second

    @property
    def is_in(self) -> bool:
        """A computer does not play on for a pair whose people have all gone."""
        return not self.is_removed and (any(self.playing) or not self.people)

    def without(self, person: int) -> "Pair":
        return replace(self, gone=self.gone | {person}) if person in self.people else self

    def erased(self, person: int) -> "Pair":
        if person not in self.people:
            return self
        first, second = (NOBODY if one == person else one for one in self.partners)
        return replace(self, partners=(first, second), gone=self.gone - {person} | {NOBODY})


def seating(first: Pair, second: Pair) -> tuple[int | None, ...]:
    """Partners sit opposite."""
    return tuple(one for two in zip(first.playing, second.playing, strict=True) for one in two)
