"""All that a tournament's screens are drawn from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from core.tournament.pairs import computers_of
from tgbot.chat.buttons import Press
from tgbot.chat.screen import Button
from tgbot.features.tournaments.running import GroupTournament
from tgbot.locales import Say
from tgbot.locales.names import clean, told_apart, unlike
from tgbot.tables.naming import Roster, computer_name

# Names are told apart from these words, so that none can fake the final screen or a button.
_RESERVED_WORDS = ("Champions", "Join", "Start")


@dataclass(frozen=True)
class TournamentScene:
    say: Say
    tournament: GroupTournament
    people: Roster
    # The scores of the tables in play, by their place in the round.
    scores: Mapping[int, Sequence[int]]
    # Those whom a computer stands in for.
    awaited: Sequence[int]

    @cached_property
    def names(self) -> dict[int, str]:
        """Names without badges, since 64 of them must fit in one message twice."""
        ids, unknown = sorted(self.tournament.everyone), self.say.plain("name-unknown")
        names = (clean(self.people[one].stored.name) or unknown for one in ids)
        shown = (unlike(name, _RESERVED_WORDS) for name in told_apart(names))
        return dict(zip(ids, shown, strict=True))

    def name(self, person: int) -> str:
        return self.names.get(person) or self.say.plain("name-unknown")

    def partners(self, number: int, in_round: int | None = None) -> tuple[str, ...]:
        """Given a round, it leaves out whoever came too late for it."""
        pair = self.tournament.pairs[number]
        named = (pair.in_round(in_round) if in_round else pair).named
        places = zip(named, computers_of(number), strict=True)
        return tuple(computer_name(its) if one is None else self.name(one) for one, its in places)

    def pair_name(self, number: int, in_round: int | None = None) -> str:
        return " & ".join(self.partners(number, in_round))

    def button(self, key: str, press: Press, style: str | None = None) -> Button:
        return Button(self.say.plain(key), press.data, style=style)
