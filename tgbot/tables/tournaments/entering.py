"""Coming and going. Each command is a pure function from one state to the next."""

from dataclasses import replace

from core.tournament.signup import MAX_PEOPLE
from tgbot.tables.declined import Declined
from tgbot.tables.tournaments.progress import ended_if_over
from tgbot.tables.tournaments.tournament import Tournament

# In place of a partner's id: whoever picks them from the list.
A_FRIEND = 0


def join(tournament: Tournament, person: int, partner: int | None = None) -> Tournament:
    """With no partner, one is drawn for them."""
    sign_up = tournament.sign_up
    if tournament.has_started:
        raise Declined("tournament-started")
    if person not in sign_up.people and not sign_up.room:
        raise Declined("tournament-full", limit=MAX_PEOPLE)
    if person in sign_up.people and partner is None:
        raise Declined("tournament-joined-already")
    sign_up = sign_up.with_person(person)
    if person not in sign_up.alone:
        raise Declined("tournament-paired-already")
    if partner in (A_FRIEND, person):
        sign_up = replace(sign_up, asking=tuple(dict.fromkeys((*sign_up.asking, person))))
    elif partner is not None:
        if partner not in sign_up.asking:
            raise Declined("tournament-partner-taken")
        sign_up = sign_up.with_pair(partner, person)
    return replace(tournament, sign_up=sign_up)


def withdraw(tournament: Tournament, person: int) -> Tournament:
    """After the start, a computer plays on with their partner."""
    if person not in tournament.playing:
        raise Declined("tournament-not-in")
    pairs = tuple(pair.without(person) for pair in tournament.pairs)
    return ended_if_over(
        replace(tournament, sign_up=tournament.sign_up.without(person), pairs=pairs)
    )


def withdraw_before_start(tournament: Tournament, person: int) -> Tournament:
    """It can be undone, so nobody was asked whether they meant it."""
    if tournament.has_started:
        raise Declined("tournament-started")
    return withdraw(tournament, person)


def leave_group(tournament: Tournament, person: int) -> Tournament:
    if tournament.organiser == person:
        tournament = replace(tournament, organiser=None)
    return withdraw(tournament, person) if person in tournament.playing else tournament


def erase(tournament: Tournament, person: int) -> Tournament:
    """For someone forgotten or banned. Their pair's results stand."""
    pairs = tuple(pair.erased(person) for pair in tournament.pairs)
    return ended_if_over(leave_group(replace(tournament, pairs=pairs), person))
