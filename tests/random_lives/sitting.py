"""Actions that lead to a seat, and those that arrange a lobby."""

from dataclasses import replace
from functools import partial

from core.kinds import Kind
from core.rules import ONE_ROUND
from tests.random_lives.seats import has_room
from tests.random_lives.steps import Step, name_of
from tests.random_lives.world import now
from tgbot.features.invitations import link_to
from tgbot.features.seating import lobby_choices
from tgbot.tables.commands.arranging import (
    AskForLink,
    ChoosePartner,
    SetComputers,
    SetMode,
    Stand,
    TakeSide,
)
from tgbot.tables.commands.options import AllowLatecomers, may_set_up, options_at
from tgbot.tables.view import Ending

MODES = False, True


def play_alone(world, who):
    for individual in MODES:
        yield Step(
            partial(world.games.seating.play, who, individual=individual),
            detail="individual" * individual,
        )


def play_in_group(world, who):
    for group in world.groups_of(who):
        for individual in MODES:
            there = replace(who, group=group)
            play = partial(world.games.seating.play_in, there, group, individual=individual)
            yield Step(play, group=group, detail="individual" * individual)


def invite(world, who):
    for individual in MODES:
        invitation = partial(world.games.invitations.open, who, individual=individual)
        yield Step(invitation, detail="individual" * individual)


def ask_for_link(world, who):
    for table in _lobbies_of(world, who):
        if table.group:
            yield Step(partial(world.submit, table, AskForLink(who.id)), table)


def follow_link(world, who):
    for table in world.witness.open_tables:
        if (
            (link := link_to(table, "bot"))
            and who.person.is_reachable
            and who.id not in table.seated
        ):
            follow = partial(world.games.invitations.follow, link.split("start=invite_")[1], who.id)
            yield Step(follow, table, is_offered=_may_sit(world, who, table, by_link=True))


def join(world, who):
    async def tap(table):
        await world.handle(table)
        await world.games.seating.join(who, table.id)

    for table in world.witness.open_tables:
        is_kept = table.is_lobby and who.id in table.lobby.awaited
        if is_kept or (table.kind is Kind.GROUP and who.id not in table.seated):
            yield Step(partial(tap, table), table, is_offered=_may_sit(world, who, table))


def join_instead(world, who):
    async def tap(table, lobby):
        await world.handle(table)
        await world.games.seating.join_instead(who, table.id, lobby.id)

    for lobby in _lobbies_of(world, who):
        for match in world.games.seating.matches_with_room(who.id, lobby):
            table, is_member = match.state, world.members.has(lobby.group, who.id)
            is_offered = is_member and who.person.is_reachable
            yield Step(
                partial(tap, table, lobby), table, detail=name_of(lobby), is_offered=is_offered
            )


def arrange(world, who):
    for table in _lobbies_of(world, who):
        lobby, offered = table.lobby, _choices(world, who, table)
        commands = [("mode", SetMode(who.id, not lobby.individual))]
        if not lobby.individual:
            partner = world.rng.choice(lobby.seats)
            commands += ("side", TakeSide(who.id, 1)), ("", ChoosePartner(who.id, partner))
        elif len(lobby.seated) > 1:
            commands += [("computers", SetComputers(who.id, world.rng.randrange(3)))]
        for choice, command in commands:
            change = partial(world.submit, table, command)
            yield Step(change, table, detail=command, is_offered=choice in offered)


def set_up(world, who):
    async def choose(table, option, value):
        await world.games.seating.set_option(who.id, await world.handle(table), option, value)

    for table in _lobbies_of(world, who):
        option, values = world.rng.choice(list(options_at(table).items()))
        # A longer match would only make the life longer, and a pace can clash with another seat.
        value = ONE_ROUND if option == "target" else world.rng.choice(values)
        is_offered = may_set_up(table, who.id) and option != "pace"
        yield Step(
            partial(choose, table, option, value),
            table,
            detail=f"{option} {value}",
            is_offered=is_offered,
        )


def mind_the_door(world, who):
    for table in world.witness.seats_of(who.id):
        if table.kind is Kind.GROUP:
            command = AllowLatecomers(who.id, not table.options.allows_latecomers)
            yield Step(partial(world.submit, table, command), table, is_offered=True)


def find_rivals(world, who):
    async def tap(table):
        await world.games.queue.join_as_pair(who.id, await world.handle(table))

    for table in _lobbies_of(world, who):
        if table.kind is Kind.INVITED and len(table.seated) == 2:
            is_offered = "rivals" in _choices(world, who, table) and not table.is_slow
            yield Step(partial(tap, table), table, is_offered=is_offered)


def stand_up(world, who):
    for table in world.witness.open_tables:
        if table.is_lobby and who.id in table.everyone:
            is_offered = "leave" in _choices(world, who, table)
            yield Step(partial(world.submit, table, Stand(who.id)), table, is_offered=is_offered)


def start(world, who):
    async def tap(table):
        await world.games.seating.start(who.id, await world.handle(table))

    for table in _lobbies_of(world, who):
        yield Step(partial(tap, table), table, is_offered="start" in _choices(world, who, table))


def rematch(world, who):
    theirs = [one for one in world.witness.tables.values() if one.has_dealt_in(who.id)]
    for table in [one for one in theirs if one.ending is Ending.FINISHED][-2:]:
        again = partial(world.games.rematches.ask_for, who, table.id)
        yield Step(again, table, is_offered=_may_ask_first(world, who, table))


def queue(world, who):
    is_free = all(one.is_slow or one.kind is Kind.SOLO for one in world.witness.seats_of(who.id))
    joining = partial(world.games.queue.join, who.person)
    yield Step(joining, is_offered=is_free and who.person.is_reachable)


def cancel_wait(world, who):
    if world.games.queue.status(who.id):
        yield Step(partial(world.games.queue.cancel, who.id), is_offered=True)


def _lobbies_of(world, who):
    return [table for table in world.witness.seats_of(who.id) if table.is_lobby]


def _choices(world, who, table):
    return lobby_choices(world.games.tables.by_id(table.id), who.id)


def _may_sit(world, who, table, *, by_link=False):
    """A lobby shows them an empty seat, or their kept one, and no rule keeps them from it."""
    if not table.is_lobby or who.id in {*table.seated, *table.barred}:
        return False
    lobby = table.lobby
    has_a_seat = who.id in lobby.awaited or lobby.seats.count(None) > len(lobby.awaited)
    if not by_link and (awake := world.games.tables.by_id(table.id)):
        has_a_seat |= "join" in lobby_choices(awake, who.id)
    is_let_in = by_link or not table.group or world.members.has(table.group, who.id)
    is_able = who.person.is_reachable and has_room(world.witness, who.id, table)
    return has_a_seat and is_let_in and is_able


def _may_ask_first(world, who, last):
    """Their latest result shows Rematch, nobody has taken it up, and they sit nowhere."""
    tables = world.witness.tables.values()
    is_latest = all(
        one.rematch_of != last.id
        and not (one.has_dealt_in(who.id) and one.saved_at > last.saved_at)
        for one in tables
    )
    is_fresh = now() - last.saved_at < 3600 and world.forgotten_at.get(who.id, 0) < last.saved_at
    is_welcome = not last.group or (
        world.members.has(last.group, who.id) and not world.games.tables.at(last.group)
    )
    is_free = who.person.is_reachable and not world.witness.seats_of(who.id)
    return last.kind is not Kind.TOURNAMENT and is_latest and is_fresh and is_welcome and is_free
