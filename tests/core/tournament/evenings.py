"""Whole tournaments with made-up results. Pair n is people 2n + 1 and 2n + 2."""

from random import Random

from core.options import Options
from core.tournament import advancing
from core.tournament.pairs import Pair, seating
from core.tournament.rounds import SIDES, Outcome
from core.tournament.tournament import Tournament

ADMIN = 999
STOPPED = Outcome(None)


def started(size, rounds=0, name="cup", computers=()):
    """`computers` are the people whose places computers have instead."""
    people = [None if one in computers else one for one in range(1, 2 * size + 1)]
    pairs = tuple(map(Pair, zip(people[::2], people[1::2], strict=True)))
    tournament = Tournament(
        id=name, organiser=1, options=Options(), chosen_rounds=rounds, pairs=pairs
    )
    return advancing.begin_round(tournament)


def due(tournament, place):
    return seating(*(pair.playing for pair in tournament.pairs_at(place)))


def played(tournament, place, winner, margin=10, absent=()):
    """As a table reports it: the cards go to that side, and the absent pairs stay away."""
    numbers, pairs = tournament.rounds[-1].meetings[place].pairs, tournament.pairs_at(place)
    away = [side for side in SIDES if numbers[side] in absent or not pairs[side].is_in]
    seats = tuple(n for n, one in enumerate(due(tournament, place)) if one and n % 2 not in away)
    if away:
        winner = next((side for side in SIDES if side not in away), None)
        return Outcome(winner, is_forfeit=True, played=seats, came=seats)
    points = (margin, 0) if winner == 0 else (0, margin)
    return Outcome(winner, points, played=seats, came=seats)


def by_chance(tournament, place, absent=()):
    """The same cards for the same meeting, whatever else happens."""
    rng = Random(f"{tournament.id}:{len(tournament.rounds)}:{place}")
    return played(tournament, place, rng.choice(SIDES), rng.randrange(1, 200), absent)


def by_number(tournament, place, absent=()):
    """The pair with the lower number wins."""
    first, second = tournament.rounds[-1].meetings[place].pairs
    return played(tournament, place, int(second < first), absent=absent)


def or_stopped(tournament, place, result=by_chance):
    """The worst that a table may report: no result at all, once it has nobody left."""
    return result(tournament, place) if any(due(tournament, place)) else STOPPED


def step(tournament, result=by_chance):
    """One more result, or else the next deal."""
    if not tournament.round_in_play:
        return advancing.begin_round(tournament)
    table_id, place = next(iter(tournament.table_ids.items()))
    return advancing.record(tournament, table_id, result(tournament, place))


def after_round(number, tournament, result=by_chance):
    while len(tournament.rounds_over) < number:
        tournament = step(tournament, result)
    return tournament


def moments(tournament, result=by_chance):
    """Each state from this one to the last."""
    states = [tournament]
    while not states[-1].end:
        states.append(step(states[-1], result))
    return states


def finished(tournament, result=by_chance):
    return moments(tournament, result)[-1]


def places(tournament):
    return [line.pair for line in tournament.standings]
