"""Actions in a tournament."""

from dataclasses import replace
from functools import partial

from core.tournament import entering, organising
from core.tournament.tournament import Setting
from tests.random_lives.steps import Step
from tests.random_lives.world import ADMIN

CHOICES = (Setting.ROUNDS, 1), (Setting.ROUNDS, 2), (Setting.COMPUTERS, 1), (Setting.MINUTES, 5)


def open_tournament(world, who):
    for group in world.groups_of(who):
        opening = partial(world.games.tournaments.open_sign_up, replace(who, group=group), group)
        is_first = all(one.group != group for one in world.witness.open_tournaments)
        if is_first:
            yield Step(opening, group=group, is_offered=True)


def sign_up(world, who):
    for one in _in_their_groups(world, who):
        if who.id not in one.playing:
            for partner in (None, entering.A_FRIEND, *one.sign_up.asking):
                joining = partial(world.games.tournaments.join, who, one.id, partner)
                is_open = one.open_place and partner is None and one.pair_of(who.id) is None
                is_offered = not one.has_started or bool(is_open)
                yield Step(joining, group=one.group, detail=partner, is_offered=is_offered)


def withdraw(world, who):
    for one in _in_their_groups(world, who):
        if who.id in one.playing:
            withdrawal = partial(world.change, one, entering.withdraw, who.id)
            yield Step(withdrawal, group=one.group, is_offered=True)


def organise(world, who):
    for one in _organised_by(world, who):
        if one.has_started:
            pause = partial(world.change, one, organising.pause, is_on=not one.is_paused)
            yield Step(pause, group=one.group, detail="pause", is_offered=True)
            continue
        for choice in CHOICES:
            choose = partial(world.change, one, organising.choose, *choice)
            yield Step(choose, group=one.group, detail=choice, is_offered=True)


def start_tournament(world, who):
    async def tap(tournament):
        await world.games.tournaments.start(world.games.tournaments.under_way(tournament.id))

    for one in _organised_by(world, who):
        if not one.has_started and one.sign_up.is_enough:
            yield Step(partial(tap, one), group=one.group, is_offered=True)


def remove_pair(world, who):
    for one in _organised_by(world, who):
        for number, pair in enumerate(one.pairs):
            removal = partial(world.change, one, organising.remove_pair, number, who.id)
            is_offered = any(pair.playing) and who.id not in pair.people
            yield Step(removal, group=one.group, targets=pair.people, is_offered=is_offered)


def cancel_tournament(world, who):
    for one in _organised_by(world, who):
        yield Step(partial(world.change, one, organising.cancel, who.id), group=one.group)


def _in_their_groups(world, who):
    return [one for one in world.witness.open_tournaments if one.group in world.groups_of(who)]


def _organised_by(world, who):
    return [one for one in _in_their_groups(world, who) if who.id in (ADMIN, one.organiser)]
