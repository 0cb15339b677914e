"""Actions at a table: moves, Última, and the ways to leave it, end it or put someone out."""

from functools import partial

from core.actions import Play, holding_back, is_turn_move
from tests.random_lives.steps import Step
from tests.random_lives.world import ADMIN, TIMING, wait
from tgbot.tables.commands.playing import MakeMove, PressUltima
from tgbot.tables.commands.votes import End, Kick, WithdrawVote

TURNS_IN_A_SITTING = 250


def move(world, who):
    for table in _matches_of(world, who):
        for action in filter(is_turn_move, table.match.view_for(who.id).actions):
            command = MakeMove(who.id, table.match.public.step, action)
            yield Step(partial(world.submit, table, command), table, detail=action, is_offered=True)


def play_on(world, who):
    """Everyone who is present takes their turns, and plays a card when they can."""

    def choose(actions):
        cards = [action for action in actions if isinstance(action, Play)]
        return world.rng.choice(cards or [*filter(is_turn_move, actions)])

    for table in _matches_of(world, who):
        yield Step(partial(_take_turns, world, table, choose), table, is_offered=True)


def hoard(world, who):
    """Everyone only draws. A computer would end that by going out, so there must be none."""
    for table in _matches_of(world, who):
        if len(table.match.present) == len(table.match.public.teams):
            yield Step(partial(_take_turns, world, table, holding_back), table, is_offered=True)


def press_ultima(world, who):
    for table in _matches_of(world, who):
        press = PressUltima(who.id, str(world.rng.random()), was_warned=True)
        yield Step(partial(world.submit, table, press), table, is_offered=True)


def come_back(world, who):
    async def tap(table):
        await world.games.seating.come_back(who.id, await world.handle(table))

    for table in _matches_of(world, who):
        if table.is_away(who.id):
            yield Step(partial(tap, table), table, is_offered=True)


def leave(world, who):
    async def confirm(table):
        await world.games.seating.leave(who.id, await world.handle(table))

    for table in world.witness.seats_of(who.id):
        yield Step(partial(confirm, table), table, is_offered=True)


def walk_out_on_a_vote(world, who):
    for step in leave(world, who):
        if any(vote.undecided == {who.id} for vote in step.table.votes):
            yield step


def end(world, who):
    for table in _within_reach(world, who):
        command = End(who.id, _is_admin(who, table), table.round, who.person.is_reachable)
        is_asked = any(not vote.target and who.id in vote.undecided for vote in table.votes)
        is_offered = is_asked and who.person.is_reachable
        yield Step(partial(world.submit, table, command), table, is_offered=is_offered)


def kick(world, who):
    for table in _within_reach(world, who):
        asked = [vote.target for vote in table.votes if who.id in vote.undecided]
        for target in asked or table.seated:
            if target not in (None, who.id):
                vote = partial(world.submit, table, Kick(who.id, target, _is_admin(who, table)))
                is_offered = bool(asked) or who.id == table.host
                yield Step(vote, table, targets=(target,), is_offered=is_offered)


def withdraw_vote(world, who):
    for table in world.witness.seats_of(who.id):
        for vote in table.votes:
            if who.id in vote.cast:
                command = WithdrawVote(who.id, vote.target)
                yield Step(partial(world.submit, table, command), table, is_offered=True)


async def _take_turns(world, table, choose):
    """Until the match ends or pauses, or they tire of it."""
    for _ in range(world.rng.choice((10, TURNS_IN_A_SITTING, TURNS_IN_A_SITTING))):
        table = world.witness.tables[table.id]
        if table.ending or table.is_paused:
            return
        if person := table.person_on_turn:
            seen = table.match.view_for(person)
            await world.submit(table, MakeMove(person, seen.step, choose(seen.actions)))
        else:
            await wait(TIMING["think_seconds"])


def _matches_of(world, who):
    seats = world.witness.seats_of(who.id) if who.person.is_reachable else ()
    return [table for table in seats if table.has_dealt_in(who.id)]


def _within_reach(world, who):
    """Their own tables, and one more that they can only name."""
    others = [one for one in world.witness.open_tables if one.group in world.groups_of(who)]
    return [*world.witness.seats_of(who.id), *world.rng.sample(others, min(len(others), 1))]


def _is_admin(who, table):
    return who.id == ADMIN and table.group is not None
