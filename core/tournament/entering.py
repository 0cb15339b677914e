"""Joining a tournament, and leaving it."""

from dataclasses import replace

from core.refusals import Reason, Refused
from core.tournament.advancing import after_departure, with_pair
from core.tournament.organising import abandon
from core.tournament.pairs import NOBODY, Latecomer
from core.tournament.signup import MAX_PEOPLE
from core.tournament.tournament import T

# In place of a partner's id: whoever picks them from the list.
A_FRIEND = 0


def join(tournament: T, person: int, partner: int | None = None) -> T:
    """With no partner, one is drawn for them."""
    sign_up = tournament.sign_up
    if tournament.has_started:
        if partner is not None:
            raise Refused(Reason.TOURNAMENT_STARTED)
        return _join_late(tournament, person)
    if person not in sign_up.people and not sign_up.room:
        raise Refused(Reason.TOURNAMENT_FULL, limit=MAX_PEOPLE)
    if person in sign_up.people and partner is None:
        raise Refused(Reason.JOINED_ALREADY)
    sign_up = sign_up.with_person(person)
    if person not in sign_up.alone:
        raise Refused(Reason.PAIRED_ALREADY)
    if partner in (A_FRIEND, person):
        sign_up = replace(sign_up, asking=tuple(dict.fromkeys((*sign_up.asking, person))))
    elif partner is not None:
        if partner not in sign_up.asking:
            raise Refused(Reason.PARTNER_TAKEN)
        sign_up = sign_up.with_pair(partner, person)
    return replace(tournament, sign_up=sign_up)


def withdraw(tournament: T, person: int) -> T:
    """After the start, a computer plays on with their partner."""
    if person not in tournament.playing:
        raise Refused(Reason.NOT_IN_TOURNAMENT)
    number = tournament.pair_of(person)
    if number is None:
        return replace(tournament, sign_up=tournament.sign_up.without(person))
    return after_departure(tournament, number, tournament.pairs[number].without(person))


def withdraw_before_start(tournament: T, person: int) -> T:
    """Withdraw with no confirmation, which is safe only while they can still join again."""
    if tournament.has_started:
        raise Refused(Reason.TOURNAMENT_STARTED)
    return withdraw(tournament, person)


def leave_group(tournament: T, person: int, by: int | None = None) -> T:
    """Whoever is put out of the group by someone else is removed, as by the organiser."""
    if tournament.organiser == person:
        tournament = replace(tournament, organiser=None)
        if not tournament.has_started and tournament.playing <= {person}:
            tournament = abandon(tournament)
    if person not in tournament.playing:
        return tournament
    number = tournament.pair_of(person)
    if number is None or by in (None, person):
        return withdraw(tournament, person)
    return after_departure(tournament, number, tournament.pairs[number].with_put_out(person))


def erase(tournament: T, person: int, *, is_banned: bool = False) -> T:
    """Their pair's results stand. Being erased is a withdrawal, and a ban is a removal."""
    tournament = leave_group(tournament, person, by=NOBODY if is_banned else None)
    return replace(tournament, pairs=tuple(pair.erased(person) for pair in tournament.pairs))


def _join_late(tournament: T, person: int) -> T:
    """They play from the next deal, so that no match changes hands halfway."""
    if tournament.pair_of(person) is not None:
        is_in = person in tournament.playing
        raise Refused(Reason.JOINED_ALREADY if is_in else Reason.OUT_FOR_GOOD)
    if tournament.open_place is None:
        raise Refused(Reason.NO_PLACE_LEFT)
    number, place = tournament.open_place
    pair, latecomer = tournament.pairs[number], Latecomer(person, place, len(tournament.rounds) + 1)
    return with_pair(tournament, number, replace(pair, latecomers=(*pair.latecomers, latecomer)))
