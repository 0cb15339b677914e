"""Who sits where, before the first deal."""

from dataclasses import dataclass, replace

from core.refusals import Reason, Refused
from core.rules import MAX_SEATS, MIN_SEATS, PAIRS, Teams, each_for_themselves

Seats = tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class Lobby:
    individual: bool = False
    # Each seat's person. An empty seat goes to a computer, unless somebody takes it first.
    seats: Seats = (None,) * len(PAIRS)
    # For a rematch: who had each seat last time.
    reserved: Seats = ()

    @property
    def seated(self) -> tuple[int, ...]:
        return tuple(person for person in self.seats if person is not None)

    @property
    def teams(self) -> Teams:
        return each_for_themselves(len(self.seats)) if self.individual else PAIRS

    @property
    def computers(self) -> int:
        return self.seats.count(None)


def empty_lobby(*, individual: bool) -> Lobby:
    return Lobby(True, (None,) * MIN_SEATS) if individual else Lobby()


def rematch_lobby(people: Seats, *, individual: bool) -> Lobby:
    return Lobby(individual, (None,) * len(people), reserved=people)


def sit(lobby: Lobby, person: int) -> Lobby:
    if person in lobby.seats:
        raise Refused(Reason.ALREADY_SEATED)
    free = [seat for seat, taken in enumerate(lobby.seats) if taken is None]
    if not free:
        if not lobby.individual or len(lobby.seats) == MAX_SEATS:
            raise Refused(Reason.TABLE_FULL)
        return replace(lobby, seats=(*lobby.seats, person))

    def preference(seat: int) -> tuple[bool, bool]:
        kept_for = lobby.reserved[seat] if seat < len(lobby.reserved) else None
        return kept_for != person, kept_for is not None

    return _put(lobby, min(free, key=preference), person)


def stand(lobby: Lobby, person: int) -> Lobby:
    seat = _seat_of(lobby, person)
    if lobby.individual and len(lobby.seats) > MIN_SEATS:
        return replace(lobby, seats=lobby.seats[:seat] + lobby.seats[seat + 1 :], reserved=())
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


def with_mode(lobby: Lobby, *, individual: bool) -> Lobby:
    if individual == lobby.individual:
        return lobby
    people = lobby.seated
    if not individual and len(people) > len(PAIRS):
        raise Refused(Reason.TOO_MANY_FOR_PAIRS)
    seats = MIN_SEATS if individual else len(PAIRS)
    return Lobby(individual, people + (None,) * (seats - len(people)))


def with_computers(lobby: Lobby, computers: int) -> Lobby:
    seats = len(lobby.seated) + computers
    if seats > MAX_SEATS:
        raise Refused(Reason.TABLE_FULL)
    if not lobby.individual or computers < 0 or seats < MIN_SEATS:
        raise Refused(Reason.NOT_ALLOWED)
    return Lobby(True, lobby.seated + (None,) * computers)


def _seat_of(lobby: Lobby, person: int) -> int:
    if person not in lobby.seats:
        raise Refused(Reason.NOT_SEATED)
    return lobby.seats.index(person)


def _put(lobby: Lobby, seat: int, person: int | None) -> Lobby:
    return replace(lobby, seats=(*lobby.seats[:seat], person, *lobby.seats[seat + 1 :]))
