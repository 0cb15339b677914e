"""Who has signed up, and with whom."""

from dataclasses import dataclass, replace
from random import Random

from core.tournament.pairs import Pair

MIN_PEOPLE = 4
MAX_PEOPLE = 64
MAX_COMPUTER_PAIRS = 7


@dataclass(frozen=True, slots=True)
class SignUp:
    # In the order of joining.
    people: tuple[int, ...] = ()
    chosen: tuple[tuple[int, int], ...] = ()
    # Those who wait for a friend to pick them. If none does, their partner is drawn.
    asking: tuple[int, ...] = ()
    computer_pairs: int = 0

    @property
    def alone(self) -> tuple[int, ...]:
        paired = {one for two in self.chosen for one in two}
        return tuple(one for one in self.people if one not in paired)

    @property
    def pairs(self) -> int:
        return (len(self.people) + 1) // 2 + self.computer_pairs

    @property
    def room(self) -> int:
        """How many more people can join."""
        return MAX_PEOPLE - len(self.people) - 2 * self.computer_pairs

    @property
    def is_enough(self) -> bool:
        return len(self.people) >= MIN_PEOPLE or bool(self.people and self.computer_pairs)

    def with_person(self, person: int) -> "SignUp":
        return self if person in self.people else replace(self, people=(*self.people, person))

    def without(self, person: int) -> "SignUp":
        """Their partner stays signed up, with no partner."""
        return replace(
            self,
            people=tuple(one for one in self.people if one != person),
            chosen=tuple(two for two in self.chosen if person not in two),
            asking=tuple(one for one in self.asking if one != person),
        )

    def with_pair(self, one: int, other: int) -> "SignUp":
        asking = tuple(each for each in self.asking if each not in (one, other))
        return replace(self, chosen=(*self.chosen, (one, other)), asking=asking)


def draw(sign_up: SignUp, rng: Random) -> tuple[Pair, ...]:
    """Partners for those who chose none, a computer for an odd one, and everyone's number."""
    alone: list[int | None] = [*rng.sample(sign_up.alone, len(sign_up.alone)), None]
    drawn = zip(alone[::2], alone[1::2], strict=False)
    pairs = [*map(Pair, (*sign_up.chosen, *drawn)), *[Pair((None, None))] * sign_up.computer_pairs]
    return tuple(rng.sample(pairs, len(pairs)))
