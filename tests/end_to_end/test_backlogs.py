"""Updates that have piled up, and more tables than can be served."""

import asyncio
import time

import pytest

from core.match import step_away
from tests.core.matches import match_at
from tests.support.players import ask, open_lobby, said, turn_of
from tests.support.tables import open_tables, stored_table, table_at, table_of
from tests.support.watching import MID_ROUND, profile_published
from tgbot.chat.updates.limits import HANDLED_AT_ONCE
from tgbot.features.seating import Seating
from tgbot.tables import capacity
from tgbot.tables.people import People

HOURS = 20 * 3600


async def test_joins_that_wait_with_start_behind_them_are_all_dealt_in(
    bot, telegram, group, friends
):
    lobby = await open_lobby(group, friends[0])
    await bot.stop()
    for person in friends[1:]:
        person.tap(lobby, "Join")
    start = friends[0].tap(lobby, "Start")
    await bot.start()
    await start
    assert (await stored_table(bot)).match.present == tuple(one.id for one in friends)


async def test_a_crowd_is_all_answered_and_a_tap_at_a_table_does_not_wait_for_it(
    idle_bot, table, telegram, friends, monkeypatch
):
    hand = await turn_of(friends[0])
    await idle_bot.stop()
    reading, most_at_once, get = set(), 0, People.get

    async def counted(people, person_id):
        nonlocal most_at_once
        reading.add(person_id)
        most_at_once = max(most_at_once, len(reading))
        person = await get(people, person_id)
        reading.remove(person_id)
        return person

    monkeypatch.setattr(People, "get", counted)
    crowd = [telegram.person(f"Guest {number}") for number in range(250)]
    for person in crowd:
        person.say("/start")
    tap = friends[0].tap(hand, "🔴1")
    await idle_bot.start()
    await tap
    assert not crowd[-1].chat.from_bot
    for person in crowd:
        assert (await person.chat.wait_for(within=60)).text == said("welcome-new")
    assert most_at_once <= HANDLED_AT_ONCE + 1


async def test_a_persons_backlog_is_no_flood_but_what_follows_it_can_be(idle_bot, friends):
    ana = friends[0]
    await idle_bot.start()
    welcome = await ask(ana, "/start")
    await idle_bot.stop()
    waiting = [ana.send_data(welcome, "?") for _ in range(10)]
    await idle_bot.start(user_per_minute=2)
    assert {(await tap).text for tap in waiting} == {said("stale-tap")}
    answers = [(await ana.send_data(welcome, "?")).text for _ in range(3)]
    assert answers == [said("stale-tap"), said("stale-tap"), said("slow-down")]


async def test_a_command_from_hours_ago_opens_ends_and_deals_nothing(
    idle_bot, telegram, group, friends
):
    ana, rui, eva, tiago = friends
    other = telegram.group("Other", friends)
    table = table_at(group, MID_ROUND, [rui, None, None, None])
    await idle_bot.store(table, rui)
    for person, text, chat in [(eva, "/play", other), (tiago, "/play", None), (ana, "/end", group)]:
        person.say(text, to=chat, seconds_ago=HOURS)
    rui.say("/help", seconds_ago=HOURS)
    await idle_bot.start()
    for chat in (other, tiago.chat, group):
        await chat.wait_for(said("stale-command"))
    await rui.chat.wait_for("/play")
    assert [one.id for one in await open_tables(idle_bot)] == [table.id]


class TestCapacity:
    @pytest.fixture(autouse=True)
    def room_for_one(self, monkeypatch):
        monkeypatch.setattr(capacity, "TABLES_PER_CALL_A_SECOND", 0)

    async def test_past_it_a_new_table_is_told_so_until_there_is_room(
        self, bot, telegram, group, friends
    ):
        ana, rui = friends[:2]
        other, lobby = telegram.group("Other", friends), await open_lobby(group, ana)
        for chat in (other, rui.chat):
            await ask(rui, "/play", said("bot-full"), to=chat)
        assert (await ana.tap(lobby, "Start")).text == said("dealt")
        await ask(ana, "/end", said("closed-ended"), to=group)
        await open_lobby(other, rui)

    @pytest.mark.menus
    async def test_tables_that_wait_cost_no_calls_and_take_no_room(
        self, idle_bot, telegram, group, friends
    ):
        ana, rui, eva, _ = friends
        paused = step_away(match_at(MID_ROUND, [ana.id, None, None, None]), ana.id)
        await idle_bot.store(table_of(group, paused), ana)
        await idle_bot.store(table_at(rui.chat, MID_ROUND, [rui, None, None, None]), rui)
        await idle_bot.start(turn_seconds=0.01)
        await group.wait_for(said("paused", time="5 min"))
        await rui.chat.wait_for(said("your-turn-untimed"))
        await profile_published(telegram)
        await asyncio.sleep(0.3)
        calls = telegram.calls.total()
        await asyncio.sleep(0.3)
        assert telegram.calls.total() == calls
        assert not [one for one in await open_tables(idle_bot) if one.match.record.moves]

        idle_bot.steady = lambda: time.time() + capacity.LIVELY_SOLO_SECONDS
        await open_lobby(telegram.group("Other", friends), eva)

    async def test_a_lobby_that_has_sat_idle_needs_room_again_to_start(
        self, bot, telegram, group, friends
    ):
        ana, rui = friends[:2]
        lobby = await open_lobby(group, ana)
        bot.steady = lambda: time.time() + capacity.LIVELY_SECONDS
        await open_lobby(telegram.group("Other", friends), rui)
        assert (await ana.tap(lobby, "Start")).text == said("bot-full")


async def test_a_block_an_unblock_and_a_tap_keep_their_order_on_a_slow_database(
    idle_bot, table, friends, monkeypatch
):
    rui, lose_touch = friends[1], Seating.lose_touch

    async def slowly(*arguments, **named):
        await asyncio.sleep(0.7)
        await lose_touch(*arguments, **named)

    monkeypatch.setattr(Seating, "lose_touch", slowly)
    await idle_bot.stop()
    rui.block()
    rui.unblock()
    tap = rui.tap(rui.chat.find("Your hand:"), "Última")
    await idle_bot.start()
    await tap
    await ask(rui, "/help", "/play")
    assert rui.id in (await stored_table(idle_bot)).match.present
