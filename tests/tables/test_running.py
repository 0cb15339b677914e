"""Tables by themselves: commands in, changes out, and no chat."""

import asyncio
from dataclasses import replace

import pytest

from core.actions import is_turn_move
from core.kinds import Kind
from core.lobby import Lobby
from core.options import Options, Pace
from core.view import view
from storage import matches
from storage.errors import Unavailable
from storage.progress import overview
from tests.core.matches import ANA, EVA, JOE, RUI, match_at
from tests.support.watching import MID_ROUND, eventually
from tests.tables.states import table_of
from tgbot import background
from tgbot.tables.audience import TableChanged
from tgbot.tables.commands import timers
from tgbot.tables.commands.arranging import Start
from tgbot.tables.commands.options import FollowSettings
from tgbot.tables.commands.playing import MakeMove
from tgbot.tables.commands.seating import Join
from tgbot.tables.declined import TooManySeats
from tgbot.tables.view import Ending


def solo_of(person):
    table = table_of(match_at(MID_ROUND, [person, None, None, None]))
    return replace(table, kind=Kind.SOLO, group=None, opener=person)


async def test_a_whole_match_is_played_through_commands_and_a_listener(games, registry, database):
    paid = asyncio.get_running_loop().create_future()

    def play(change):
        table, _, state = change
        if state.gains:
            paid.set_result(state)
        elif person := state.person_on_turn:
            seen = view(state.match.game, state.match.game.turn)
            table.tell_soon(MakeMove(person, seen.step, next(filter(is_turn_move, seen.actions))))

    games.runtime.events.on(TableChanged, play)
    table = await registry.open(table_of(Lobby()))
    for command in (Join(ANA), Join(RUI), Start(ANA)):
        await table.submit(command)

    end = await paid
    assert end.ending is Ending.FINISHED
    assert max(end.match.game.scores) >= 100
    await eventually(lambda: registry.by_id(end.id) is None)
    async with database.read() as connection:
        for person in (ANA, RUI):
            assert (await overview.stats(connection, person, 0)).career.xp == end.gains[person].xp

    async def is_settled():
        async with database.read() as connection:
            return not await matches.closed_ids(connection)

    await eventually(is_settled)


async def test_a_group_may_have_several_tables_and_a_table_no_group(registry):
    first, second = [await registry.open(table_of(Lobby(seats=(one, None)))) for one in (ANA, RUI)]
    alone = await registry.open(solo_of(EVA))
    assert registry.in_group(first.state.group.id) == [first, second]
    assert [registry.seats_of(one) for one in (ANA, RUI, EVA, JOE)] == [
        [first],
        [second],
        [alone],
        [],
    ]


async def test_a_listener_that_fails_stops_neither_the_table_nor_the_next(games, registry):
    heard = []
    games.runtime.events.on(TableChanged, lambda _: 1 / 0, lambda it: heard.append(it.after.seated))
    await (await registry.open(table_of(Lobby()))).submit(Join(ANA))
    assert heard == [(), (ANA,)]


async def test_a_person_holds_one_live_seat_one_private_match_and_five_slow_ones(registry):
    def lobby(pace=Pace.NORMAL):
        return table_of(Lobby(seats=(ANA, None)), pace)

    solo = await registry.open(solo_of(ANA))
    slow = [await registry.open(lobby(Pace.SLOW)) for _ in range(5)]
    live = await registry.open(lobby())
    for one_too_many in (lobby(), lobby(Pace.SLOW), solo_of(ANA)):
        with pytest.raises(TooManySeats):
            await registry.open(one_too_many)
    with pytest.raises(TooManySeats):
        await slow[0].submit(FollowSettings(Options()))
    assert registry.seats_of(ANA)[:2] == [live, solo]
    assert set(registry.seats_of(ANA)[2:]) == set(slow)


async def test_seats_taken_at_the_same_moment_count_against_the_limit(registry):
    lobbies = [await registry.open(table_of(Lobby(), Pace.SLOW)) for _ in range(7)]
    await asyncio.gather(*(lobby.tell(Join(ANA)) for lobby in lobbies))
    assert len(registry.seats_of(ANA)) == 5


async def test_a_timer_that_keeps_failing_backs_off_says_so_once_and_then_works(
    registry, monkeypatch, caplog
):
    loop, tries, real = asyncio.get_running_loop(), [], timers._computers_turn

    def fail_at_first(match):
        tries.append(loop.time())
        return real(match) if len(tries) > 5 else 1 / 0

    monkeypatch.setattr(timers, "_computers_turn", fail_at_first)
    monkeypatch.setattr(background, "FIRST_PAUSE_SECONDS", 0.02)
    state = table_of(match_at(MID_ROUND, [None, ANA, RUI, EVA]))
    table = await registry.open(replace(state, deadlines={}))
    await eventually(lambda: table.state.match.record.moves)
    assert tries[5] - tries[4] >= 0.15
    [said] = caplog.records
    assert "ZeroDivisionError" in said.getMessage()


async def test_a_timer_that_meets_an_outage_before_its_commit_is_tried_again(registry, monkeypatch):
    state = table_of(match_at(MID_ROUND, [None, ANA, RUI, EVA]), Pace.SLOW)
    table = await registry.open(replace(state, deadlines={}))
    outages, wake = [Unavailable(), Unavailable()], registry.wake

    async def wake_after_an_outage(*concerns):
        if outages:
            raise outages.pop()
        await wake(*concerns)

    monkeypatch.setattr(registry, "wake", wake_after_an_outage)
    await eventually(lambda: not outages and table.state.match.record.moves)
