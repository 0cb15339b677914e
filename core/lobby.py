"""Who sits where, before the first deal."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from core.refusals import Reason, Refused
from core.rules import MAX_SEATS, MIN_SEATS, PAIRS, Teams, each_for_themselves

Seats = tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class Lobby:
    individual: bool = False
    # Each seat's person. An empty seat goes to a computer, unless somebody takes it first.
    seats: Seats = (None,) * len(PAIRS)
    # For a rematch: whom each seat is kept for.
    reserved: Seats = ()
    # Where people sat in pairs: before a switch to each for themselves, or before a rematch.
    paired: Seats = ()

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(person for person in self.seats if person is not None)

    @property
    def awaited(self) -> tuple[int, ...]:
        """Those who have yet to take the seat that is kept for them."""
        return tuple(one for one in self.reserved if one is not None and one not in self.seats)

    @property
    def teams(self) -> Teams:
        return each_for_themselves(len(self.seats)) if self.individual else PAIRS

    @property
    def computers(self) -> int:
        return self.seats.count(None)

    @property
    def is_full(self) -> bool:
        return len(self.seated) == (MAX_SEATS if self.individual else len(PAIRS))

    @property
    def has_a_free_seat(self) -> bool:
        """One that is neither taken nor kept."""
        return len(self.seated) + len(self.awaited) < (MAX_SEATS if self.individual else len(PAIRS))


def empty_lobby(*, individual: bool) -> Lobby:
    return Lobby(True, (None,) * MIN_SEATS) if individual else Lobby()


def rematch_lobby(people: Seats, awaited: Collection[int], *, individual: bool) -> Lobby:
    """Seats are kept only for the awaited, but anyone who comes gets their old side if they can."""
    kept = tuple(one if one in awaited else None for one in people)
    return Lobby(individual, (None,) * len(people), kept, () if individual else people)


def sit(lobby: Lobby, person: int) -> Lobby:
    if person in lobby.seats:
        raise Refused(Reason.ALREADY_SEATED)
    empty = [seat for seat, taken in enumerate(lobby.seats) if taken is None]
    if free := [seat for seat in empty if kept_for(lobby, seat) in (None, person)]:
        return _put(lobby, min(free, key=partial(_misfit, lobby, person)), person)
    if lobby.individual and len(lobby.seats) < MAX_SEATS:
        return replace(lobby, seats=(*lobby.seats, person))
    raise Refused(Reason.SEAT_KEPT if empty else Reason.TABLE_FULL)


def kept_for(lobby: Lobby, seat: int) -> int | None:
    person = lobby.reserved[seat] if seat < len(lobby.reserved) else None
    return person if person in lobby.awaited else None


def release(lobby: Lobby, person: int) -> Lobby:
    """No seat is kept or remembered for them any more."""
    reserved, paired = (
        tuple(None if one == person else one for one in seats)
        for seats in (lobby.reserved, lobby.paired)
    )
    return replace(lobby, reserved=reserved, paired=paired)


def stand(lobby: Lobby, person: int) -> Lobby:
    seat, lobby = _seat_of(lobby, person), release(lobby, person)
    if lobby.individual and len(lobby.seats) > MIN_SEATS:
        seats, reserved = (one[:seat] + one[seat + 1 :] for one in (lobby.seats, lobby.reserved))
        return replace(lobby, seats=seats, reserved=reserved)
    return _put(lobby, seat, None)


def take_side(lobby: Lobby, person: int, team: int) -> Lobby:
    """Move to a free seat of that team or, if it has none, trade with the next player."""
    seat = _seat_of(lobby, person)
    if lobby.individual or team not in PAIRS:
        raise Refused(Reason.NOT_ALLOWED)
    if PAIRS[seat] == team:
        return lobby
    free = (new for new, side in enumerate(PAIRS) if side == team and lobby.seats[new] is None)
    new = next(free, (seat + 1) % len(PAIRS))
    return _put(_put(lobby, seat, lobby.seats[new]), new, person)


def partner_of(lobby: Lobby, person: int) -> int | None:
    return lobby.seats[_opposite(lobby, person)]


def with_partner(lobby: Lobby, person: int, partner: int | None) -> Lobby:
    """The partner trades seats with whoever sits opposite. None stands for a computer."""
    opposite = _opposite(lobby, person)
    if partner == person or partner not in lobby.seats:
        raise Refused(Reason.NOT_ALLOWED)
    if lobby.seats[opposite] == partner:
        return lobby
    return _put(_put(lobby, lobby.seats.index(partner), lobby.seats[opposite]), opposite, partner)


def with_mode(lobby: Lobby, *, individual: bool) -> Lobby:
    if individual == lobby.individual:
        return lobby
    people = lobby.seated
    if individual:
        return Lobby(True, people + (None,) * (MIN_SEATS - len(people)), paired=lobby.seats)
    if len(people) > len(PAIRS):
        raise Refused(Reason.TOO_MANY_FOR_PAIRS)
    pairs = Lobby(seats=lobby.paired or Lobby().seats)
    for person in people:
        pairs = pairs if person in pairs.seats else sit(pairs, person)
    return pairs


def with_computers(lobby: Lobby, computers: int) -> Lobby:
    seats = len(lobby.seated) + computers
    if seats > MAX_SEATS:
        raise Refused(Reason.TABLE_FULL)
    if not lobby.individual or computers < 0 or seats < MIN_SEATS:
        raise Refused(Reason.NOT_ALLOWED)
    return Lobby(True, lobby.seated + (None,) * computers, paired=lobby.paired)


def _misfit(lobby: Lobby, person: int, seat: int) -> tuple[bool, ...]:
    """Best is their own old seat, then their old side, then a seat that nobody may want back."""
    former = dict(enumerate(lobby.reserved if lobby.individual else lobby.paired or lobby.reserved))
    own = next((place for place, one in former.items() if one == person), None)
    is_other_side = own is not None and lobby.teams[own] != lobby.teams[seat]
    return seat != own, is_other_side, former.get(seat) not in (None, *lobby.seated)


def _seat_of(lobby: Lobby, person: int) -> int:
    if person not in lobby.seats:
        raise Refused(Reason.NOT_SEATED)
    return lobby.seats.index(person)


def _opposite(lobby: Lobby, person: int) -> int:
    if lobby.individual:
        raise Refused(Reason.NOT_ALLOWED)
    return (_seat_of(lobby, person) + 2) % len(PAIRS)


def _put(lobby: Lobby, seat: int, person: int | None) -> Lobby:
    return replace(lobby, seats=(*lobby.seats[:seat], person, *lobby.seats[seat + 1 :]))
