"""The kinds of table, and all that differs between them. Code asks a trait, not the kind."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Admits(Enum):
    """Who may take a seat, once the table is open."""

    GROUP_MEMBERS = auto()
    ITS_OPENER = auto()
    THE_INVITED = auto()
    NOBODY = auto()


class Holding(Enum):
    """What a seat counts as among those that one person holds, the most pressing first."""

    LIVE = auto()
    PRIVATE = auto()
    SLOW = auto()

    @property
    def limit(self) -> int:
        """No seat ends another: one too many is refused."""
        return 5 if self is Holding.SLOW else 1


class Traits(NamedTuple):
    admits: Admits
    # Its group sees the table as a message of its own.
    is_shown_in_group: bool = False
    # One person against computers. It is filed under them, and shown in their chat.
    is_alone: bool = False
    # Without clocks a turn waits for its player, as long as the match is kept.
    has_clocks: bool = True
    may_be_slow: bool = False
    # Hints are for play against computers. Against people they would be unfair.
    offers_hints: bool = False
    # With no group there are no admins, so its opener runs the lobby.
    has_host: bool = False
    # Its players are strangers: hidden names stay hidden, nobody is voted out, and walking out is
    # remembered.
    is_for_strangers: bool = False
    # Until their first move, a player can leave it with no loss.
    counts_from_first_move: bool = False
    offers_rematch: bool = True


class Kind(StrEnum):
    GROUP = "group"
    SOLO = "solo"
    INVITED = "invited"
    QUICK = "quick"
    # A tournament's table belongs to a group, which sees only the tournament's own message.
    TOURNAMENT = "tournament"

    @property
    def traits(self) -> Traits:
        return _TRAITS[self]


_TRAITS = {
    Kind.GROUP: Traits(Admits.GROUP_MEMBERS, is_shown_in_group=True, may_be_slow=True),
    Kind.SOLO: Traits(
        Admits.ITS_OPENER,
        is_alone=True,
        has_clocks=False,
        offers_hints=True,
        counts_from_first_move=True,
    ),
    Kind.INVITED: Traits(Admits.THE_INVITED, may_be_slow=True, has_host=True),
    Kind.QUICK: Traits(Admits.NOBODY, is_for_strangers=True, counts_from_first_move=True),
    Kind.TOURNAMENT: Traits(Admits.NOBODY, counts_from_first_move=True, offers_rematch=False),
}


def kind_of(stored: str | None, chat_id: int) -> Kind:
    """Version 1.0 stored no kind. It filed a table under its group, or under its one person."""
    return Kind(stored) if stored else Kind.SOLO if chat_id > 0 else Kind.GROUP
